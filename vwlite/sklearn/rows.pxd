cimport cython

from vwlite.core.batch cimport Batch
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Bytes, Fallible, Floats, Uints, u32, u64

@cython.final
cdef class MatrixRows:
    cdef object arrays
    cdef Bytes values, columns, starts
    cdef bint is_sparse, has_doubles, has_wide_columns
    cdef u64 row_count, column_count
    cdef u32 first, stride, skipped, mask

    cdef Fallible add_features(self, u64 number, Rows row, FeatureList features) except -1 nogil
    cdef inline u64 start_of(self, u64 number) noexcept nogil
    cdef inline void fetch_ahead(self, u64 number) noexcept nogil
    cdef inline void copy_values(self, u64 start, u32 count, Floats target) noexcept nogil
    cdef inline void copy_columns(self, u64 start, u32 count, Uints target) noexcept nogil

@cython.final
cdef class RowLabels:
    cdef object arrays
    cdef Floats labels, weights
    cdef Bytes held_out, starts, classes
    cdef u64 row_count

    cdef inline void fetch_ahead(self, u64 number) noexcept nogil
    cdef Fallible label(self, u64 number, Rows row, Batch batch) except -1 nogil
