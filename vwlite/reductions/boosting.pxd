from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Fallible, Floats, f32, f64, u32
from vwlite.core.random cimport Random
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Scores, Target
from vwlite.learners.shared cimport Bounds
from vwlite.reductions.members cimport Members
from vwlite.reductions.reduction cimport Reduction

cdef class Boosting(Reduction):
    cdef Members members
    cdef Random random
    cdef Bounds bounds
    cdef bint is_majority, is_adaptive, is_penalised
    cdef f64 gamma, steps
    cdef Buffer memory, log_factorials
    cdef Floats alphas, shares

    cdef Fallible predict(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef f32 importance(self, u32 member, f32 margin) noexcept nogil
    cdef f32 credit(self, u32 member, f32 label, f32 margin) noexcept nogil
