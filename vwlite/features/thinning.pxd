from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Group, Rows
from vwlite.core.machine cimport ByteMap, Fallible, u32
from vwlite.core.sorting cimport Sorter
from vwlite.features.transform cimport Transform

cdef class Thin(Transform):
    cdef ByteMap limit
    cdef bint sorts_all
    cdef u32 mask
    cdef Sorter sorter

    cdef Fallible rewrite_group(self, Rows row, Group group, FeatureList source, FeatureList target) except -1 nogil
