from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Group, Rows, SpanPerGroup
from vwlite.core.machine cimport Fallible, Uints, u32
from vwlite.features.transform cimport Transform

cdef class Ngrams(Transform):
    cdef SpanPerGroup patterns_of
    cdef Buffer patterns
    cdef u32 row_start

    cdef Fallible rewrite_row(self, Rows row, FeatureList source, FeatureList target) except -1 nogil
    cdef Fallible rewrite_group(self, Rows row, Group group, FeatureList source, FeatureList target) except -1 nogil
    cdef Fallible add_grams(self, Uints pattern, u32 start, u32 count, FeatureList source, FeatureList target) except -1 nogil
