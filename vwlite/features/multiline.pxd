from vwlite.core.batch cimport Batch
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Rows, Span, SpanPerGroup
from vwlite.core.machine cimport Fallible
from vwlite.features.transform cimport Transform

cdef bint is_shared(Rows row, Batch batch) noexcept nogil

cdef class ShareFeatures(Transform):
    cdef Span shared
    cdef Rows end_of_example
    cdef SpanPerGroup unmerged

    cdef Fallible rewrite_row(self, Rows row, FeatureList source, FeatureList target) except -1 nogil
