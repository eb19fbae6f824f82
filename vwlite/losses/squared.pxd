from vwlite.core.machine cimport f32
from vwlite.losses.classic cimport Classic

cdef class Squared(Classic):
    cdef f32 invariant_step(self, f32 prediction, f32 label, f32 rate, f32 sensitivity) noexcept nogil
