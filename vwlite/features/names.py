"""The names behind the rows of a weight table, collected from data."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.interning import NumberIndex, StringIndex
from cython.cimports.vwlite.core.layout import CONSTANT_INDEX
from cython.cimports.vwlite.core.machine import Bytes, Doubles, Fallible, Uints, f64, i64, load32, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.features.example import Example


class FeatureNames:
    """Keeps the first name to reach each row or, with `keeps_all`, every name and how often it came.

    An entry is a row's number (u32) and a name.
    """

    mask: u32
    keeps_all: cython.bint
    rows: NumberIndex
    entries: StringIndex
    first_entries: Buffer
    counts: Buffer
    key: Buffer

    def __init__(self, table_rows: int, keeps_all: cython.bint = False) -> None:
        self.mask = table_rows - 1
        self.keeps_all = keeps_all
        self.rows = NumberIndex()
        self.entries = StringIndex()
        self.first_entries = Buffer()
        self.counts = Buffer()
        self.key = Buffer()

    def __len__(self) -> int:
        return len(self.entries)

    def observe(self, example: Example) -> Fallible:
        for number in range(example.window_count):
            window = example.fetch(number)
            for i in range(window.count):
                row = window.indices[i] & self.mask
                known_rows = self.rows.count
                is_new_row: cython.bint = self.rows.intern(row) == known_rows
                if not (is_new_row or self.keeps_all):
                    continue
                self.key.size = 0
                self.key.append(cython.cast(Bytes, cython.address(row)), 4)
                self.key.append(example.name_text + example.names[i].whole.start, example.names[i].whole.count)
                entry: u32 = self.entries.intern(self.key.data, self.key.size)
                if is_new_row:
                    cython.cast(Uints, self.first_entries.claim(4))[0] = entry
                if entry * cython.sizeof(f64) == self.counts.size:
                    cython.cast(Doubles, self.counts.claim(cython.sizeof(f64)))[0] = 0
                cython.cast(Doubles, self.counts.data)[entry] += 1

    def first_entry_of(self, row: u32) -> i64:
        """Give the entry that first reached a row, or -1."""
        position = self.rows.find(row)
        return position if position < 0 else cython.cast(Uints, self.first_entries.data)[position]

    def print_name(self, entry: u32, printer: Printer) -> Fallible:
        printer.append(self.entries.text(entry) + 4, self.entries.length(entry) - 4)

    def constant_entry(self) -> int:
        """Give the entry of the constant feature, or -1."""
        self.key.size = 0
        self.key.extend((CONSTANT_INDEX & self.mask).to_bytes(4, "little") + b"Constant")
        return self.entries.find(self.key.data, self.key.size)

    def name(self, entry: int) -> bytes:
        return self.entries[entry][4:]

    def columns(self) -> tuple[bytes, bytes]:
        """Give every entry's row and count, as arrays of u32 and f64."""
        rows: Buffer = Buffer()
        for entry in range(self.entries.hashes.count):
            cython.cast(Uints, rows.claim(4))[0] = load32(self.entries.text(entry))
        return bytes(rows.view()), bytes(self.counts.view())
