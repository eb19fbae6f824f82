cimport cython

from vwlite.core.machine cimport f32, f64
from vwlite.core.table cimport WeightTable

@cython.final
cdef class LazyPenalty:
    cdef f32 l1, l2
    cdef public f64 threshold, factor
    cdef readonly bint has_flipped
    cdef WeightTable table

    cdef bint is_active(self) noexcept nogil
    cdef f32 charge(self, f32 step, f32 slope) noexcept nogil
    cdef bint is_due(self) noexcept nogil
    cdef f32 effective(self, f32 weight) noexcept nogil
    cdef void settle(self) noexcept nogil
