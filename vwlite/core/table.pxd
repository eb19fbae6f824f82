cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.cells cimport Sweeps
from vwlite.core.layout cimport Window, Windows
from vwlite.core.machine cimport Fallible, Floats, Uints, u32, u64
from vwlite.core.pages cimport Pages
from vwlite.core.sparse_cells cimport SparseCells

@cython.final
cdef class WeightTable:
    cdef readonly u32 bits, problems, lanes, planes
    cdef readonly u64 slots, rows, row_width, cells
    cdef u32 row_shift, cell_shift, plane_shift
    cdef readonly bint is_sparse
    cdef Floats data
    cdef Pages dense_memory
    cdef SparseCells sparse
    cdef bint has_whole_rows, has_made_rows
    cdef Buffer places, ranks
    cdef Uints foreseen

    cdef Fallible foresee(self, Uints indices, u64 count, bint writes) except -1 nogil
    cdef Fallible make_cells(self, Uints numbers, u64 count) except -1 nogil
    cdef bint can_be_shared(self) noexcept nogil
    cdef Fallible locate(self, Windows window, u32 problem, bint holds_slots, bint writes, Sweeps sweep) except -1 nogil
    cdef inline bint locate_foreseen(self, Window window, u32 problem, Sweeps sweep) noexcept nogil
    cdef inline void aim(self, Windows window, u32 problem, u64 cells_apart, Sweeps sweep) noexcept nogil
    cdef Fallible look_up(self, Windows window, u32 problem, bint holds_slots, bint writes, Sweeps sweep) except -1 nogil
    cdef Floats memory(self) noexcept nogil
    cdef Floats cell(self, u64 number) except NULL nogil
    cdef Floats slot(self, u64 slot) except NULL nogil
    cdef u64 stored_cells(self) noexcept nogil
    cdef Floats stored(self, u64 position) noexcept nogil
    cdef u64 number_of(self, u64 position) noexcept nogil
    cdef u64 cell_number(self, u64 slot) noexcept nogil
    cdef u64 first_slot(self, u64 number) noexcept nogil
