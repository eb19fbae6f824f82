from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible
from vwlite.features.crossing cimport Crossing
from vwlite.features.transform cimport Transform

cdef class Interactions(Transform):
    cdef Crossing crossing
    cdef object typed, known_groups
    cdef bint leaves_duplicates, postpones_all, is_full
    cdef bytes terms

    cdef Fallible rewrite_row(self, Rows row, FeatureList source, FeatureList target) except -1 nogil
