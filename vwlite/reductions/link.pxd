from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Scores, Target, Targets
from vwlite.reductions.reduction cimport Reduction

cdef f32 sigmoid(f32 score) noexcept nogil

cdef class Link(Reduction):
    cdef u32 kind

    cdef f32 apply(self, f32 score) noexcept nogil
    cdef void apply_all(self, Scores scores, u32 count) noexcept nogil
    cdef Fallible predict(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible predict_all(self, Example example, u32 first, u32 count, Scores scores) except -1 nogil
    cdef Fallible learn_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores) except -1 nogil
    cdef Fallible update_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores) except -1 nogil
