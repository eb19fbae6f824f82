cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Costs, Fault, Rows, Span
from vwlite.core.machine cimport Bytes, Fallible, f32, i32, u32

@cython.final
cdef class Batch:
    cdef Rows rows
    cdef public u32 first, count
    cdef readonly FeatureList features
    cdef FeatureList spare
    cdef Buffer row_memory, class_memory, strings
    cdef readonly Buffer terms
    cdef public bint has_split_groups

    cdef Fallible clear(self, bint is_named) except -1 nogil
    cdef Rows add_row(self) except NULL nogil
    cdef Fallible add_class(self, Rows row, i32 label, f32 cost) except -1 nogil
    cdef Costs classes(self, Rows row) noexcept nogil
    cdef Span used_features(self) noexcept nogil
    cdef Fallible store(self, Bytes text, u32 length, Span* place) except -1 nogil
    cdef bytes string(self, Span place)
    cdef Fallible flag(self, Rows row, Fault fault, Bytes text, u32 length) except -1 nogil
