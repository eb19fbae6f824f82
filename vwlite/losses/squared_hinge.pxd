from vwlite.core.machine cimport f32
from vwlite.losses.squared cimport Squared

cdef class SquaredHinge(Squared):
    cdef f32 value(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 slope(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 invariant_step(self, f32 prediction, f32 label, f32 rate, f32 sensitivity) noexcept nogil
    cdef bint is_positive(self, f32 prediction, f32 label) noexcept nogil
    cdef bint accepts(self, f32 label) noexcept nogil
