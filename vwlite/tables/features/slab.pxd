cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Bytes, Doubles, f64, u32, u64

@cython.final
cdef class Slab:
    cdef readonly u32 rows, texts, categories, numbers
    cdef Buffer bounds, content, values, origins

    cdef Bytes cell(self, u32 column, u32 row) noexcept nogil
    cdef u32 length(self, u32 column, u32 row) noexcept nogil
    cdef Doubles numbers_of(self, u32 row) noexcept nogil
    cdef f64 origin(self, u32 column) noexcept nogil
    cdef u64 start(self, u32 column, u32 row) noexcept nogil
