from vwlite.core.machine cimport Fallible, f32
from vwlite.core.printer cimport Printer
from vwlite.learners.learner cimport Learner
from vwlite.learners.scores cimport Scores

cdef class Reduction(Learner):
    cdef Learner base

    cdef f32 loss_of(self, Scores score, f32 label) noexcept nogil
    cdef Fallible print_raw(self, Scores score, Printer printer) except -1 nogil
    cdef Fallible print_extra(self, Printer printer) except -1 nogil
