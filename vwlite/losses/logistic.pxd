from vwlite.core.machine cimport f32, u32
from vwlite.losses.loss cimport Loss
from vwlite.losses.moves cimport Moves

cdef class Logistic(Loss):
    cdef f32 negative, positive

    cdef f32 value(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 slope(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 squared_slope(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 invariant_step(self, f32 prediction, f32 label, f32 rate, f32 sensitivity) noexcept nogil
    cdef void invariant_steps(self, Moves moves, u32 count) noexcept nogil
    cdef f32 plain_step(self, f32 prediction, f32 label, f32 rate) noexcept nogil
    cdef bint is_positive(self, f32 prediction, f32 label) noexcept nogil
    cdef bint accepts(self, f32 label) noexcept nogil
    cdef inline f32 step(self, f32 prediction, f32 label, f32 rate, f32 sensitivity) noexcept nogil
    cdef inline f32 positive_share(self, f32 label) noexcept nogil
