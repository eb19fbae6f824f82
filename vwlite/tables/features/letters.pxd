cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.interning cimport NumberIndex
from vwlite.core.layout cimport Spans
from vwlite.core.machine cimport Bytes, Fallible, Uints, u32, u64

@cython.final
cdef class Letters:
    cdef u32 count
    cdef Uints starts
    cdef Bytes kinds
    cdef Buffer start_memory, kind_memory, entries, word_memory
    cdef NumberIndex known

    cdef void clear(self) noexcept nogil
    cdef Fallible add(self, Bytes cell, u32 length, Buffer text) except -1 nogil
    cdef inline u64 entry_of(self, u32 sequence) except 0 nogil
    cdef Fallible find_words(self, u32 first) except -1 nogil
    cdef Spans words(self) noexcept nogil
    cdef u32 word_count(self) noexcept nogil
