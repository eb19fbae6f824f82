from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport KeyedItems, Rows
from vwlite.core.machine cimport Fallible, u32
from vwlite.features.transform cimport Transform

cdef class IntoColumns(Transform):
    cdef u32 bits
    cdef bint normalises
    cdef Buffer item_memory, place_memory

    cdef Fallible rewrite_row(self, Rows row, FeatureList source, FeatureList target) except -1 nogil
    cdef KeyedItems sort(self, KeyedItems items, u32 count) except NULL nogil
