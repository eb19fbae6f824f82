from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Span
from vwlite.core.machine cimport Bytes, Fallible

cdef Fallible name_in_full(FeatureList features, Bytes text, Span space, Span stem, Span value) except -1 nogil
cdef Fallible name_constant(FeatureList features) except -1 nogil
