"""Growable memory that can be filled without the GIL."""

from collections.abc import Callable

import cython
from cython.cimports.cpython.buffer import PyBUF_WRITE
from cython.cimports.cpython.memoryview import PyMemoryView_FromMemory
from cython.cimports.libc.stdlib import free, realloc
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.vwlite.core.machine import Bytes, Fallible, u8, u64

# Loops that work a word or a vector at a time may touch this many bytes past the end.
PADDING = cython.declare(cython.const[u64], 128)


class Buffer:
    """Bytes that are reused from batch to batch. Growing it makes older pointers into it invalid."""

    data: Bytes
    size: u64
    capacity: u64

    def __cinit__(self) -> None:
        self.reserve(0)

    def __dealloc__(self) -> None:
        free(self.data)

    def reserve(self, extra: u64) -> Bytes:
        """Make room for more bytes, and point at where they would go."""
        needed = self.size + extra + PADDING
        if needed > self.capacity:
            capacity = max(needed, self.capacity + self.capacity // 2)
            data = cython.cast(Bytes, realloc(self.data, capacity))
            if not data:
                with cython.gil:
                    raise MemoryError
            self.data = data
            self.capacity = capacity
        return self.data + self.size

    def claim(self, count: u64) -> Bytes:
        """Add bytes for the caller to fill."""
        start = self.reserve(count)
        self.size += count
        return start

    def zeroed(self, size: u64) -> Bytes:
        """Replace the content with zeros."""
        self.size = 0
        memset(self.claim(size), 0, size)
        return self.data

    def append(self, source: Bytes, count: u64) -> Fallible:
        memcpy(self.claim(count), source, count)

    def push(self, byte: u8) -> Fallible:
        self.claim(1)[0] = byte

    def extend(self, content: bytes) -> None:
        self.append(cython.cast(Bytes, content), len(content))

    def read_from(self, read_into: Callable[[memoryview], int | None], most: u64) -> int:
        """Append what one call of a stream's `readinto` gives, and say how much that was."""
        room = PyMemoryView_FromMemory(cython.cast(cython.p_char, self.reserve(most)), most, PyBUF_WRITE)
        count = read_into(room) or 0
        self.size += count
        return count

    def view(self) -> memoryview:
        """The content, uncopied. Use it before the buffer next grows."""
        return PyMemoryView_FromMemory(cython.cast(cython.p_char, self.data), self.size, PyBUF_WRITE)
