"""A table as chunks of decoded columns, for training on it or for applying a model to it."""

import dataclasses
import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from vwlite.errors import InputError, OptionError
from vwlite.formats.tables.arrays import Cells, Indices, Numbers, strings
from vwlite.formats.tables.numbers import NumberReader
from vwlite.formats.tables.opening import open_table
from vwlite.formats.tables.source import Block, CellError, Hints, TableSource, listed
from vwlite.formats.tables.spelling import as_folded_category, as_text, composed
from vwlite.tables.binding import bind_schema, headerless_layouts, infer_schema, used_columns
from vwlite.tables.choices import ColumnChoices, Role
from vwlite.tables.dates import format_for, read_dates
from vwlite.tables.labels import LabelDecoder, Labels, positions_in
from vwlite.tables.roles import EMPTY_SO_FAR, infer_column, present_cells
from vwlite.tables.schema import Schema

CHUNK_ROWS = 8192
SAMPLE_ROWS = 5000
MOST_SAMPLE_BYTES = 32 << 20
NOT_A_NUMBER_COLUMN = "; correct it, or train with --category or --ignore_column for this column"


@dataclass(frozen=True)
class Chunk:
    """Some rows. Each list has the schema's columns of one role, in the schema's order."""

    texts: list[Cells]
    categories: list[Cells]
    numbers: list[Numbers]  # NaN where missing
    weights: Numbers | None
    labels: Labels | None
    kept: list[Cells]
    lines: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.lines)


