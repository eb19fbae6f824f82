cimport cython

from vwlite.core.layout cimport Spans
from vwlite.core.machine cimport Bytes, Uints, u32

cdef u32 murmur(Bytes text, u32 length, u32 seed) noexcept nogil

@cython.final
cdef class NameHasher:
    cdef bint reads_numbers
    cdef readonly u32 mask
    cdef u32 seed
    cdef u32 default_namespace

    cdef u32 hash(self, Bytes text, u32 length, u32 seed) noexcept nogil
    cdef void hash_words(self, Bytes text, Spans words, Uints indices, u32 count) noexcept nogil
    cdef inline void hash_block(self, Bytes text, Spans words, Uints indices, u32 count) noexcept nogil
