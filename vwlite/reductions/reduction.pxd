from vwlite.core.machine cimport f32
from vwlite.learners.learner cimport Learner
from vwlite.learners.scores cimport Scores

cdef class Reduction(Learner):
    cdef Learner base

    cdef f32 loss_of(self, Scores score, f32 label) noexcept nogil
