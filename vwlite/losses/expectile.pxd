from vwlite.core.machine cimport f32
from vwlite.losses.squared cimport Squared

cdef class Expectile(Squared):
    cdef f32 q

    cdef f32 value(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 slope(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 squared_slope(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 invariant_step(self, f32 prediction, f32 label, f32 rate, f32 sensitivity) noexcept nogil
    cdef inline f32 share(self, f32 prediction, f32 label) noexcept nogil
