"""CSV, TSV and their kin."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import csv

from vwlite.errors import InputError
from vwlite.formats.tables.arrays import Cells, Flags, strings, to_flags, to_indices
from vwlite.formats.tables.formulas import unguarded
from vwlite.formats.tables.layout import NO_SEPARATOR, find_layout
from vwlite.formats.tables.lines import Lines, count_line_ends
from vwlite.formats.tables.quoting import QuoteScanner, Quoting, Scan
from vwlite.formats.tables.source import Block, Hints, TextSource, distinct_names, excerpt
from vwlite.formats.tables.spelling import as_text, trimmed


class DelimitedSource(TextSource):
    def __init__(self, lines: Lines, hints: Hints) -> None:
        super().__init__(lines, hints)
        start = lines.peek()
        layout = find_layout(start, hints)
        if layout is None:
            raise InputError(f"{self.name} is empty")
        self.separator: str = layout.separator
        self.names = distinct_names(unguarded(strings(layout.names)).to_pylist())
        self._quotes = QuoteScanner(layout.separator, layout.is_padded)
        self._empty_rows = 0
        lines.take(sum(map(len, start.splitlines(keepends=True)[: layout.lines_before_data])))
        if layout.title_lines:
            hints.warn(f"{self.place(layout.lines_before_data)}: this is the header; what stands above it is skipped")

    def blocks(self) -> Iterator[Block]:
        while scan := self._scan_piece():
            first_line = self._lines.number
            text = self._quotes.without_padding(self._lines.take(scan.rows_end))
            if block := self._parse(text, scan.quoting, first_line):
                yield block
        if self._empty_rows:
            self._hints.warn(f"{self.name}: empty rows are skipped; there were {self._empty_rows:,}")

    def _scan_piece(self) -> Scan | None:
        size = 0
        while piece := self._lines.peek(size):
            scan = self._quotes.scan(piece, len(self.names), self._lines.is_all(piece))
            if scan.bad_quote is None:
                return scan
            if not scan.may_close_later:
                cause = 'a quote opens a cell but none closes it; inside a quoted cell, write a quote as ""'
                raise self._lines.error(cause, scan.bad_quote)
            size = self._lines.more_than(size, "a quote opens a cell that is")
        return None

    def _parse(self, text: bytes, quoting: Quoting, first_line: int) -> Block:
        misfits: list[csv.InvalidRow] = []
        raw = self._split(text, quoting, misfits)
        columns = [as_text(column) for column in raw]
        blank_rows = [row.number - 1 for row in misfits if self._is_blank(row.text)]
        rows = np.delete(np.arange(len(raw[0]) + len(blank_rows)), blank_rows)
        lines = first_line + rows
        if len(rows) + len(misfits) != count_line_ends(text) + (not text.endswith((b"\r", b"\n"))):
            spanned = np.concatenate([[0], np.cumsum(_line_ends_within(columns))])
        else:
            spanned = np.zeros(len(rows) + 1, np.int64)
        if len(misfits) > len(blank_rows):
            row = misfits[-1]
            raise self._misfit_error(row, first_line + row.number - 1 + spanned[row.number - len(misfits)])
        block = Block([unguarded(column) for column in columns] if b"'" in text else columns, lines + spanned[:-1])
        is_empty = _find_empty_rows(raw, columns)
        if not is_empty.any():
            return block
        self._empty_rows += self._count_apparent_rows(text, is_empty)
        return block.filter(~is_empty)

    def _split(self, text: bytes, quoting: Quoting, misfits: list[csv.InvalidRow]) -> list[pa.Array]:
        """Give columns in which cells with nothing, not even quotes, are null. Note rows of another width."""

        def note(row: csv.InvalidRow) -> str:
            if not misfits or self._is_blank(misfits[-1].text):
                misfits.append(row)
            return "skip"

        names = [str(position) for position in range(len(self.names))]
        table = csv.read_csv(
            pa.BufferReader(text),
            csv.ReadOptions(use_threads=False, block_size=len(text) + 1, column_names=names),
            csv.ParseOptions(
                delimiter=self.separator,
                quote_char=quoting is not Quoting.NONE and '"',
                escape_char=quoting is Quoting.BACKSLASH and "\\",
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=note,
            ),
            csv.ConvertOptions(
                check_utf8=False,
                column_types=dict.fromkeys(names, pa.string()),
                null_values=[""],
                strings_can_be_null=True,
                quoted_strings_can_be_null=False,
            ),
        )
        return [pa.concat_arrays(column.chunks or [strings([])]) for column in table.columns]

    def _is_blank(self, row: str) -> bool:
        return not row.replace(self.separator, "").strip()

    def _count_apparent_rows(self, text: bytes, is_empty: Flags) -> int:
        """Count the empty rows that may have been meant as rows. A blank line is one only in a single column."""
        if self.separator == NO_SEPARATOR:
            return int(is_empty.sum())
        return int(is_empty.sum()) - text.splitlines().count(b"")

    def _misfit_error(self, row: csv.InvalidRow, line: int) -> InputError:
        advice = f"; quote cells that hold {self.separator!r}" if row.actual_columns > row.expected_columns else ""
        cells = f"{row.actual_columns} cell{'s' * (row.actual_columns > 1)}"
        return InputError(
            f"{self.place(line)}: the row {excerpt(row.text)} has {cells}, but the table has {len(self.names)}{advice}"
        )


def _line_ends_within(columns: list[pa.Array]) -> NDArray[np.int64]:
    counts = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        content = Cells.from_arrow(column).data.tobytes()
        for end, sign in {"\n": 1, "\r": 1, "\r\n": -1}.items():
            if end.encode() in content:
                counts += sign * to_indices(pc.count_substring(column, end))
    return counts


def _find_empty_rows(raw: list[pa.Array], columns: list[pa.Array]) -> Flags:
    """A row of empty cells is meant as a row if its first cell alone is quoted, which is how CSV writers mark one."""
    is_empty = np.ones(len(columns[0]), np.bool_)
    for column in columns:
        is_empty &= Cells.from_arrow(trimmed(column)).lengths == 0
        if not is_empty.any():
            return is_empty
    is_marked = to_flags(raw[0].is_valid()) & (Cells.from_arrow(columns[0]).lengths == 0)
    if len(raw) > 1:
        is_marked &= to_flags(raw[-1].is_null())
    is_empty[is_marked] = False
    return is_empty
