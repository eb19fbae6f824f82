cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.cells cimport Sweeps
from vwlite.core.interning cimport NumberIndex
from vwlite.core.layout cimport Windows
from vwlite.core.machine cimport Fallible, Floats, Uints, i64, u32, u64
from vwlite.core.pages cimport Pages

@cython.final
cdef class WeightTable:
    cdef readonly u32 bits, problems, lanes, planes
    cdef readonly u64 slots, rows, row_width, cells
    cdef u32 row_shift, cell_shift, plane_shift
    cdef readonly bint is_sparse
    cdef Floats data
    cdef Pages dense_memory
    cdef NumberIndex index
    cdef Buffer sparse_memory, places, ranks
    cdef Uints ranked
    cdef bint has_all_ranked

    cdef Fallible foresee(self, Uints indices, u64 count, bint writes) except -1 nogil
    cdef Fallible make_cells(self, Uints numbers, u64 count) except -1 nogil
    cdef Fallible locate(self, Windows window, u32 problem, bint holds_slots, bint writes, Sweeps sweep) except -1 nogil
    cdef inline bint locate_by_ranks(self, Windows window, u32 problem, Sweeps sweep) noexcept nogil
    cdef inline void locate_in_blocks(self, Windows window, u32 problem, Sweeps sweep) noexcept nogil
    cdef Fallible look_up(self, Windows window, u32 problem, bint holds_slots, bint writes, Sweeps sweep) except -1 nogil
    cdef inline i64 place_of(self, u64 number, bint writes) except -1 nogil
    cdef Fallible add_cells(self) except -1 nogil
    cdef Floats cell(self, u64 number) except NULL nogil
    cdef Floats slot(self, u64 slot) except NULL nogil
    cdef u64 stored_cells(self) noexcept nogil
    cdef Floats stored(self, u64 position) noexcept nogil
    cdef u64 number_of(self, u64 position) noexcept nogil
    cdef u64 cell_number(self, u64 slot) noexcept nogil
    cdef u64 first_slot(self, u64 number) noexcept nogil
