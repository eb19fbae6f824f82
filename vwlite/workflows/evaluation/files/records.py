"""A file of predictions or of truth, read but not yet interpreted."""

import contextlib
import dataclasses
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
import pyarrow as pa

from vwlite.errors import InputError
from vwlite.formats.tables.arrays import matches
from vwlite.formats.tables.numbers import POINT, NumberReader, are_tuples
from vwlite.formats.tables.source import CellError
from vwlite.metrics.outcomes import Array
from vwlite.tables.choices import Role, Task
from vwlite.tables.labels import LabelDecoder
from vwlite.tables.reading import SAMPLE_ROWS
from vwlite.tables.schema import Column, Schema


@dataclasses.dataclass
class Records:
    name: str
    lines: Array  # the line of each row
    text: pa.Array | None  # each row's number, label or list of labels
    keys: pa.Array | None  # what tells the rows apart: tags, or a column that both files have
    _: dataclasses.KW_ONLY
    is_table: bool = False
    column: str = "label"
    key_name: str = "the tag"
    number_reader: NumberReader = dataclasses.field(default_factory=lambda: NumberReader(POINT, None))
    list_separator: str | None = ","

    def __len__(self) -> int:
        return len(self.lines)

    def place(self, row: int | np.intp) -> str:
        return f"{self.name}:{self.lines[row]}"

    def numbers(self) -> Array:
        """Read each row as a number, which is NaN if it is missing."""
        with self._naming_lines():
            return self.number_reader.read(self.column, self._required_text())

    @cached_property
    def distinct_numbers(self) -> Array | None:
        """Give the numbers that occur, unless most rows hold something else."""
        text = self._required_text()
        if matches(text[:SAMPLE_ROWS], r"^\D+$").mean() > 1 / 2 or are_tuples(text[:SAMPLE_ROWS]):
            return None
        with self._naming_lines():
            values, is_bad = self.number_reader.parse(self.column, text)
        values = values[~np.isnan(values)]
        return np.unique(values) if len(values) > is_bad.sum() else None

    def decode(self, task: Task, known: Sequence[str] = ()) -> tuple[tuple[Array, Array], list[str]]:
        """Give each row's labels, as offsets and ids, and the names of the ids, which begin with the known ones."""
        text = self._required_text()
        schema = Schema((Column(self.column, Role.LABEL),), task, tuple(known))
        decoder = LabelDecoder(schema, text[:SAMPLE_ROWS], self.number_reader, self.list_separator)
        _, offsets, ids = decoder.decode(text, self.place)
        assert offsets is not None
        assert ids is not None
        return (offsets, ids), decoder.vocabulary.names

    def _required_text(self) -> pa.Array:
        if self.text is None:
            raise InputError(f"{self.name} has a number for each of several labels, which does not fit this task")
        return self.text

    @contextlib.contextmanager
    def _naming_lines(self) -> Iterator[None]:
        try:
            yield
        except CellError as error:
            raise InputError(f"{self.place(error.row)}: {error}") from None


@dataclasses.dataclass(kw_only=True)
class Truth(Records):
    weights: Array | None = None
    has_costs: bool = False  # then the text lists the cheapest classes, any of which is right


@dataclasses.dataclass(kw_only=True)
class Predictions(Records):
    column: str = "prediction"
    labels: Sequence[str] = ()
    matrix: Array | None = None  # a number for each row and each of those labels or, with none, for the positive class
    are_scores: bool = False  # by the file's own word, so they are no probabilities whatever their range
    unread_columns: Sequence[str] = ()  # that might have held scores
    is_missing: Array | None = None  # the rows of lines that the model could not read
