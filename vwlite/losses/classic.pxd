from vwlite.core.machine cimport f32
from vwlite.losses.loss cimport Loss

cdef class Classic(Loss):
    cdef f32 value(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 slope(self, f32 prediction, f32 label) noexcept nogil
