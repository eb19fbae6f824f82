"""The label column: its cells as numbers or as ids of names, and the task that they make."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from vwlite.errors import InputError
from vwlite.formats.tables.arrays import Indices, Numbers, matches, offsets_of, strings, to_indices
from vwlite.formats.tables.numbers import MISSING, NumberReader, are_tuples, parse_numbers
from vwlite.formats.tables.source import CellError, excerpt, listed
from vwlite.formats.tables.spelling import as_text, trimmed
from vwlite.tables.choices import Role, Task
from vwlite.tables.label_lists import ListSplitter, are_indicators, look_like_lists, unescaped
from vwlite.tables.schema import Schema
from vwlite.tables.tasks import are_amounts, negates
from vwlite.tables.vocabulary import NO_LABEL, Vocabulary, label_key, sorting_key

# More distinct numbers than this are amounts, unless --task says otherwise.
MOST_NUMBERED_CLASSES = 2000
# A column with this many names, and a new one in most rows, is not one of classes.
LEAST_SUSPECT_CLASSES = 100
MOST_WARNINGS = 3
NEVER_A_CLASS = r"^(NaN|nan|NULL|#N/A|<NA>|\\N)$"
TRUTH_VALUE = r"(?i)^(true|false|na|)$"
AS_CLASSES = "; if the labels are classes, give --task multiclass"


class Labels(NamedTuple):
    """The labels of a chunk. While numbers could still turn out to be classes or amounts, they come as both."""

    targets: Numbers | None  # NaN where a row has none
    offsets: Indices | None  # row `i` has the labels `ids[offsets[i]:offsets[i + 1]]`, each of them once
    ids: Indices | None


class LabelDecoder:
    """Decodes chunk after chunk. With a schema that has no task yet, `settle` then chooses one."""

    def __init__(self, schema: Schema, sample: pa.Array, numbers: NumberReader, list_separator: str | None) -> None:
        self._name = schema.label_column or ""
        self._has_text = bool(schema.named(Role.TEXT))
        self._numbers = numbers
        self._task = schema.task
        examples = strings(schema.labels) if schema.labels else sample
        is_numeric = self._task is not Task.MULTILABEL and _are_numbers(examples)
        self._missing = _missing_pattern(examples, is_numeric)
        if self._task is None and not is_numeric and (list_separator or look_like_lists(sample)):
            self._task = Task.MULTILABEL
        if self._task is Task.MULTILABEL and are_indicators(sample):
            raise InputError(
                f"the label column {excerpt(self._name)} has a 0 or a 1 for each label, as in "
                f"{excerpt(sample[0].as_py())}; list the names or numbers of each row's labels instead"
            )
        self._splitter = ListSplitter(sample, schema.labels, list_separator) if self._task is Task.MULTILABEL else None
        self.vocabulary = Vocabulary(schema.labels, unescaped if self._splitter else self._unless_missing)
        self._may_be_amounts = self._task is None and is_numeric
        self._value_counts: Counter[float] = Counter()
        self._has_amounts = False
        self._first_non_number: str | None = None
        if self._task is None and not is_numeric:
            self._refuse_free_text(sample)

    def decode(self, column: pa.Array, place_of: Callable[[int], str]) -> Labels:
        if self._task is Task.REGRESSION:
            amounts = self._numbers.read(self._name, column, AS_CLASSES)
            self._has_amounts = self._has_amounts or not np.isnan(amounts).all()
            return Labels(amounts, None, None)
        if self._splitter:
            return self._decode_lists(self._splitter, as_text(column))
        targets = self._tentative_targets(column, place_of) if self._may_be_amounts else None
        if len(self._value_counts) > MOST_NUMBERED_CLASSES:
            self._choose_regression()
            return Labels(targets, None, None)
        ids = self.vocabulary.ids_of(as_text(column))
        return Labels(targets, offsets_of(ids != NO_LABEL), ids[ids != NO_LABEL])

    def settle(self, file_name: str, warn: Callable[[str], None]) -> tuple[Task, list[str]]:
        """After the last row, give the task and the labels in their final order."""
        if self._task is None and self._may_be_amounts and are_amounts(self._name, self._value_counts, self._has_text):
            self._choose_regression()
        if self._task is Task.REGRESSION and (self._has_amounts or self._value_counts):
            return self._task, []
        subject = f"{file_name}: column {excerpt(self._name)}"
        names = sorted(self._usual_spellings(subject, warn), key=sorting_key)
        task = self._task or (Task.BINARY if len(names) == 2 else Task.MULTICLASS)
        if not names:
            raise InputError(f"{subject} has no labels")
        if len(names) == 1 and task is not Task.MULTILABEL:
            raise InputError(f"{subject} has only the class {listed(names)}, and learning needs two")
        if task is Task.BINARY and len(names) > 2:
            raise InputError(f"{subject} has {len(names):,} classes, but --task binary needs two: {listed(names)}")
        return task, names[::-1] if task is Task.BINARY and negates(names[1], names[0]) else names

    def _decode_lists(self, splitter: ListSplitter, text: pa.Array) -> Labels:
        # Lists recur, so each distinct one is split once.
        encoded = text.dictionary_encode()
        lists = splitter.split(encoded.dictionary).take(encoded.indices)
        ids = self.vocabulary.ids_of(lists.flatten())
        rows = np.repeat(np.arange(len(text)), np.diff(to_indices(lists.offsets)))
        pairs = np.sort((rows << 32 | ids)[ids != NO_LABEL])
        pairs = pairs[np.diff(pairs, prepend=-1) > 0]
        return Labels(None, offsets_of(np.bincount(pairs >> 32, minlength=len(text))), pairs.astype(np.int32))

    def _tentative_targets(self, column: pa.Array, place_of: Callable[[int], str]) -> Numbers:
        targets, is_bad = self._numbers.parse(self._name, column)
        if is_bad.any() and not self._first_non_number:
            error = CellError(self._name, column, is_bad, f"is not a finite number{AS_CLASSES}")
            self._first_non_number = f"{place_of(error.row)}: {error}"
        values, counts = np.unique(targets[~np.isnan(targets)], return_counts=True)
        self._value_counts.update(dict(zip(values.tolist(), counts.tolist(), strict=True)))
        return targets

    def _choose_regression(self) -> None:
        if self._first_non_number:
            raise InputError(self._first_non_number)
        self._task = Task.REGRESSION

    def _unless_missing(self, name: str) -> str:
        return "" if re.match(self._missing, name) else name

    def _usual_spellings(self, subject: str, warn: Callable[[str], None]) -> list[str]:
        spellings = self.vocabulary.spellings()
        names = [min(counts, key=lambda name: (-counts[name], name)) for counts in spellings]
        merged = [list(counts) for counts in spellings if len(counts) > 1]
        for variants in merged[:MOST_WARNINGS]:
            warn(f"{subject}: {listed(variants)} are taken for one label")
        for pair in list(self.vocabulary.lookalikes())[:MOST_WARNINGS]:
            warn(f"{subject}: {listed(pair)} differ only in punctuation, and are taken for two labels")
        return names

    def _refuse_free_text(self, sample: pa.Array) -> None:
        distinct = len(sample.unique())
        if distinct > max(LEAST_SUSPECT_CLASSES, len(sample) / 2):
            raise InputError(
                f"the label column {excerpt(self._name)} has {distinct:,} different values in {len(sample):,} rows; "
                f"if they are lists of labels, give --labels in place of --label{AS_CLASSES}"
            )


def positions_in(final_names: tuple[str, ...], names: list[str]) -> Indices:
    """Give the position of each name among the final ones. Those that are not among them follow, in their order."""
    positions = {label_key(name): position for position, name in enumerate(final_names)}
    return np.array([positions.setdefault(label_key(name), len(positions)) for name in names], np.int32)


def _missing_pattern(examples: pa.Array, is_numeric: bool) -> str:
    """Among numbers or truth values, `NA` is a missing label. Among words it is one more."""
    if is_numeric:
        return MISSING
    return f"{NEVER_A_CLASS}|^NA$" if matches(examples, TRUTH_VALUE).all() else NEVER_A_CLASS


def _are_numbers(sample: pa.Array) -> bool:
    """Say whether numbers outnumber words. A leading zero makes a code."""
    text = trimmed(sample)
    if matches(text, r"^0\d+$").any() or are_tuples(text):
        return False
    values, is_bad = parse_numbers(text)
    return bool(is_bad.sum() <= np.isfinite(values).sum())
