"""Lines to cells.

Most lines only need cutting at each separator that is not between quotes. Python's `csv` module, which
needs the GIL, parses those in which a quote does more than enclose a cell.
"""

import csv
from collections.abc import Iterator

import cython
from cython.cimports.libc.string import memchr, memcpy
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import OK, Bytes, Fallible, u8, u32, u64
from cython.cimports.vwlite.formats.csv.layout import Cell, Cells, Record, Records
from cython.cimports.vwlite.formats.lines import Lines
from cython.cimports.vwlite.formats.pieces import Text

from vwlite.options.limits import LONGEST_LINE

QUOTE = cython.declare(cython.const[u8], ord('"'))


class CellTable:
    """The cells of a chunk's lines, which point into the chunk. A quoted cell is rewritten where it lies."""

    separator: u8
    records: Records  # one for each line
    record_memory: Buffer
    cell_memory: Buffer
    waiting: list[str]
    reader: Iterator[list[str]]

    def __init__(self, separator: str) -> None:
        self.separator = ord(separator)
        self.record_memory = Buffer()
        self.cell_memory = Buffer()
        csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
        # The reader is given one line at a time, so an open quote raises IndexError and swallows no other line.
        self.waiting = []
        self.reader = csv.reader(iter(self.waiting.pop, None), delimiter=separator, strict=True)

    def fill(self, lines: Lines) -> Fallible:
        size: u64 = lines.count * cython.sizeof(Record)
        self.records = cython.cast(Records, self.record_memory.zeroed(size))
        self.cell_memory.size = 0
        with cython.nogil:
            for i in range(lines.count):
                if not is_void(lines.items[i], self.separator):
                    self.cut(lines.items[i], self.records + i)
        for i in range(lines.count):
            if self.records[i].has_bad_quote:
                self.unquote(lines.items[i], self.records + i)

    def cells(self, record: Records) -> Cells:
        return cython.cast(Cells, self.cell_memory.data) + record.first

    def cut(self, line: Text, record: Records) -> Fallible:
        """Note a bad quote, for the time being, unless every quote is one of a pair around a whole cell."""
        separator = self.separator
        most: u32 = 1
        at: cython.size_t
        for at in range(line.length):
            most += line.start[at] == separator
        cells = cython.cast(Cells, self.cell_memory.reserve(most * cython.sizeof(Cell)))
        # Each cell's length holds its end at first, which takes no branch to find.
        last: cython.size_t = 0
        quotes: u32 = 0
        for at in range(line.length):
            byte = line.start[at]
            cells[last].text.length = at
            quotes += byte == QUOTE
            last += (byte == separator) & ~quotes
        cells[last].text.length = line.length
        record.first, record.count = self.cell_memory.size // cython.sizeof(Cell), last + 1
        self.cell_memory.size += record.count * cython.sizeof(Cell)
        start: u32 = 0
        for i in range(record.count):
            end = cells[i].text.length
            cells[i] = Cell(text=Text(start=line.start + start, length=end - start), is_quoted=False)
            if quotes and end - start > 1 and line.start[start] == QUOTE and line.start[end - 1] == QUOTE:
                cells[i] = Cell(text=Text(start=line.start + start + 1, length=end - start - 2), is_quoted=True)
                quotes -= 2
            start = end + 1
        record.has_bad_quote = quotes > 0

    def unquote(self, line: Text, record: Records) -> Fallible:
        """The module does not say which cells were quoted, as VW needs to know, so find each in the line."""
        # Latin-1 gives one character for each byte, whatever the encoding.
        self.waiting.append(cython.cast(cython.p_char, line.start)[: line.length].decode("latin-1"))
        try:
            contents: list[str] = next(self.reader)
        except (csv.Error, IndexError):
            return OK
        record[0] = Record(first=self.cell_memory.size // cython.sizeof(Cell), count=len(contents), has_bad_quote=False)
        cell = cython.cast(Cells, self.cell_memory.claim(record.count * cython.sizeof(Cell)))
        at = line.start
        content: str
        for content in contents:
            cell.is_quoted = at[0] == QUOTE
            cell.text = Text(start=at + cell.is_quoted, length=len(content))
            at += cell.text.length + 2 * cell.is_quoted + 1
            if cell.is_quoted and memchr(cell.text.start, QUOTE, cell.text.length):
                at += content.count('"')
                encoded: bytes = content.encode("latin-1")
                memcpy(cell.text.start, cython.cast(Bytes, encoded), cell.text.length)
            cell += 1
        return OK


def is_void(line: Text, separator: u8) -> cython.bint:
    """Say whether every cell is blank or `""`."""
    for at in range(line.length):
        if line.start[at] == QUOTE:
            has_quote_before: cython.bint = at > 0 and line.start[at - 1] == QUOTE
            if has_quote_before == (line.start[at + 1] == QUOTE):
                return False
        elif line.start[at] > ord(" ") and line.start[at] != separator:
            return False
    return True
