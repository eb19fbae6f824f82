cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport KeyedItems
from vwlite.core.machine cimport Fallible, f32, u32, u64

cdef u32 float_order(f32 value) noexcept nogil

@cython.final
cdef class Sorter:
    cdef u64 count
    cdef Buffer items, spare

    cdef void clear(self) noexcept nogil
    cdef Fallible add(self, u64 key, u64 item) except -1 nogil
    cdef KeyedItems sort(self) except NULL nogil
