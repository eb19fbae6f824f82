cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.interning cimport NumberIndex
from vwlite.core.machine cimport Fallible, Floats, Uints, u32, u64

@cython.final
cdef class SparseCells:
    cdef NumberIndex index
    cdef Buffer memory, keys
    cdef u64 cell_bytes
    cdef u32 group, key_shift, member_shift, key_mask, member_mask

    cdef u64 count(self) noexcept nogil
    cdef Floats stored(self, u64 position) noexcept nogil
    cdef u64 number_of(self, u64 position) noexcept nogil
    cdef Floats cell(self, u64 number) except NULL nogil
    cdef Fallible rank_groups(self, Uints keys, u64 count, u32 mask, bint adds, Uints ranks) except -1 nogil
    cdef Fallible rank_cells(self, Uints numbers, u64 count, bint adds, Uints ranks) except -1 nogil
    cdef Fallible grow(self) except -1 nogil
