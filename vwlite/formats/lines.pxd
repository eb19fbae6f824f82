cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Fallible, u32, u64
from vwlite.formats.pieces cimport Text, Texts

cdef bint is_blank(Text text) noexcept nogil

@cython.final
cdef class Lines:
    cdef Texts items
    cdef u32 count
    cdef Buffer memory

    cdef Fallible find(self, Buffer chunk, u64 start) except -1 nogil
    cdef u64 end_of(self, u32 line, Buffer chunk) noexcept nogil
