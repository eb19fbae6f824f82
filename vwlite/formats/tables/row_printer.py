"""Rows of CSV from columns of text and matrices of float32, several times faster than Arrow's writer."""

import cython
from cython.cimports.libc.math import isnan
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import (
    OK,
    ByteMap,
    Bytes,
    Doubles,
    Fallible,
    Floats,
    Uints,
    bits_of,
    f32,
    f64,
    i32,
    leading_zeros,
    load64,
    store64,
    u32,
    u64,
)
from cython.cimports.vwlite.core.printer import Printer

# A part of a row is three words: the address of its data, that of its offsets or 0 for a matrix, and its width.
PART_WORDS = cython.declare(cython.const[u64], 3)
# Ten times a number from here on would round to eight digits.
SEVEN_DIGITS_START = cython.declare(cython.const[f64], 999_999.95)
SEVEN_DIGITS_END = cython.declare(cython.const[f64], 1e7)
DIGITS = cython.declare(cython.const[i32], 7)
# 0.0001234567 is the smallest kind of number that is written without an exponent.
MOST_ZEROS = cython.declare(cython.const[u32], 3)
LONGEST_FRACTION = cython.declare(cython.const[u32], 16)
# `0000000` and `0.000`, as little-endian numbers.
SEVEN_ZEROS = cython.declare(cython.const[u64], 0x30303030303030)
ZERO_POINT_ZEROS = cython.declare(cython.const[u64], 0x3030302E30)
POWERS = cython.declare(cython.const[u32], 48)

power_memory = cython.declare(ByteMap)
powers_of_ten = cython.declare(Doubles, cython.cast(Doubles, power_memory))
for power in range(POWERS):
    powers_of_ten[power] = float(f"1e{power}")


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def floor_of_log10(float_bits: u32) -> i32:
    """Estimate it from a float32's exponent. The result may be one too low."""
    exponent: i32 = cython.cast(i32, float_bits >> 23 & 0xFF) - 127
    return exponent * 1233 >> 12  # log10(2) is 1233 / 4096


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def seven_characters(digits: u32) -> u64:
    text: u64 = 0
    for _ in range(DIGITS):
        text = text << 8 | digits % 10
        digits //= 10
    return text | SEVEN_ZEROS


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
        if size == 0 or size >= SEVEN_DIGITS_END:
            return self.unusual(b"%.9g", number) if size else self.whole(0)
        decimals: i32 = max(DIGITS - 2 - floor_of_log10(bits_of(number)), 0)
        size *= powers_of_ten[decimals]
        while size < SEVEN_DIGITS_START:
            size *= 10
            decimals += 1
        digits = cython.cast(u32, size + 0.5)
        if decimals < DIGITS:
            return self.shortened(number < 0, digits, decimals)
        if number < 0:
            self.push(ord("-"))
        return self.fraction(digits, decimals - DIGITS)

    def shortened(self, is_negative: cython.bint, digits: u32, decimals: u32) -> Fallible:
        while decimals and digits % 10 == 0:
            digits //= 10
            decimals -= 1
        return self.decimal(is_negative, digits, decimals)

    def fraction(self, digits: u32, zeros: u32) -> Fallible:
        """Print a number below 1, as most are, whose seven digits come after some zeros."""
        text = seven_characters(digits)
        count: u32 = 8 - leading_zeros(text ^ SEVEN_ZEROS) // 8
        room: Bytes = self.reserve(LONGEST_FRACTION)
        if zeros <= MOST_ZEROS:
            store64(room, ZERO_POINT_ZEROS)
            store64(room + 2 + zeros, text)
            self.size += 2 + zeros + count
            return OK
        store64(room + 1, text)
        room[0], room[1] = room[1], ord(".")
        room += count + (count > 1)
        room[0], room[1] = ord("e"), ord("-")
        room[2], room[3] = ord("0") + (zeros + 1) // 10, ord("0") + (zeros + 1) % 10
        self.size = room + 4 - self.data
        return OK
