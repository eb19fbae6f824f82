from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Scores, Target
from vwlite.reductions.reduction cimport Reduction

cdef class Binary(Reduction):
    cdef Fallible predict(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef f32 loss_of(self, Scores score, f32 label) noexcept nogil
