cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.interning cimport NumberIndex
from vwlite.core.machine cimport Fallible, i64, u32

@cython.final
cdef class FeatureVocabulary:
    cdef NumberIndex index
    cdef public bint has_overflowed
    cdef Buffer names, name_ends

    cdef Fallible number_all(self, FeatureList features, bint grows) except -1 nogil
    cdef inline i64 admit(self, FeatureList features, u32 feature, u32 key) except -1 nogil
    cdef inline u32 recall(self, u32 code) noexcept nogil
