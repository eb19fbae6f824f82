"""Rows of CSV from columns of text and matrices of float32, several times faster than Arrow's writer."""

import cython
from cython.cimports.libc.math import isnan, rint
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import OK, Bytes, Fallible, Floats, Uints, f32, f64, i32, load64, u32, u64
from cython.cimports.vwlite.core.printer import Printer

# A part of a row is three words: the address of its data, that of its offsets or 0 for a matrix, and its width.
PART_WORDS = cython.declare(cython.const[u64], 3)
# Ten times a number from here on would round to eight digits.
SEVEN_DIGITS_START = cython.declare(cython.const[f64], 999_999.95)
SEVEN_DIGITS_END = cython.declare(cython.const[f64], 1e7)
# 0.0001234567 is the smallest kind of number that is written without an exponent.
MOST_PLAIN_DECIMALS = cython.declare(cython.const[i32], 10)


class RowPrinter(Printer):
    parts: Buffer

    def __cinit__(self) -> None:
        self.parts = Buffer()

    def print_rows(self, parts: bytes, start: u64, end: u64) -> memoryview:
        """Give the text of some rows, which is valid until the next call."""
        self.size = self.parts.size = 0
        self.parts.extend(parts)
        with cython.nogil:
            self.rows(start, end)
        return self.view()

    def rows(self, start: u64, end: u64) -> Fallible:
        for row in range(start, end):
            row_start = self.size
            for part in range(self.parts.size // (8 * PART_WORDS)):
                words = self.parts.data + part * 8 * PART_WORDS
                offsets = cython.cast(Uints, load64(words + 8))
                width = load64(words + 16)
                for column in range(width):
                    if offsets:
                        self.cell(cython.cast(Bytes, load64(words)) + offsets[row], offsets[row + 1] - offsets[row])
                    else:
                        self.significant(cython.cast(Floats, load64(words))[row * width + column])
                    self.push(ord(","))
            self.end_row(row_start)

    def end_row(self, start: u64) -> Fallible:
        """Readers skip a row that is all commas, so quote its first cell."""
        at = start
        while at < self.size and self.data[at] == ord(","):
            at += 1
        if at == self.size:
            self.text(b",,")
            self.data[start] = self.data[start + 1] = ord('"')
        self.data[self.size - 1] = ord("\n")

    def cell(self, text: Bytes, length: u32) -> Fallible:
        # Unquoted, a row of spaces would pass for an empty one.
        needs_quotes: cython.bint = length > 0 and text[0] == ord(" ")
        for i in range(length):
            # Spreadsheets in many countries would start a new cell, and so a formula, after a semicolon.
            needs_quotes |= text[i] in b',;"\t\r\n'
        if not needs_quotes:
            return self.append(text, length)
        self.push(ord('"'))
        for i in range(length):
            self.push(text[i])
            if text[i] == ord('"'):
                self.push(text[i])
        return self.push(ord('"'))

    def significant(self, number: f32) -> Fallible:
        """Print seven significant digits, which is what a float32 holds. NaN is an empty cell."""
        size: f64 = abs(number)
        if isnan(size):
            return OK
        if size == 0:
            return self.whole(0)
        if size >= SEVEN_DIGITS_END:
            return self.unusual(b"%.9g", number)
        decimals: i32 = 0
        while size < SEVEN_DIGITS_START:
            size *= 10
            decimals += 1
        exponent: i32 = 6 - decimals if decimals > MOST_PLAIN_DECIMALS else 0
        decimals += exponent
        digits = cython.cast(u64, rint(size))
        while decimals and digits % 10 == 0:
            digits //= 10
            decimals -= 1
        self.decimal(number < 0, digits, decimals)
        if exponent:
            self.push(ord("e"))
            self.whole(exponent)
        return OK
