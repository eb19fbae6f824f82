cimport cython

from vwlite.core.machine cimport f32, f64, u64
from vwlite.learners.scores cimport Range, Scores

@cython.final
cdef class Bounds:
    cdef readonly f32 low, high
    cdef bint low_is_fixed, high_is_fixed
    cdef readonly bint has_met_nan

    cdef void widen(self, f32 label) noexcept nogil
    cdef bint is_steady(self, f32 label) noexcept nogil
    cdef Range pin(self, Range pinned) noexcept nogil
    cdef void clip(self, f32 raw, Scores score) noexcept nogil

@cython.final
cdef class Clock:
    cdef public f64 seen, learned
    cdef public u64 records
