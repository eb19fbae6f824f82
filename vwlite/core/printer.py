"""Numbers as VW prints them, several times faster than `printf`."""

import cython
from cython.cimports.libc.math import rint
from cython.cimports.libc.stdio import snprintf
from cython.cimports.libc.string import strlen
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import OK, Bytes, Fallible, Literal, bits_of, f32, f64, i64, u32, u64

LONGEST_NUMBER = cython.declare(cython.const[u32], 64)
MILLION = cython.declare(cython.const[f64], 1e6)
# Below this, a number's millionths fit in 64 bits.
LARGEST_QUICK = cython.declare(cython.const[f64], 1e12)
SMALLEST_WITHOUT_EXPONENT = cython.declare(cython.const[f64], 1e-4)
SIX_DIGITS_START = cython.declare(cython.const[f64], 1e5)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def has_minus(number: f32) -> cython.bint:
    """Say whether the sign bit is set, as it is in -0 too."""
    return bits_of(number) >> 31


class Printer(Buffer):
    """A buffer of text.

    A float32 times a power of ten up to 10^12 is exact in a double, so rounding that product
    gives the same digits as `printf`.
    """

    def text(self, text: Literal) -> Fallible:
        self.append(cython.cast(Bytes, text), strlen(text))

    def whole(self, number: i64) -> Fallible:
        self.decimal(number < 0, -number if number < 0 else number, 0)

    def fixed(self, number: f32) -> Fallible:
        """Print as `%f` does."""
        size: f64 = abs(number)
        if not size < LARGEST_QUICK:
            return self.unusual(b"%f", number)
        return self.decimal(has_minus(number), cython.cast(u64, rint(size * MILLION)), 6)

    def score(self, number: f32) -> Fallible:
        """Print a prediction: no decimals if it is whole, and otherwise six."""
        if number != rint(number):
            return self.fixed(number)
        if not abs(number) < LARGEST_QUICK:
            return self.unusual(b"%.0f", number)
        return self.decimal(has_minus(number), cython.cast(u64, abs(number)), 0)

    def general(self, number: f32) -> Fallible:
        """Print as `%g` does."""
        size: f64 = abs(number)
        if size == 0:
            return self.decimal(has_minus(number), 0, 0)
        if not SMALLEST_WITHOUT_EXPONENT <= size < MILLION - 1:
            return self.unusual(b"%g", number)
        decimals: u32 = 0
        while size < SIX_DIGITS_START:
            size *= 10
            decimals += 1
        digits = cython.cast(u64, rint(size))
        while decimals and digits % 10 == 0:
            digits //= 10
            decimals -= 1
        return self.decimal(number < 0, digits, decimals)

    def decimal(self, is_negative: cython.bint, digits: u64, decimals: u32) -> Fallible:
        """Print `digits` with a point before the last `decimals` of them."""
        count: u32 = 1
        rest = digits
        while rest >= 10:
            rest //= 10
            count += 1
        count = max(count, decimals + 1)
        length: u32 = is_negative + count + (decimals > 0)
        start = self.claim(length)
        start[0] = ord("-")
        for place in range(count):
            length -= 1
            start[length] = ord("0") + digits % 10
            digits //= 10
            if place + 1 == decimals:
                length -= 1
                start[length] = ord(".")
        return OK

    def unusual(self, pattern: Literal, number: f64) -> Fallible:
        target = cython.cast(cython.p_char, self.reserve(LONGEST_NUMBER))
        self.size += snprintf(target, LONGEST_NUMBER, pattern, number)

    def take(self) -> str:
        """Empty the buffer into a string."""
        taken = str(self.view(), errors="replace")
        self.size = 0
        return taken
