"""The file of out-of-fold scores that `tune` writes and `blend` reads. docs/tuning.md describes its columns."""

import functools
import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, get_args

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from vwlite.engine.folds import Folds
from vwlite.errors import InputError
from vwlite.formats.tables.arrays import Cells, offsets_of, strings, to_arrow, to_flags, to_indices
from vwlite.formats.tables.csv_output import CsvWriter, Part, joined_labels
from vwlite.formats.tables.formulas import unguarded
from vwlite.formats.tables.numbers import NumberReader
from vwlite.formats.tables.opening import open_table
from vwlite.formats.tables.source import Block, CellError, Hints, TableSource
from vwlite.formats.tables.spelling import as_category, as_text
from vwlite.metrics.outcomes import Array, Outcomes, TaskName, decide
from vwlite.workflows.margins import log_odds

# By the type in which a column is kept. Amounts are squared and summed.
LARGEST: dict[type, float] = {np.float32: float(np.finfo(np.float32).max), float: 1e150}


class About(NamedTuple):
    """What the first row's last cell says, as JSON."""

    kind: str  # vw or table
    task: TaskName
    labels: list[str]
    ordered: bool
    metric: str
    has_scores: bool = True
    data: str | None = None  # the data file's checksum
    model: str | None = None  # from the folder of the scores
    model_checksum: str | None = None


class OutOfFold(NamedTuple):
    path: str
    about: About
    outcomes: Outcomes
    rows: Array | None
    folds: Array | None


def column_names(prefix: str, task: TaskName, labels: Sequence[str]) -> list[str]:
    return [prefix] if task in {"binary", "regression"} else [f"{prefix}_{label}" for label in labels]


def _amount_cells(about: About, values: Array) -> Part:
    """Spell numbers in full. Those of VW's formats never had more digits than float32."""
    return Cells.from_arrow(as_text(to_arrow(values.astype(np.float32 if about.kind == "vw" else float))))


def _label_cells(about: About, values: Array) -> Part:
    """Spell a truth or a decision for each row."""
    task, labels = about.task, _unambiguous(about)
    if task == "regression":
        return _amount_cells(about, values)
    if task == "multilabel":
        return joined_labels(Cells.of(labels), offsets_of(values.sum(axis=1)), np.nonzero(values)[1].astype(np.int32))
    return joined_labels(Cells.of(labels), None, values.astype(np.int32))


def _unambiguous(about: About) -> list[str]:
    return [label.replace(",", ";") for label in about.labels] if about.task == "multilabel" else about.labels


def write_out_of_fold(path: str, about: About, folds: Folds, parts: Sequence[Outcomes]) -> None:
    """Write each fold's outcomes, in the order of the data's rows."""
    rows = np.concatenate([np.flatnonzero(folds.scored(fold)) for fold in range(folds.total)])
    order = np.argsort(rows)
    if any(list(part.labels) != about.labels for part in parts):
        raise InputError("--oof: the first folds have no class 0, so they number the classes from 1; give --indexing 0")

    def joined(name: str) -> Any:
        pieces = [getattr(part, name) for part in parts]
        return None if pieces[0] is None else np.concatenate(pieces)[order]

    header = ["row", "fold", "truth", "prediction"]
    columns: list[Part] = [rows[order] + 1, folds.of_row[rows[order]] + 1]
    columns += [_label_cells(about, joined(name)) for name in ("truth", "decisions")]
    if (weights := joined("weights")) is not None and (weights != 1).any():
        header.append("weight")
        columns.append(_amount_cells(about, weights))
    for prefix, name in (("score", "scores"), ("p", "probabilities")):
        if (numbers := joined(name)) is not None:
            header += column_names(prefix, about.task, about.labels)
            columns.append(numbers.astype(np.float32))
    text = json.dumps(about._asdict()).encode()
    only_first = np.sign(np.arange(len(rows) + 1, dtype=np.int32)) * len(text)
    columns.append(Cells(only_first, np.frombuffer(text, np.uint8)))
    with CsvWriter(path, [*header, "about"]) as writer:
        writer.write(columns)
        writer.commit()


def read_out_of_fold(path: str, like: About | None, warn: Callable[[str], None]) -> OutOfFold:
    """Read a file of `tune`'s or, given the task and labels of one, that of another program."""
    with open_table(path, Hints(names=["truth"], warn=warn)) as table:
        table.require("truth", "; give the files that `vwlite tune --oof` wrote")
        blocks = list(table.blocks())
        if not blocks:
            raise InputError(f"{path} has no rows")
        columns = _Columns(table, blocks)
        about = columns.about() or (like and About("other", like.task, like.labels, like.ordered, like.metric))
        if about is None:
            raise InputError(f"{path} has no `about` cell, so the first file must be one that `vwlite tune` wrote")
        outcomes = columns.outcomes(about)
        rows, folds = (columns.numbers([name], float) for name in ("row", "fold"))
    if rows is None:
        return OutOfFold(path, about, outcomes, None, None if folds is None else folds[:, 0])
    order = np.argsort(rows[:, 0], kind="stable")
    return OutOfFold(path, about, outcomes.take(order), rows[order, 0], None if folds is None else folds[order, 0])


