from vwlite.core.batch cimport Batch
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Group, Rows
from vwlite.core.machine cimport Fallible

cdef class Transform:
    cdef public bint drops_names
    cdef Batch batch

    cdef Fallible rewrite_row(self, Rows row, FeatureList source, FeatureList target) except -1 nogil
    cdef Fallible rewrite_group(self, Rows row, Group group, FeatureList source, FeatureList target) except -1 nogil
