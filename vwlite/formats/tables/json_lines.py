"""JSON Lines: an object on each line, whose keys are the columns."""

import contextlib
import json
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
from pyarrow import json as arrow_json

from vwlite.errors import InputError
from vwlite.formats.tables.arrays import strings, to_numbers
from vwlite.formats.tables.lines import Lines
from vwlite.formats.tables.source import Block, Hints, TextSource, excerpt
from vwlite.formats.tables.spelling import value_as_text

# Arrow reads whole numbers as floats if they are huge or beside fractions, and past this loses digits.
LARGEST_WHOLE = 2.0**53
# Arrow's parser recurses, and would overflow the stack at some depth past this.
MOST_BRACKETS_IN_A_LINE = 500

Columns = dict[str, pa.Array]


class JsonLinesSource(TextSource):
    """The columns are the keys in the first piece. An absent key is a missing value."""

    def __init__(self, lines: Lines, hints: Hints) -> None:
        super().__init__(lines, hints)
        self._first = self._read_piece()
        self.names = list(self._first[0])

    def blocks(self) -> Iterator[Block]:
        known = set(self.names)
        columns, lines = self._first
        while True:
            for key in sorted(columns.keys() - known):
                self._hints.warn(f"{self.name}: the key {excerpt(key)} is not in the first rows, so it is no column")
                known.add(key)
            if lines:
                cells = [columns[name] if name in columns else pa.nulls(len(lines)) for name in self.names]
                yield Block(cells, np.array(lines, np.int64))
            if not self._lines.peek():
                return
            columns, lines = self._read_piece()

    def _read_piece(self) -> tuple[Columns, list[int]]:
        first_line = self._lines.number
        text = self._lines.take(len(self._lines.peek()))
        rows = {number: row for number, row in enumerate(text.splitlines(), first_line) if row.strip()}
        columns = _parse_quickly(text, list(rows.values()))
        return self._parse_each(rows) if columns is None else columns, list(rows)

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
