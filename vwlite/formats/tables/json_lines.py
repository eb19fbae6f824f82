"""JSON Lines: an object on each line, whose keys are the columns."""

import contextlib
import itertools
import json
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
from pyarrow import json as arrow_json

from vwlite.errors import InputError
from vwlite.formats.tables.arrays import Cells, strings, to_numbers
from vwlite.formats.tables.lines import Lines
from vwlite.formats.tables.source import Block, Hints, TextSource, excerpt, name_key
from vwlite.formats.tables.spelling import as_text, value_as_text

# Arrow reads whole numbers as floats if they are huge or beside fractions, and past this loses digits.
LARGEST_WHOLE = 2.0**53
# Arrow's parser recurses, and would overflow the stack at some depth past this.
MOST_BRACKETS_IN_A_LINE = 500
PIPE_ADVICE = (
    "the columns of a pipe are the keys in its first megabyte, so give the table as a file, "
    "or give its first row every key, if only as null"
)

Columns = dict[str, pa.Array]


class JsonLinesSource(TextSource):
    """The columns are the keys, and an absent key is a missing value.

    A file is read ahead for its keys, unless its first piece has all that are used. A pipe cannot be.
    """

    def __init__(self, lines: Lines, hints: Hints) -> None:
        super().__init__(lines, hints)
        self._pieces = self._read_pieces()
        first = next(self._pieces)
        self.names = list(first[0])
        self._lacking = {name_key(name) for name in hints.used or () if name not in self.names}
        self._may_lack_keys = bool((hints.used is None or self._lacking) and lines.peek_bytes(1))
        if self._may_lack_keys and not lines.stream.may_wait:
            later = (key for columns, _ in self._pieces for key in columns)
            self.names = list(dict.fromkeys(itertools.chain(self.names, later)))
            self._may_lack_keys = False
            lines.rewind()
            self._pieces = self._read_pieces()
        else:
            self._pieces = itertools.chain([first], self._pieces)

    def blocks(self) -> Iterator[Block]:
        known = set(self.names)
        for columns, lines in self._pieces:
            for key, column in columns.items():
                if key not in known and (self._hints.used is None or name_key(key) in self._lacking):
                    self._refuse_values(key, column, lines)
            if lines:
                cells = [columns[name] if name in columns else pa.nulls(len(lines)) for name in self.names]
                yield Block(cells, np.array(lines, np.int64))

    def require(self, name: str, advice: str = "") -> int:
        return super().require(name, advice + f"; {PIPE_ADVICE}" * self._may_lack_keys)

    def _refuse_values(self, key: str, column: pa.Array, lines: list[int]) -> None:
        if (has_value := Cells.from_arrow(as_text(column)).lengths > 0).any():
            raise InputError(f"{self.place(lines[has_value.argmax()])}: the key {excerpt(key)} is new; {PIPE_ADVICE}")

    def _read_pieces(self) -> Iterator[tuple[Columns, list[int]]]:
        while piece := self._lines.peek():
            first_line = self._lines.number
            text = self._lines.take(len(piece))
            rows = {number: row for number, row in enumerate(text.splitlines(), first_line) if row.strip()}
            columns = _parse_quickly(text, list(rows.values()))
            yield self._parse_each(rows) if columns is None else columns, list(rows)

    def _parse_each(self, rows: dict[int, bytes]) -> Columns:
        """Take what Arrow does not, such as a key with both numbers and strings, or name the line at fault."""
        records = [self._parse_row(row, line) for line, row in rows.items()]
        keys = dict.fromkeys(key for record in records for key in record)
        return {key: strings(value_as_text(record.get(key)) for record in records) for key in keys}

    def _parse_row(self, row: bytes, line: int) -> dict[str, object]:
        try:
            record = json.loads(row.decode(), strict=False, parse_constant=lambda name: None if name == "NaN" else name)
        except (ValueError, RecursionError) as error:
            cause = f"{error.msg} at character {error.colno}" if isinstance(error, json.JSONDecodeError) else error
            raise InputError(f"{self.place(line)}: the line is not one JSON object: {cause}") from None
        if not isinstance(record, dict):
            raise InputError(f"{self.place(line)}: the line is JSON, but not an object")
        return record


def _parse_quickly(text: bytes, rows: list[bytes]) -> Columns | None:
    long_rows = (row for row in rows if len(row) > MOST_BRACKETS_IN_A_LINE)
    is_deep = any(row.count(b"[") + row.count(b"{") > MOST_BRACKETS_IN_A_LINE for row in long_rows)
    if is_deep or not all(row.startswith(b"{") for row in rows):
        return None
    with contextlib.suppress(pa.ArrowException, UnicodeError):
        table = _read_json(text)
        if dates := [(field.name, pa.string()) for field in table.schema if pa.types.is_timestamp(field.type)]:
            # Arrow takes strings for dates where it can, which would change their spelling.
            table = _read_json(text, pa.schema(dates)).select(table.column_names)
        table.validate(full=True)
        columns = {name: pa.concat_arrays(table[name].chunks) for name in table.column_names}
        if len(table) == len(rows) and not any(map(_is_altered, columns.values())):
            return columns
    return None


def _read_json(text: bytes, known: pa.Schema | None = None) -> pa.Table:
    options = arrow_json.ReadOptions(use_threads=False, block_size=len(text) + 1)
    return arrow_json.read_json(pa.BufferReader(text), options, arrow_json.ParseOptions(explicit_schema=known))


def _is_altered(column: pa.Array) -> bool:
    if pa.types.is_floating(column.type):
        return bool((np.abs(to_numbers(column)) >= LARGEST_WHOLE).any())
    return bool(pa.types.is_list(column.type) and pa.types.is_timestamp(column.type.value_type))
