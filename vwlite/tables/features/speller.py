"""A table's features in VW's text format."""

import cython
from cython.cimports.libc.math import isnan
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Bytes, Fallible, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.tables.features.letters import Letters
from cython.cimports.vwlite.tables.features.slab import Slab

DELETE = cython.declare(cython.const[u32], 0x7F)


class Speller:
    """Gives each text column a namespace of its words, and then come `|categories` and `|numbers`.

    Whatever means something to VW is written as in a URL, so `10:30` is the word `10%3A30`.
    """

    names: Slab  # one column, with a row for each column of the table: texts, categories and then numbers
    letters: Letters
    text: Buffer
    line: Printer

    def __init__(self, names: Slab) -> None:
        self.names, self.letters, self.text, self.line = names, Letters(), Buffer(), Printer()

    def spell(self, slab: Slab) -> memoryview:
        """Give a line for each row, which lacks only its label. The next call reuses the memory."""
        self.line.size = 0
        with cython.nogil:
            for row in range(slab.rows):
                self.spell_row(slab, row)
        return self.line.view()

    def spell_row(self, slab: Slab, row: u32) -> Fallible:
        for column in range(slab.texts):
            self.line.text(b" |")
            self.name(column)
            self.text.size = 0
            self.letters.clear()
            self.letters.add(slab.cell(column, row), slab.length(column, row), self.text)
            for i in range(self.letters.word_count()):
                self.line.push(ord(" "))
                self.escape(self.text.data + self.letters.words()[i].start, self.letters.words()[i].count)
        if slab.categories:
            self.line.text(b" |categories")
        for column in range(slab.texts, slab.texts + slab.categories):
            self.line.push(ord(" "))
            self.name(column)
            self.line.push(ord("="))
            self.escape(slab.cell(column, row), slab.length(column, row))
        if slab.numbers:
            self.line.text(b" |numbers")
        for column in range(slab.numbers):
            if not isnan(slab.numbers_of(row)[column]):
                self.line.push(ord(" "))
                self.name(slab.texts + slab.categories + column)
                self.line.unusual(b":%.9g", slab.numbers_of(row)[column])
        self.line.push(ord("\n"))

    def name(self, column: u32) -> Fallible:
        self.escape(self.names.cell(0, column), self.names.length(0, column))

    def escape(self, text: Bytes, length: u32) -> Fallible:
        for i in range(length):
            byte: u32 = text[i]
            if byte <= ord(" ") or byte in (ord(":"), ord("|"), ord("%"), DELETE):
                self.line.push(ord("%"))
                self.line.push(hex_digit(byte >> 4))
                self.line.push(hex_digit(byte & 15))
            else:
                self.line.push(byte)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def hex_digit(number: u32) -> u32:
    return ord("0") + number if number < 10 else ord("A") + number - 10
