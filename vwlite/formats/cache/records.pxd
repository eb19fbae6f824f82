cimport cython

from vwlite.core.batch cimport Batch
from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Rows, Spans
from vwlite.core.machine cimport Bytes, Fallible, i64, u32, u64

cdef Fallible write_row(Batch batch, Rows row, bint is_screened, Buffer target) except -1 nogil
cdef Fallible write_example(Batch batch, Rows row, Buffer target) except -1 nogil

@cython.final
cdef class RecordReader:
    cdef bint keeps_names
    cdef u32 mask
    cdef Bytes at, end

    cdef Fallible read_row(self, Batch batch) except -1 nogil
    cdef Fallible read_features(self, Rows row, FeatureList features, bint has_names) except -1 nogil
    cdef Fallible read_name(self, u32 feature, FeatureList features) except -1 nogil
    cdef Fallible read_string(self, Batch batch, Spans place) except -1 nogil
    cdef inline i64 read_count(self, u64 most) except -1 nogil
    cdef inline Bytes take(self, u64 count) except NULL nogil
    cdef Fallible fail(self) except -1 nogil
