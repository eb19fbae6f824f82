from vwlite.core.cells cimport Sweeps
from vwlite.core.machine cimport Fallible, Floats, f32, u32
from vwlite.features.example cimport Example
from vwlite.learners.optimizer cimport Optimizer
from vwlite.learners.scores cimport Run, Targets

cdef class Stepwise(Optimizer):
    cdef f32 alpha, beta

    cdef u32 longest_run(self, Targets targets, u32 count, bint is_scored) noexcept nogil
    cdef Fallible step_run(self, Example example, Run run, bint is_scored) except -1 nogil
    cdef Fallible score_to_learn(self, Example example, Run run, bint is_scored) except -1 nogil
    cdef void visit(self, Sweeps sweep, u32 count, Floats slopes) noexcept nogil
