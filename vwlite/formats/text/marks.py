"""Find every byte that can end a name, many bytes at a time.

With the ends known in advance, the parser never branches on the length of a word, which it could
not predict. The idea is the first stage of simdjson (Langdale and Lemire, 2019).
"""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import (
    ByteMap,
    Bytes,
    Fallible,
    Uints,
    count_ones,
    load64,
    trailing_zeros,
    u32,
    u64,
)

STRIDE = cython.declare(cython.const[u32], 64)
# As many bytes as the flags' array holds.
STRETCH = cython.declare(cython.const[u32], 1024)
# Multiplying by this moves the lowest bits of eight bytes into the top byte.
GATHER_BITS = cython.declare(cython.const[u64], 0x0102040810204080)
TOP_BIT = cython.declare(cython.const[u64], 0x8000000000000000)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def bitmap(flags: Bytes) -> u64:
    """Pack 64 flags of one byte each."""
    bits: u64 = 0
    for half in range(2):
        eights = flags + 32 * half
        packed: u64 = load64(eights) * GATHER_BITS >> 56
        packed |= load64(eights + 8) * GATHER_BITS >> 56 << 8
        packed |= load64(eights + 16) * GATHER_BITS >> 56 << 16
        packed |= load64(eights + 24) * GATHER_BITS >> 56 << 24
        bits |= packed << 32 * half
    return bits


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def write_two(bits: u64, origin: u32, target: Uints) -> u64:
    """Write the positions of the two lowest bits, or anything if there are fewer, and clear them."""
    target[0] = origin + trailing_zeros(bits | TOP_BIT)
    bits &= bits - 1
    target[1] = origin + trailing_zeros(bits | TOP_BIT)
    return bits & bits - 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def write_positions(bits: u64, origin: u32, target: Uints) -> Uints:
    """Write in runs of 14, since a run of fixed length costs less than a mispredicted end."""
    end = target + count_ones(bits)
    while True:
        bits = write_two(write_two(bits, origin, target), origin, target + 2)
        bits = write_two(write_two(bits, origin, target + 4), origin, target + 6)
        bits = write_two(write_two(bits, origin, target + 8), origin, target + 10)
        bits = write_two(bits, origin, target + 12)
        if not bits:
            return end
        target += 14


def find_marks(text: Bytes, start: u32, end: u32, marks: Buffer) -> Fallible:
    """List the position of each colon, bar, space and control character, as 32-bit numbers."""
    memory = cython.declare(ByteMap)
    flags = cython.cast(Bytes, memory)
    marks.size = 0
    i: cython.size_t
    while start < end:
        length: u32 = min(end - start, STRETCH)
        source = text + start
        for i in range(length):
            flags[i] = (source[i] <= ord(" ")) | (source[i] == ord(":")) | (source[i] == ord("|"))
        for i in range(length, STRETCH):
            flags[i] = 0
        first = cython.cast(Uints, marks.reserve(length * cython.sizeof(u32)))
        target = first
        for stride in range((length + STRIDE - 1) // STRIDE):
            target = write_positions(bitmap(flags + stride * STRIDE), start + stride * STRIDE, target)
        marks.size += (target - first) * cython.sizeof(u32)
        start += length


def end_of_last_line(chunk: Buffer, start: u64) -> int:
    """Say where the last whole line ends, if that is after `start`, or else give 0."""
    end = chunk.size
    while end > start and chunk.data[end - 1] not in b"\r\n":
        end -= 1
    return end if end > start else 0


def end_of_last_blank_line(chunk: Buffer, start: u64) -> int:
    """The same for the last line of nothing but white space that follows another line."""
    text = chunk.data
    end: u64 = 0  # of the line that is being read backwards, for as long as it is blank
    at = chunk.size
    while at > start:
        at -= 1
        if text[at] in b"\r\n":
            is_within_crlf: cython.bint = at + 2 == end and text[at] == ord("\r") and text[at + 1] == ord("\n")
            if end and not is_within_crlf:
                return end
            end = end or at + 1
        elif text[at] > ord(" "):
            end = 0
    return 0
