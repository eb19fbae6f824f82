from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Group, Rows
from vwlite.core.machine cimport Fallible, Floats, Uints, f32, u32
from vwlite.features.transform cimport Transform

cdef class Weighting(Transform):
    cdef bytes entry_memory, scale_memory
    cdef Uints entries
    cdef Floats scales
    cdef f32 cell_weight

    cdef Fallible rewrite_row(self, Rows row, FeatureList source, FeatureList target) except -1 nogil
    cdef f32 add_known(self, Group group, FeatureList source, FeatureList target) noexcept nogil
    cdef Fallible add_number(self, u32 column, f32 number, FeatureList target) except -1 nogil
