from vwlite.core.cells cimport Sweeps
from vwlite.core.machine cimport Floats, u32
from vwlite.learners.ftrl_rule cimport FtrlRule
from vwlite.learners.stepwise cimport Stepwise

cdef class Ftrl(Stepwise):
    cdef FtrlRule rule

    cdef void visit(self, Sweeps sweep, u32 count, Floats slopes) noexcept nogil
