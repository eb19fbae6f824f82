from vwlite.core.cells cimport Sweeps
from vwlite.core.machine cimport Fallible, Floats, u32
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Run
from vwlite.learners.stepwise cimport Stepwise

cdef class Pistol(Stepwise):
    cdef Fallible score_to_learn(self, Example example, Run run, bint is_scored) except -1 nogil
    cdef void visit(self, Sweeps sweep, u32 count, Floats slopes) noexcept nogil
