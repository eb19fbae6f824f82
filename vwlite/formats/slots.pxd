from vwlite.core.machine cimport Fallible, u32
from vwlite.core.sorting cimport Sorter
from vwlite.core.table cimport WeightTable

cdef Fallible find_used_slots(WeightTable table, u32 planes, u32 turn, Sorter slots) except -1 nogil
