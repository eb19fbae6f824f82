from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Group, Rows
from vwlite.core.machine cimport ByteMap, Fallible
from vwlite.features.transform cimport Transform

cdef class Redefine(Transform):
    cdef ByteMap key_of

cdef class MergeGroups(Transform):
    cdef ByteMap earliest
    cdef Buffer links

    cdef Fallible rewrite_row(self, Rows row, FeatureList source, FeatureList target) except -1 nogil

cdef class SelectGroups(Transform):
    cdef ByteMap is_kept

    cdef Fallible rewrite_group(self, Rows row, Group group, FeatureList source, FeatureList target) except -1 nogil
