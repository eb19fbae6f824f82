from vwlite.core.layout cimport KeyedItems
from vwlite.core.machine cimport u32, u64
from vwlite.core.sorting cimport Sorter
from vwlite.core.table cimport WeightTable

cdef class Packer:
    cdef WeightTable table
    cdef u32 floats
    cdef u64 cells_per_block, next_start, end
    cdef Sorter sorter
    cdef KeyedItems order
