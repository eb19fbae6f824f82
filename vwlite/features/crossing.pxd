cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Groups, SpanPerGroup
from vwlite.core.machine cimport ByteMap, Bytes, Fallible, f64, i64, u32, u64

@cython.final
cdef class Crossing:
    cdef bint permutes
    cdef bint skips_some_linear
    cdef ByteMap skips_linear
    cdef SpanPerGroup span_of
    cdef ByteMap loaded_keys
    cdef u32 loaded_count
    cdef ByteMap position
    cdef Bytes term, terms_end
    cdef bint is_within_term

    cdef i64 begin(self, Groups groups, u32 count, Buffer terms, FeatureList source, FeatureList target) except -1 nogil
    cdef bint is_finished(self) noexcept nogil
    cdef f64 total(self) noexcept nogil
    cdef Fallible fill(self, u64 room, FeatureList source, FeatureList target) except -1 nogil
    cdef inline u64 fill_pairs(self, u64 room, FeatureList source, FeatureList target) noexcept nogil
    cdef bint reset_from(self, u32 depth) noexcept nogil
    cdef bint advance(self) noexcept nogil
    cdef Fallible add_run(self, u32 count, FeatureList source, FeatureList target) except -1 nogil
