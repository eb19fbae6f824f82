cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Groups, Names, Span
from vwlite.core.machine cimport Fallible, Floats, Uints, f32, u32, u64
from vwlite.core.printer cimport Printer

@cython.final
cdef class FeatureList:
    cdef Uints indices
    cdef Floats values
    cdef Names names
    cdef Groups groups
    cdef readonly u32 count
    cdef u32 group_count
    cdef u64 capacity, group_capacity
    cdef readonly bint is_named
    cdef bint has_only_ones
    cdef Printer text
    cdef Buffer index_memory, value_memory, name_memory, group_memory

    cdef Fallible clear(self, bint is_named) except -1 nogil
    cdef Fallible reserve(self, u64 features) except -1 nogil
    cdef Fallible reserve_groups(self, u64 groups) except -1 nogil
    cdef Fallible add(self, u32 index, f32 value) except -1 nogil
    cdef Fallible copy(self, FeatureList source, u32 start, u32 count) except -1 nogil
    cdef Fallible close_group(self, u32 key, u32 start) except -1 nogil
    cdef Fallible quote(self, FeatureList source, Span piece) except -1 nogil
    cdef Fallible close_name(self, u32 feature, u64 start) except -1 nogil
    cdef Fallible check_text(self) except -1 nogil