class _Columns:
    def __init__(self, table: TableSource, blocks: list[Block]) -> None:
        self._table = table
        self._blocks = blocks
        self._numbers = NumberReader(None, table.separator)

    def about(self) -> About | None:
        position = self._table.position("about")
        if position is None:
            return None
        for block in self._blocks:
            cells = as_text(block.columns[position])
            for row in np.flatnonzero(Cells.from_arrow(cells).lengths):
                try:
                    return _checked(About(**json.loads(cells[row].as_py())))
                except (ValueError, TypeError, RecursionError):
                    raise InputError(f"{self._table.place(block.lines[row])}: the `about` cell is damaged") from None
        return None

    def outcomes(self, about: About) -> Outcomes:
        task = about.task
        scores, probabilities = (self.numbers(column_names(prefix, task, about.labels)) for prefix in ("score", "p"))
        if scores is None and probabilities is None and about.has_scores and task != "regression":
            self._table.require(column_names("score", task, about.labels)[0])
        if probabilities is not None and (probabilities.min() < 0 or probabilities.max() > 1):
            raise InputError(f"{self._table.name}: probabilities lie between 0 and 1; name other numbers `score`")
        if task in {"binary", "regression"}:
            scores, probabilities = (None if each is None else each[:, 0] for each in (scores, probabilities))
        if scores is None and probabilities is not None:
            scores = log_odds(probabilities)
        if scores is None or self._table.position("prediction") is not None:
            decisions = self._labels("prediction", about)
        else:
            decisions = decide(task, scores)
        weights = self.numbers(["weight"], float)
        if weights is not None and (weights.min() < 0 or not weights.any()):
            raise InputError(f"{self._table.name}: weights cannot be negative, or all 0")
        if task == "regression":
            scores = probabilities = None
        truth = self._labels("truth", about)
        return Outcomes(task, about.labels, truth, decisions, scores, probabilities, _first_column(weights))

    def numbers(self, names: list[str], kind: type = np.float32) -> Array | None:
        """Give a matrix of these columns, or None if none is there."""
        if all(self._table.position(name) is None for name in names):
            return None
        matrix: Array = np.empty((sum(map(len, self._blocks)), len(names)), kind)
        for column, name in enumerate(names):
            matrix[:, column] = self._read(name, functools.partial(self._finite, LARGEST[kind]))
        return matrix

    def _finite(self, largest: float, name: str, cells: pa.Array) -> Array:
        values = self._numbers.read(name, cells)
        is_bad = ~(np.abs(values) <= largest)
        if is_bad.any():
            raise CellError(name, cells, is_bad, "is not a finite number")
        return values

    def _labels(self, name: str, about: About) -> Array:
        if about.task == "regression":
            return self._read(name, functools.partial(self._finite, LARGEST[float]))
        known = as_category(strings(_unambiguous(about)))
        read = _label_sets if about.task == "multilabel" else _classes
        values = self._read(name, lambda name, cells: read(name, unguarded(as_text(cells)), known))
        return values.astype(np.bool_) if about.task == "binary" else values

    def _read(self, name: str, convert: Callable[[str, pa.Array], Array]) -> Array:
        position, pieces = self._table.require(name), []
        for block in self._blocks:
            try:
                pieces.append(convert(name, block.columns[position]))
            except CellError as error:
                raise InputError(f"{self._table.place(block.lines[error.row])}: {error}") from None
        return np.concatenate(pieces)


def _first_column(matrix: Array | None) -> Array | None:
    return None if matrix is None else matrix[:, 0]


def _checked(about: About) -> About:
    texts = [about.kind, about.metric, *about.labels, about.data or "", about.model or "", about.model_checksum or ""]
    least_labels = {"regression": 0, "binary": 2}.get(about.task, 1)
    if about.task not in get_args(TaskName) or len(about.labels) < least_labels:
        raise ValueError
    if not all(isinstance(text, str) for text in texts):
        raise TypeError
    return about


def _classes(name: str, cells: pa.Array, known: pa.Array) -> Array:
    found = pc.index_in(as_category(cells), known)
    if found.null_count:
        raise CellError(name, cells, to_flags(found.is_null()), "is not one of the labels")
    return to_indices(found).astype(np.intp)


def _label_sets(name: str, cells: pa.Array, known: pa.Array) -> Array:
    lists = pc.split_pattern(cells, ",")
    items = as_category(lists.flatten())
    owners = np.repeat(np.arange(len(cells)), to_indices(pc.list_value_length(lists)))
    is_label = Cells.from_arrow(items).lengths > 0
    found = pc.index_in(items, known)
    is_unknown = to_flags(found.is_null()) & is_label
    if is_unknown.any():
        raise CellError(name, cells, np.bincount(owners[is_unknown], minlength=len(cells)) > 0, "has an unknown label")
    matrix = np.zeros((len(cells), len(known)), np.bool_)
    matrix[owners[is_label], to_indices(found)[is_label]] = True
    return matrix
