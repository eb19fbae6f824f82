"""The lines of a chunk, for formats that are parsed a line at a time."""

import cython
from cython.cimports.libc.string import memchr
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Bytes, Fallible, u8, u32, u64
from cython.cimports.vwlite.formats.pieces import Text, Texts, begins_with

BYTE_ORDER_MARK_LENGTH = cython.declare(cython.const[u32], 3)


class Lines:
    """Each line lacks its end, which is LF, CRLF or CR, and any byte order mark."""

    items: Texts
    count: u32
    memory: Buffer

    def __cinit__(self) -> None:
        self.memory = Buffer()

    def find(self, chunk: Buffer, start: u64) -> Fallible:
        """List the whole lines from `start` on."""
        at: Bytes = chunk.data + start
        end: Bytes = chunk.data + chunk.size
        # Each is searched for only once it has been passed, since most files lack one of the two.
        next_lf, next_cr = next_byte(at, end, ord("\n")), next_byte(at, end, ord("\r"))
        self.count = self.memory.size = 0
        while next_lf < end or next_cr < end:
            stop = next_lf if next_lf < next_cr else next_cr
            line = Text(start=at, length=stop - at)
            if begins_with(line, b"\xef\xbb\xbf"):
                line = Text(start=at + BYTE_ORDER_MARK_LENGTH, length=line.length - BYTE_ORDER_MARK_LENGTH)
            cython.cast(Texts, self.memory.claim(cython.sizeof(Text)))[0] = line
            self.count += 1
            at = stop + 1 + (next_lf == stop + 1 and next_lf < end)
            next_lf = next_byte(at, end, ord("\n")) if next_lf < at else next_lf
            next_cr = next_byte(at, end, ord("\r")) if next_cr < at else next_cr
        self.items = cython.cast(Texts, self.memory.data)

    def end_of(self, line: u32, chunk: Buffer) -> u64:
        """Give the position in the chunk at which the next line starts."""
        end: u64 = self.items[line].start + self.items[line].length - chunk.data
        is_crlf: cython.bint = (
            end + 1 < chunk.size and chunk.data[end] == ord("\r") and chunk.data[end + 1] == ord("\n")
        )
        return end + 1 + is_crlf


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def next_byte(start: Bytes, end: Bytes, byte: u8) -> Bytes:
    found = cython.cast(Bytes, memchr(start, byte, end - start))
    return found if found else end


def is_blank(text: Text) -> cython.bint:
    at: u32 = 0
    while at < text.length and text.start[at] <= ord(" "):
        at += 1
    return at == text.length
