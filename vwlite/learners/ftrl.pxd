from vwlite.core.cells cimport Sweeps
from vwlite.core.machine cimport Floats, f32, u32
from vwlite.learners.stepwise cimport Stepwise

cdef class Ftrl(Stepwise):
    cdef f32 l1, l2

    cdef void visit(self, Sweeps sweep, u32 count, Floats slopes) noexcept nogil
