"""The numbers after the colons of many lines, read side by side, one in each lane of a vector.

This takes the usual forms, such as `-12.5e-3`, to the same bits as `numbers.read_number`, which gets the rest.
"""

import cython
from cython.cimports.libc.math import NAN, isnan
from cython.cimports.vwlite.core.cells import FEATURES_AT_ONCE, PerFeature, whole_vectors
from cython.cimports.vwlite.core.machine import (
    ByteMap,
    Bytes,
    Floats,
    Uints,
    bits_of,
    f32,
    float_from,
    i32,
    load32,
    pick,
    u32,
)
from cython.cimports.vwlite.formats.text.constants import GREATEST_POWER, LEAST_POWER
from cython.cimports.vwlite.formats.text.numbers import powers_of_ten, read_number

TEN = cython.declare(cython.const[f32], 10)
LONGEST = cython.declare(cython.const[u32], 24)
# Beyond these, VW rounds the digits before the point in a way of its own.
MOST_WHOLE_DIGITS = cython.declare(cython.const[u32], 7)
MOST_EXPONENT_DIGITS = cython.declare(cython.const[u32], 2)

# A number's shape is its characters other than digits, the last in the lowest byte.
POINT = cython.declare(cython.const[u32], 0x2E)
LOWER_CASE = cython.declare(cython.const[u32], 0x20)


def read_values(text: Bytes, marks: Uints, count: u32, values: Floats) -> cython.void:
    """For each mark that is a colon, store the number up to the next mark, or NaN if it is none."""
    colons = cython.declare(ByteMap)
    found: cython.size_t = 0
    for i in range(count):
        colons[found] = i
        found += text[marks[i]] == ord(":")
        if found == FEATURES_AT_ONCE:
            read_together(text, marks, colons, found, values)
            found = 0
    read_together(text, marks, colons, found, values)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def read_together(text: Bytes, marks: Uints, colons: Uints, count: cython.size_t, values: Floats) -> cython.void:
    starts = cython.declare(ByteMap)
    lengths = cython.declare(ByteMap)
    for i in range(count):
        mark = marks + colons[i]
        starts[i], lengths[i] = mark[0] + 1, mark[1] - mark[0] - 1
    for i in range(count, whole_vectors(count)):
        starts[i] = lengths[i] = 0
    mantissas = cython.declare(PerFeature)
    powers = cython.declare(ByteMap)
    read_digits(text, starts, lengths, whole_vectors(count), mantissas, powers)
    scales = powers_of_ten
    for i in range(count):
        value = values + colons[i]
        value[0] = mantissas[i] * scales[cython.cast(i32, powers[i])]
        if isnan(value[0]) and not read_number(text + starts[i], lengths[i], value):
            value[0] = NAN


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def read_digits(
    text: Bytes, starts: Uints, lengths: Uints, count: cython.size_t, mantissas: Floats, powers: Uints
) -> cython.void:
    """Go through all the numbers a byte at a time. One that is not usual gets a mantissa of NaN."""
    blocks = cython.declare(ByteMap)
    signs = cython.declare(ByteMap)
    shapes = cython.declare(ByteMap)
    last_digits = cython.declare(ByteMap)
    runs = cython.declare(ByteMap)  # a byte for the length of each run of digits, the last lowest
    for i in range(count):
        blocks[i] = load32(text + starts[i])
    longest: u32 = 0
    for i in range(count):
        # A minus is read as a 0 that does not count.
        signs[i] = blocks[i] & 0xFF == ord("-")
        blocks[i] += signs[i] * (ord("0") - ord("-"))
        runs[i] = -signs[i]
        mantissas[i] = last_digits[i] = shapes[i] = 0
        longest = max(longest, pick(lengths[i] > LONGEST, 0, lengths[i]))
    for at in range(longest):
        for i in range(count if at and at % 4 == 0 else 0):
            blocks[i] = load32(text + starts[i] + at)
        for i in range(count):
            byte: u32 = blocks[i] >> 8 * (at % 4) & 0xFF
            digit: u32 = byte - ord("0")
            shape, run, mantissa, last = shapes[i], runs[i], mantissas[i], last_digits[i]
            is_within: cython.bint = at < lengths[i]
            is_digit: cython.bint = is_within & (digit < 10)
            longer = TEN * mantissa + cython.cast(f32, cython.cast(i32, digit))
            mantissas[i] = float_from(pick(is_digit & (shape <= POINT), bits_of(longer), bits_of(mantissa)))
            last_digits[i] = pick(is_within, last << 8 | digit, last)
            shapes[i] = pick(is_within ^ is_digit, shape << 8 | byte, shape)
            runs[i] = pick(is_within ^ is_digit, run << 8, run + is_digit)
    for i in range(count):
        net = power_of(shapes[i], runs[i], last_digits[i])
        is_usual: cython.bint = (lengths[i] <= LONGEST) & (net >= LEAST_POWER) & (net <= GREATEST_POWER)
        mantissas[i] = float_from(pick(is_usual, bits_of(mantissas[i]) | signs[i] << 31, bits_of(NAN)))
        powers[i] = pick(is_usual, net, 0)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def power_of(shape: u32, runs: u32, last_digits: u32) -> i32:
    """Take a number apart from its end. Give the power of ten for its mantissa or, if it is unusual, a huge one."""
    exponent_digits: u32 = runs & 0xFF
    exponent: u32 = (last_digits & 0xFF) + pick(exponent_digits == 2, 10 * (last_digits >> 8 & 0xFF), 0)
    has_minus: u32 = shape & 0xFF == ord("-")
    shape, runs = shape >> 8 * has_minus, runs >> 8 * has_minus
    has_exponent: u32 = shape & 0xFF | LOWER_CASE == ord("e")
    is_usual: u32 = pick(has_minus, has_exponent & (runs & 0xFF == 0), 1)
    is_usual &= pick(has_exponent, (exponent_digits > 0) & (exponent_digits <= MOST_EXPONENT_DIGITS), 1)
    shape, runs = shape >> 8 * has_exponent, runs >> 8 * has_exponent
    decimals = pick(shape == POINT, runs & 0xFF, 0)
    whole_digits = pick(shape == POINT, runs >> 8, runs)
    is_usual &= ((shape == POINT) | (shape == 0)) & (whole_digits + decimals > 0) & (whole_digits <= MOST_WHOLE_DIGITS)
    return pick(is_usual, pick(has_exponent, pick(has_minus, -exponent, exponent), 0) - decimals, GREATEST_POWER + 1)
