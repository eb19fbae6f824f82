from vwlite.core.layout cimport KeyedItems
from vwlite.core.machine cimport Uints, u32, u64
from vwlite.core.sorting cimport Sorter
from vwlite.core.table cimport WeightTable

cdef Uints finish_block(Uints head, Uints end, u32 floats, u32 lanes) except NULL nogil

cdef class Packer:
    cdef WeightTable table
    cdef u32 floats
    cdef u64 cells_per_block, next_start, end
    cdef Sorter sorter
    cdef KeyedItems order
