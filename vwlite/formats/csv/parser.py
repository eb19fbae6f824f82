"""Lines of CSV to a batch of hashed examples. docs/formats.md gives the meaning of each cell."""

import cython
from cython.cimports.libc.math import isnan
from cython.cimports.libc.string import memchr, memcmp
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.hashing import NameHasher
from cython.cimports.vwlite.core.layout import (
    BAD_QUOTE,
    BLANK_LINE,
    COMMA_IN_NUMBER,
    EMPTY_LINE,
    EXAMPLE,
    NO_LABEL_COLUMN,
    QUOTED_NUMBER,
    WRONG_CELL_COUNT,
)
from cython.cimports.vwlite.core.machine import OK, Fallible, f32, i64, u32, u64
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.formats.csv.cells import CellTable, is_void
from cython.cimports.vwlite.formats.csv.layout import Cells, Column, Columns, Records
from cython.cimports.vwlite.formats.lines import Lines
from cython.cimports.vwlite.formats.pieces import Text, begins_with, is_word, no_text, text_in
from cython.cimports.vwlite.formats.rows import RowBuilder
from cython.cimports.vwlite.formats.text.labels import LabelReader
from cython.cimports.vwlite.formats.text.numbers import has_grouped_digits, read_number

from vwlite.formats.csv.header import Header, check_separator, given_header, read_header
from vwlite.formats.streams import UnreadableError
from vwlite.options import syntax
from vwlite.options.settings import Settings

# Starts a chunk whose first line is a copy of the header, and so no line of the input.
CARRIED_MARK = b"\0"
ABSENT = cython.declare(cython.const[i64], -1)


