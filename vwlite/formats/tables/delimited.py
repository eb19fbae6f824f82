"""CSV, TSV and their kin."""

import re
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pyarrow import csv

from vwlite.errors import InputError
from vwlite.formats.tables.arrays import Cells, Flags, strings, to_flags, to_indices
from vwlite.formats.tables.formulas import unguarded
from vwlite.formats.tables.layout import NO_SEPARATOR, SAMPLE_BYTES, find_layout
from vwlite.formats.tables.lines import Lines
from vwlite.formats.tables.quoting import QuoteScanner, Quoting, Scan
from vwlite.formats.tables.source import Block, Hints, TextSource, distinct_names, excerpt
from vwlite.formats.tables.spelling import trimmed
from vwlite.formats.tables.totals import ends_with_totals

# Each column of a piece costs some Python, so a wide table needs large pieces.
PIECE_BYTES_A_COLUMN = 1 << 14
LARGEST_USUAL_PIECE = 16 << 20
DASHES = re.compile(r"[\s:\[\]()]*(?:[-\N{EN DASH}\N{EM DASH}][\s:\[\]()]*)+")


class DelimitedSource(TextSource):
    def __init__(self, lines: Lines, hints: Hints) -> None:
        super().__init__(lines, hints)
        start = lines.peek(SAMPLE_BYTES)
        layout = find_layout(start, hints)
        if layout is None:
            raise InputError(f"{self.name} is empty")
        self.separator: str = layout.separator
        self.names = distinct_names(unguarded(strings(layout.names)).to_pylist())
        self._quotes = QuoteScanner(layout.separator, layout.is_padded)
        self._header = [] if hints.no_header else layout.names
        self._empty_rows = 0
        lines.take(sum(map(len, start.splitlines(keepends=True)[: layout.lines_before_data])))
        if layout.title_lines:
            hints.warn(f"{self.place(layout.lines_before_data)}: this is the header; what stands above it is skipped")

    def blocks(self) -> Iterator[Block]:
        is_first = True
        while scan := self._scan_piece():
            first_line = self._lines.number
            text = self._quotes.without_padding(self._lines.take(scan.rows_end))
            block = self._without_empty_rows(self._parse(text, scan.quoting, first_line), text, first_line)
            block = self._without_headers(block)
            if block and is_first and self._starts_with_dashes(block):
                self._hints.warn(f"{self.place(block.lines[0])}: this row of dashes under the header is skipped")
                block = block.slice(1, len(block) - 1)
            if block and not self._lines.peek_bytes(1) and ends_with_totals(block, is_first):
                self._hints.warn(f"{self.place(block.lines[-1])}: this row of totals is skipped")
                block = block.slice(0, len(block) - 1)
            if block:
                is_first = False
                yield block
        if self._empty_rows:
            self._hints.warn(f"{self.name}: empty rows are skipped; there were {self._empty_rows:,}")

    def _scan_piece(self) -> Scan | None:
        size = min(len(self.names) * PIECE_BYTES_A_COLUMN, LARGEST_USUAL_PIECE)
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
        try:
            columns = self._split(text, quoting, misfits)
        except pa.ArrowInvalid as error:
            raise InputError(f"{self.place(first_line)}: the rows from here on cannot be read: {error}") from None
        blank_rows = [row.number - 1 for row in misfits if self._is_blank(row.text)]
        rows = np.delete(np.arange(len(columns[0]) + len(blank_rows)), blank_rows)
        # How many more lines than rows come before each row.
        extra_lines = np.zeros(len(rows) + 1, np.int64)
        if len(rows) + len(misfits) != self._lines.number - first_line + (not text.endswith((b"\r", b"\n"))):
            extra_lines[1:] = np.cumsum(_line_ends_within(columns))
        if len(misfits) > len(blank_rows):
            row = misfits[-1]
            raise self._misfit_error(row, first_line + row.number - 1 + extra_lines[row.number - len(misfits)])
        return Block(list(map(unguarded, columns)) if b"'" in text else columns, first_line + rows + extra_lines[:-1])

    def _split(self, text: bytes, quoting: Quoting, misfits: list[csv.InvalidRow]) -> list[pa.Array]:
        """Give the columns. Note rows of another width, up to the first that is not blank."""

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
            csv.ConvertOptions(check_utf8=False, column_types=dict.fromkeys(names, pa.string())),
        )
        return [pa.concat_arrays(column.chunks or [strings([])]) for column in table.columns]

    def _without_empty_rows(self, block: Block, text: bytes, first_line: int) -> Block:
        is_empty = _has_only_spaces(block)
        if not is_empty.any():
            return block
        lines = text.splitlines()
        for row in np.flatnonzero(is_empty):
            line = lines[block.lines[row] - first_line].decode()
            is_empty[row] = self._is_blank(line)
            # Only in a single column could a blank line have been meant as a row.
            self._empty_rows += int(is_empty[row] and (self.separator in line or self.separator == NO_SEPARATOR))
        return block.filter(~is_empty)

    def _without_headers(self, block: Block) -> Block:
        """Tables that were joined with `cat` repeat their header."""
        # A header such as `0,1` could just as well be a row.
        if len(self._header) < 2 or not any(map(str.isalpha, "".join(self._header))):
            return block
        is_header = np.ones(len(block), np.bool_)
        for name, column in zip(reversed(self._header), reversed(block.columns), strict=True):
            is_header &= to_flags(pc.is_in(column, strings([name, f"\N{BYTE ORDER MARK}{name}"])))
            if not is_header.any():
                return block
        self._hints.warn(f"{self.place(block.lines[is_header.argmax()])}: the header is repeated here, and skipped")
        return block.filter(~is_header)

    def _starts_with_dashes(self, block: Block) -> bool:
        """Recognise a rule under the header, or a row of units in which no column has one."""
        return len(self._header) > 1 and bool(DASHES.fullmatch("".join(column[0].as_py() for column in block.columns)))

    def _is_blank(self, row: str) -> bool:
        """Writers mark a row that is empty on purpose by quoting a cell, unless they quote every cell anyway."""
        cells = [cell.strip() for cell in row.split(self.separator)]
        return not any(cells) or (len(cells) > 1 and set(cells) == {'""'})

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


def _has_only_spaces(block: Block) -> Flags:
    is_empty = np.ones(len(block), np.bool_)
    for column in block.columns:
        is_empty &= Cells.from_arrow(trimmed(column)).lengths == 0
        if not is_empty.any():
            break
    return is_empty
