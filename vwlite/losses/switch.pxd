from vwlite.core.machine cimport f32
from vwlite.losses.loss cimport Loss

cdef class LossSwitch(Loss):
    cdef Loss chosen, squared
    cdef bint is_squared

    cdef f32 value(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 slope(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 squared_slope(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 invariant_step(self, f32 prediction, f32 label, f32 rate, f32 sensitivity) noexcept nogil
    cdef f32 plain_step(self, f32 prediction, f32 label, f32 rate) noexcept nogil
