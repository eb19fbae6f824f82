"""Find every byte that can end a name, many bytes at a time.

With the ends known in advance, the parser never branches on the length of a word, which it could
not predict. The idea is the first stage of simdjson (Langdale and Lemire, 2019).
"""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import ByteMap, Bytes, Fallible, Uints, load64, u32, u64
from cython.cimports.vwlite.formats.text.constants import in_every_byte

EIGHT = cython.declare(cython.const[u32], 8)
# As many bytes as the flags' array holds.
STRETCH = cython.declare(cython.const[u32], 1024)
# Multiplying by this moves the lowest bits of eight bytes into the top byte.
GATHER_BITS = cython.declare(cython.const[u64], 0x0102040810204080)

# For each pattern of eight flags, the places of those that are set, in four bits each.
places_of = cython.declare(ByteMap)


def fill_places() -> None:
    for pattern in range(256):
        for place in range(7, -1, -1):
            if pattern >> place & 1:
                places_of[pattern] = places_of[pattern] << 4 | place


fill_places()


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def write_positions(flags: u64, origin: u32, target: Uints) -> Uints:
    """Write eight positions as one vector, and move on past those that are real."""
    places = places_of[flags * GATHER_BITS >> 56]
    for lane in range(EIGHT):
        target[lane] = origin + (places >> 4 * lane & 15)
    count: u64 = flags * in_every_byte(1) >> 56
    return target + count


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
        for i in range(0, length, 16):
            target = write_positions(load64(flags + i), start + i, target)
            target = write_positions(load64(flags + i + EIGHT), start + i + EIGHT, target)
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
