"""Numbers in text, to the last bit as VW reads them.

The text must lie in a padded buffer, and be followed by white space, a bar, a colon or a comma.
"""

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.libc.stdlib import strtof
from cython.cimports.vwlite.core.machine import (
    ByteMap,
    Bytes,
    Floats,
    bits_of,
    f32,
    float_from,
    i32,
    is_digit,
    load32,
    load64,
    trailing_zeros,
    u8,
    u32,
    u64,
)
from cython.cimports.vwlite.formats.text.constants import GREATEST_POWER, LEAST_POWER, THREE_BYTES, in_every_byte

TEN = cython.declare(cython.const[f32], 10)
ZERO_CHARACTER = cython.declare(cython.const[f32], 48)
MOST_DECIMALS = cython.declare(cython.const[i32], 35)
EXACT_DECIMALS = cython.declare(cython.const[i32], 6)
EVERY_OTHER_BYTE = cython.declare(cython.const[u64], 0x00FF00FF00FF00FF)
HUGE_EXPONENT = cython.declare(cython.const[i32], 1000)

# In UTF-8, as little-endian numbers.
UNICODE_MINUS = cython.declare(cython.const[u32], 0x9288E2)
NO_BREAK_SPACE = cython.declare(cython.const[u32], 0xA0C2)
NARROW_NO_BREAK_SPACE = cython.declare(cython.const[u32], 0xAF80E2)
TWO_BYTES = cython.declare(cython.const[u32], 0xFFFF)
INF = cython.declare(cython.const[u32], 0x666E69)
NAN = cython.declare(cython.const[u32], 0x6E616E)
LOWER_CASE = cython.declare(cython.const[u32], 0x202020)

power_memory = cython.declare(ByteMap)
powers_of_ten = cython.cast(Floats, power_memory) - LEAST_POWER


def fill_powers_of_ten() -> None:
    """Round at every step, as VW does, so that the errors are the same."""
    powers_of_ten[0] = 1
    power: i32
    for power in range(GREATEST_POWER):
        powers_of_ten[power + 1] = TEN * powers_of_ten[power]
    for power in range(-LEAST_POWER):
        powers_of_ten[-power - 1] = powers_of_ten[-power] / TEN


fill_powers_of_ten()


def read_number(text: Bytes, length: u32, number: Floats) -> cython.bint:
    """Say whether the whole text is a number, and if so store it."""
    # Short whole numbers are exact, and taking them in one step saves branches on their sign and length.
    sign: u32 = text[0] == ord("-")
    count = count_digits(load64(text + sign))
    if count and length == sign + count:
        number[0] = float_from(bits_of(digits_value(load64(text + sign), count)) | sign << 31)
        return True
    # VW rounds a number that touches a bar correctly, and others by its quicker reader.
    if text[length] != ord("|") and read_plain(text, length, number):
        return True
    return read_unusual(text, length, number)


