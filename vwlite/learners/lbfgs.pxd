from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Fallible, u64
from vwlite.features.example cimport Example
from vwlite.learners.optimizer cimport Optimizer
from vwlite.learners.scores cimport Run

cdef class Lbfgs(Optimizer):
    cdef object settings
    cdef public bint measures_curvature
    cdef Buffer slots, totals

    cdef Fallible step_run(self, Example example, Run run, bint is_scored) except -1 nogil
    cdef u64 slot_of(self, u64 variable) noexcept
