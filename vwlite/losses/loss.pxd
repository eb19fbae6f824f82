from vwlite.core.machine cimport f32, u32
from vwlite.losses.moves cimport Moves

cdef class Loss:
    cdef readonly bint is_for_classes
    cdef readonly str valid_labels
    cdef readonly f32 score_limit

    cdef f32 value(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 slope(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 invariant_step(self, f32 prediction, f32 label, f32 rate, f32 sensitivity) noexcept nogil
    cdef void invariant_steps(self, Moves moves, u32 count) noexcept nogil
    cdef bint is_positive(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 squared_slope(self, f32 prediction, f32 label) noexcept nogil
    cdef f32 plain_step(self, f32 prediction, f32 label, f32 rate) noexcept nogil
    cdef bint accepts(self, f32 label) noexcept nogil
    cdef f32 derivative(self, f32 prediction, f32 label) noexcept nogil