class CsvParser:
    """A chunk is either the start of a file or carries that file's header; see `chunks.py`."""

    hasher: NameHasher
    has_file_header: cython.bint
    has_given_header: cython.bint
    scales: dict[bytes, float]
    lines: Lines
    table: CellTable
    rows: RowBuilder
    words: Printer

    header_line: Buffer  # the one that the fields below were made from
    name_memory: Buffer
    column_memory: Buffer
    columns: Columns
    column_count: u32
    width: u32
    label_column: i64
    tag_column: i64
    has_split_groups: cython.bint

    def __init__(self, hasher: NameHasher, labels: LabelReader, keeps_names: bool, settings: Settings) -> None:
        self.hasher = hasher
        self.has_file_header = not settings.csv_no_file_header
        self.has_given_header = settings.csv_header is not None
        self.scales = syntax.namespace_scales(settings.csv_ns_value or "")
        self.lines = Lines()
        self.table = CellTable(syntax.separator(settings.csv_separator or ","))
        self.rows = RowBuilder(hasher, labels, keeps_names)
        self.words = Printer()
        self.header_line, self.name_memory, self.column_memory = Buffer(), Buffer(), Buffer()
        if settings.csv_header is not None:
            self.adopt(given_header(settings.csv_header))

    def read(self, chunk: Buffer, batch: Batch) -> None:
        """Fill a batch from whole lines, which this may overwrite."""
        is_carried: cython.bint = self.has_file_header and chunk.view()[:1] == CARRIED_MARK
        self.rows.attach(batch)
        with cython.nogil:
            self.lines.find(chunk, is_carried)
        self.table.fill(self.lines)
        first: u32 = self.read_header(is_carried) if self.has_file_header else 0
        batch.has_split_groups = self.has_split_groups
        with cython.nogil:
            for i in range(first, self.lines.count):
                self.read_line(self.lines.items[i], self.table.records + i)

    def end_of_last_example(self, chunk: Buffer, start: u64) -> int:
        """Say where the last whole multi-line example ends, if that is after `start`, or else give 0."""
        self.lines.find(chunk, start)
        for i in range(self.lines.count, 0, -1):
            if is_void(self.lines.items[i - 1], self.table.separator):
                return self.lines.end_of(i - 1, chunk)
        return 0

    def read_header(self, is_carried: cython.bint) -> u32:
        """Read up to the end of the header, and say how many lines that was."""
        for i in range(self.lines.count):
            line, record = self.lines.items[i], self.table.records + i
            if not is_carried:
                self.rows.start(BLANK_LINE)
            if not (record.count or record.has_bad_quote):
                continue
            if not (self.has_given_header or self.repeats_header(line)):
                if record.has_bad_quote:
                    raise UnreadableError("the header has a quote that is not closed at the end of its cell")
                names = [bytes_of(self.table.cells(record)[k].text) for k in range(record.count)]
                check_separator(names, chr(self.table.separator))
                self.adopt(read_header(names))
                self.header_line.size = 0
                self.header_line.append(line.start, line.length)
            if self.label_column == ABSENT and not (is_carried or self.has_given_header):
                self.rows.flag(NO_LABEL_COLUMN, line)
            return i + 1
        return self.lines.count

    def adopt(self, header: Header) -> None:
        self.width = header.width
        self.label_column = ABSENT if header.label is None else header.label
        self.tag_column = ABSENT if header.tag is None else header.tag
        self.column_count = len(header.features)
        self.columns = cython.cast(Columns, self.column_memory.zeroed(self.column_count * cython.sizeof(Column)))
        self.name_memory.size = 0
        self.name_memory.reserve(sum([len(each.namespace) + len(each.name) for each in header.features]))
        column = self.columns
        keys = {}
        for each in header.features:
            column.space = self.rows.open_namespace(self.keep_name(each.namespace))
            column.name = self.keep_name(each.name)
            column.position = each.position
            column.seed = self.hasher.hash(column.name.start, column.name.length, column.space.seed)
            ordinal: u32 = each.ordinal
            column.index = column.seed & self.hasher.mask if each.name else column.space.seed + ordinal
            column.scale = self.scales.get(each.namespace, 1)
            keys[each.namespace] = column.space.key
            column += 1
        self.has_split_groups = len(set(keys.values())) < len(keys)

    def keep_name(self, name: bytes) -> Text:
        kept = Text(start=self.name_memory.data + self.name_memory.size, length=len(name))
        self.name_memory.extend(name)
        return kept

    def repeats_header(self, line: Text) -> cython.bint:
        return line.length == self.header_line.size and memcmp(line.start, self.header_line.data, line.length) == 0

    def read_line(self, line: Text, record: Records) -> Fallible:
        if not (record.count or record.has_bad_quote):
            return self.rows.start(EMPTY_LINE)
        # Files that were joined by `cat` repeat it, and no row of data can say `_label` or `_tag` as it does.
        if (self.label_column != ABSENT or self.tag_column != ABSENT) and self.repeats_header(line):
            return self.rows.start(BLANK_LINE)
        self.rows.start(EXAMPLE)
        if record.has_bad_quote:
            return self.rows.flag(BAD_QUOTE, line)
        if record.count != self.width:
            return self.flag_cell_count(record.count)
        cells = self.table.cells(record)
        self.read_head(cells)
        self.check_quoting(cells)
        for i in range(self.column_count):
            self.read_cell(cells + self.columns[i].position, self.columns + i)
        return self.rows.finish(line)

    def flag_cell_count(self, count: u32) -> Fallible:
        self.words.size = 0
        self.words.whole(count)
        self.words.text(b" where the header has ")
        self.words.whole(self.width)
        self.rows.flag(WRONG_CELL_COUNT, text_in(self.words))

    def read_head(self, cells: Cells) -> Fallible:
        if self.label_column != ABSENT:
            self.rows.set_label(cells[self.label_column].text)
        if self.tag_column != ABSENT and cells[self.tag_column].text.length:
            tag = cells[self.tag_column].text
            skipped: u32 = begins_with(tag, b"'")
            self.rows.set_tag(Text(start=tag.start + skipped, length=tag.length - skipped))

    def check_quoting(self, cells: Cells) -> Fallible:
        """Notice a row from a writer that quotes all cells. A whole number in quotes may well be an id."""
        for i in range(self.width):
            if cells[i].text.length and not cells[i].is_quoted:
                return OK
        number: f32 = 0
        for i in range(self.column_count):
            text = cells[self.columns[i].position].text
            if memchr(text.start, ord("."), text.length) and read_number(
                text.start, text.length, cython.address(number)
            ):
                return self.rows.flag(QUOTED_NUMBER, text)
        return OK

    def read_cell(self, cell: Cells, column: Columns) -> Fallible:
        text = cell.text if cell.is_quoted else trimmed(cell.text)
        if not text.length:
            return OK
        if not cell.is_quoted:
            number: f32 = 0
            if read_number(text.start, text.length, cython.address(number)) and not isnan(number):
                value = number * column.scale
                if self.rows.is_usable(value, text):
                    self.rows.add(cython.address(column.space), column.index, value, column.name, no_text())
                return OK
            # VW reads these two marks of a missing value as 0.
            if is_word(text, b"-") or is_word(text, b"."):
                return OK
            if has_grouped_digits(text.start, text.length):
                return self.rows.flag(COMMA_IN_NUMBER, text)
        index = self.hasher.hash(cell.text.start, cell.text.length, column.seed) & self.hasher.mask
        return self.rows.add(cython.address(column.space), index, 1, column.name, cell.text)


def header_to_carry(chunk: Buffer, separator: str) -> bytes:
    """Given the start of a file, give what to put before each later chunk, if that is known yet."""
    lines: Lines = Lines()
    lines.find(chunk, 0)
    for i in range(lines.count):
        if not is_void(lines.items[i], ord(separator)):
            return CARRIED_MARK + bytes_of(lines.items[i]) + b"\n"
    return b""


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def trimmed(text: Text) -> Text:
    while text.length and text.start[0] == ord(" "):
        text.start += 1
        text.length -= 1
    while text.length and text.start[text.length - 1] == ord(" "):
        text.length -= 1
    return text


@cython.cfunc
def bytes_of(text: Text) -> bytes:
    return cython.cast(cython.p_char, text.start)[: text.length]