def read_unusual(text: Bytes, length: u32, number: Floats) -> cython.bint:
    if load32(text) & THREE_BYTES == UNICODE_MINUS and length > 3 and is_digit(text[3]):
        is_number = read_number(text + 3, length - 3, number)
        number[0] = -number[0]
        return is_number
    if not begins_like_number(text, length):
        return False
    end = cython.declare(cython.p_char)
    number[0] = strtof(cython.cast(cython.p_char, text), cython.address(end))
    return cython.cast(Bytes, end) == text + length


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def read_plain(text: Bytes, length: u32, number: Floats) -> cython.bint:
    """Read `-12.5e-3` digit by digit in float32. Decline what that would get wrong."""
    is_negative: cython.bint = text[0] == ord("-")
    at = text + is_negative
    mantissa: f32 = 0
    power: i32 = 0
    has_digits = is_digit(at[0])
    while is_digit(at[0]):
        mantissa = TEN * mantissa + cython.cast(f32, at[0]) - ZERO_CHARACTER
        at += 1
    if at[0] == ord("."):
        at += 1
        has_digits |= is_digit(at[0])
        if mantissa < TEN:
            # Up to seven digits are exact in float32, so these can be taken in one step.
            count = min(count_digits(load64(at)), EXACT_DECIMALS)
            mantissa = mantissa * powers_of_ten[count] + cython.cast(f32, digits_value(load64(at), count))
            power -= count
            at += count
        while is_digit(at[0]):
            mantissa = TEN * mantissa + cython.cast(f32, at[0] - ord("0"))
            power -= 1
            at += 1
        if power < -MOST_DECIMALS:
            return False
    if at[0] in b"eE":
        sign: i32 = -1 if at[1] == ord("-") else 1
        at += 2 if sign < 0 else 1
        has_digits &= is_digit(at[0])
        exponent: i32 = 0
        while is_digit(at[0]) and exponent < HUGE_EXPONENT:
            exponent = 10 * exponent + at[0] - ord("0")
            at += 1
        power += sign * exponent
    if at != text + length or not has_digits or not LEAST_POWER <= power <= GREATEST_POWER:
        return False
    size = mantissa * powers_of_ten[power]
    number[0] = -size if is_negative else size
    return size <= FLT_MAX


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def count_digits(eight_bytes: u64) -> i32:
    """Count the digits with which eight bytes begin, up to seven."""
    values: u64 = eight_bytes ^ in_every_byte(ord("0"))
    others: u64 = (values | values + in_every_byte(0x80 - 10)) & in_every_byte(0x80)
    return trailing_zeros(others | in_every_byte(1) << 56) // 8


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def digits_value(eight_bytes: u64, count: i32) -> i32:
    """Read the first few bytes as a number: pad with leading zeros, then join neighbours three times."""
    digits: u64 = (eight_bytes & in_every_byte(0x0F)) << 8 << 56 - 8 * count
    pairs: u64 = digits * 10 + (digits >> 8) & EVERY_OTHER_BYTE
    fours: u64 = pairs * 100 + (pairs >> 16)
    return (fours & 0xFFFF) * 10000 + (fours >> 32 & 0xFFFF)


def begins_like_number(text: Bytes, length: u32) -> cython.bint:
    """Say whether C would read a number from the start of this text."""
    if length == 0:
        return False
    has_sign: u32 = text[0] in b"+-" and length > 1
    first: u8 = text[has_sign]
    if is_digit(first) or (first == ord(".") and is_digit(text[has_sign + 1])):
        return True
    start: u32 = load32(text + has_sign) & THREE_BYTES | LOWER_CASE
    return length >= has_sign + 3 and start in (INF, NAN)


def resembles_number(text: Bytes, length: u32) -> cython.bint:
    """Say whether VW would have read a number from this text. It reads `-`, `.` and `e5` as 0."""
    for i in range(length):
        if text[i] not in b"-.eE0123456789":
            return begins_like_number(text, length)
    return True


def has_grouped_digits(text: Bytes, length: u32) -> cython.bint:
    """Recognise `1,5`, `1,234.5` and `1 234` with a no-break space: numbers that have two readings."""
    at: u32 = text[0] in b"+-"
    is_grouped: cython.bint = False
    while at < length and is_digit(text[at]):
        while is_digit(text[at]):
            at += 1
        if at >= length:
            return is_grouped
        if text[at] in b"eE":
            return is_grouped and text[at + 1] in b"+-" and is_digit(text[length - 1])
        separator: u32 = 1 if text[at] in b",." else wide_space_length(text + at)
        is_grouped |= text[at] != ord(".")
        at += separator if separator else length
    return False


def wide_space_length(text: Bytes) -> u32:
    """Give the length of the no-break space that starts the text, or 0."""
    if load32(text) & TWO_BYTES == NO_BREAK_SPACE:
        return 2
    return 3 if load32(text) & THREE_BYTES == NARROW_NO_BREAK_SPACE else 0