class TableReader:
    """Reads a file, standard input or an open source once. Without a saved `schema`, it infers one.

    With one, `column_names` may lack keys of JSON Lines that the schema does not use, unless `finds_every_column`.
    """

    def __init__(
        self,
        data: str | TableSource | None,
        choices: ColumnChoices,
        *,
        name: str | None = None,
        encoding: str | None = None,
        schema: Schema | None = None,
        keep: Sequence[str] = (),
        with_labels: bool = True,
        finds_every_column: bool = False,
        warn: Callable[[str], None] = lambda message: None,
    ) -> None:
        used = None if schema is None or finds_every_column else [*used_columns(schema, with_labels), *keep]
        hints = dataclasses.replace(_hints(choices, schema, keep, with_labels), encoding=encoding, used=used, warn=warn)
        self._source = data if isinstance(data, TableSource) else open_table(data, hints, name)
        self.name = self._source.name
        self._warn = warn
        self._is_settled = schema is not None
        try:
            self._blocks = self._source.blocks()
            self._first_blocks = _first_blocks(self._blocks, needs_every_column=schema is None)
            if schema:
                self.schema = schema
                self._positions = bind_schema(self._source, schema, hints.no_header, with_labels)
            else:
                self.schema = self._infer_schema(choices, with_labels)
                self._positions = {name: position for position, name in enumerate(self._source.names)}
            self._kept = [self._source.require(name) for name in keep]
            self._start_decoding(choices, with_labels)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[Chunk]:
        first, self._first_blocks = self._first_blocks, []
        for block in itertools.chain(first, self._blocks):
            for start in range(0, len(block), CHUNK_ROWS):
                rows = block.slice(start, CHUNK_ROWS)
                try:
                    chunk = self._decode(rows)
                except CellError as error:
                    raise InputError(f"{self.place(rows.lines[error.row])}: {error}") from None
                yield chunk

    @property
    def column_names(self) -> list[str]:
        return self._source.names

    @property
    def kept_names(self) -> list[str]:
        return [self._source.names[position] for position in self._kept]

    @property
    def label_names(self) -> list[str]:
        """The names of the ids that chunks have had so far."""
        return self._labels.vocabulary.names if self._labels else list(self.schema.labels)

    def finish(self) -> Schema:
        """After the last chunk, give the schema with its task and its labels."""
        if self._labels and not self._is_settled:
            task, names = self._labels.settle(self.name, self._warn)
            self.schema = dataclasses.replace(self.schema, task=task, labels=tuple(names))
            self._is_settled = True
        return self.schema

    def label_positions(self) -> Indices:
        """After the last chunk, give the position in the schema's labels of each id that the chunks had."""
        return positions_in(self.finish().labels, self.label_names)

    def place(self, line: int) -> str:
        return self._source.place(line)

    def fraction_done(self) -> float | None:
        return self._source.fraction_done()

    def close(self) -> None:
        self._source.close()

    def _infer_schema(self, choices: ColumnChoices, with_labels: bool) -> Schema:
        if with_labels and choices.label is None and choices.labels is None:
            raise OptionError(
                f"name the column to predict with --label, or with --labels if it holds lists; "
                f"the columns of {self.name} are {listed(self._source.names)}"
            )
        if not self._first_blocks:
            raise InputError(f"{self.name} has a header but no rows")
        return infer_schema(self._source, choices, self._sample_of)

    def _sample_of(self, position: int) -> pa.Array:
        """Give a column's first cells, from the first that is not empty."""
        sample = strings([])
        for block in self._first_blocks:
            text = as_text(block.columns[position])
            if len(sample) or _has_content(text):
                start = 0 if len(sample) else int((Cells.from_arrow(text).lengths > 0).argmax())
                sample = pa.concat_arrays([sample, text.slice(start, SAMPLE_ROWS - len(sample))])
            if len(sample) == SAMPLE_ROWS:
                break
        return sample

    def _start_decoding(self, choices: ColumnChoices, with_labels: bool) -> None:
        label = self.schema.label_column if with_labels else None
        self._weight = next((name for name in self.schema.named(Role.WEIGHT) if name in self._positions), None)
        self._weight = self._weight if with_labels else None
        self._numbers = NumberReader(choices.decimal, self._source.separator)
        numeric = [*self.schema.named(Role.NUMBER), *filter(None, [self._weight])]
        self._numbers.survey(
            (name, block.columns[self._positions[name]][:SAMPLE_ROWS])
            for block in self._first_blocks
            for name in numeric
        )
        self._date_formats = {
            column.name: format_for(present_cells(self._sample_of(self._positions[column.name])), column.date_format)
            for column in self.schema.columns
            if column.date_format
        }
        self._unseen = [
            each.name for each in self.schema.columns if each.reason == EMPTY_SO_FAR and not self._is_settled
        ]
        self._labels = None
        if label is not None:
            sample = self._sample_of(self._positions[label])
            self._labels = LabelDecoder(self.schema, sample, self._numbers, choices.label_separator)

    def _decode(self, rows: Block) -> Chunk:
        def columns(role: Role) -> list[tuple[str, pa.Array]]:
            return [(name, rows.columns[self._positions[name]]) for name in self.schema.named(role)]

        def place_of(row: int) -> str:
            return self.place(rows.lines[row])

        self._check_unseen_columns(rows)
        return Chunk(
            texts=[Cells.from_arrow(composed(as_text(column))) for _, column in columns(Role.TEXT)],
            categories=[Cells.from_arrow(as_folded_category(column)) for _, column in columns(Role.CATEGORY)],
            numbers=[self._read_numbers(*each) for each in columns(Role.NUMBER)],
            weights=self._read_weights(*columns(Role.WEIGHT)[0]) if self._weight else None,
            labels=self._labels.decode(columns(Role.LABEL)[0][1], place_of) if self._labels else None,
            kept=[Cells.from_arrow(as_text(rows.columns[position])) for position in self._kept],
            lines=rows.lines,
        )

    def _check_unseen_columns(self, rows: Block) -> None:
        """A column that had no values to judge by was taken for categories. Stop if it proves to be something else."""
        for name in list(self._unseen):
            position = self._positions[name]
            text = as_text(rows.columns[position])
            if len(present_cells(text)):
                self._unseen.remove(name)
                if infer_column(name, position, text).role is not Role.CATEGORY:
                    cause = "is its first value; give it a role with --number, --text, --category or --ignore_column"
                    raise CellError(name, text, Cells.from_arrow(text).lengths > 0, cause)

    def _read_numbers(self, name: str, column: pa.Array) -> Numbers:
        if name in self._date_formats:
            return read_dates(name, column, self._date_formats[name])
        return self._numbers.read(name, column, NOT_A_NUMBER_COLUMN)

    def _read_weights(self, name: str, column: pa.Array) -> Numbers:
        weights = self._numbers.read(name, column)
        if not (weights >= 0).all():
            raise CellError(name, column, ~(weights >= 0), "is not a weight, which is a number of 0 or more")
        return weights


def _hints(choices: ColumnChoices, schema: Schema | None, keep: Sequence[str], with_labels: bool) -> Hints:
    if schema is None:
        names = [name for _, name in choices.named_columns()]
        return Hints(no_header=choices.no_header, separator=choices.separator, names=names, least_width=2)
    return Hints(
        no_header=choices.no_header or schema.no_header,
        separator=choices.separator,
        names=[*(column.name for column in schema.columns), *keep],
        least_width=len(headerless_layouts(schema, with_labels)[-1]),
        usual_separator=schema.separator,
    )


def _first_blocks(blocks: Iterator[Block], needs_every_column: bool) -> list[Block]:
    """Read enough to judge by. That is more if a column starts late, as one that was added to a log does."""
    first: list[Block] = []
    rows = size = 0
    empty: Iterable[int] = ()
    while (rows < SAMPLE_ROWS or empty) and size < MOST_SAMPLE_BYTES and (block := next(blocks, None)):
        if needs_every_column:
            positions = empty if first else range(len(block.columns))
            empty = [position for position in positions if not _has_content(as_text(block.columns[position]))]
        first.append(block)
        rows += len(block)
        size += sum(column.nbytes for column in block.columns)
    return first


def _has_content(text: pa.Array) -> bool:
    return len(Cells.from_arrow(text).data) > 0
