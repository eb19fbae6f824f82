from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Doubles, Fallible, f32, u32
from vwlite.features.example cimport Example
from vwlite.learners.optimizer cimport Optimizer
from vwlite.learners.scores cimport Scores, Target, Targets
from vwlite.learners.sgd_rule cimport Rule, Steps
from vwlite.learners.shared cimport Clock

cdef class Sgd(Optimizer):
    cdef Rule rule
    cdef bint is_invariant, ignores_slope, settles_each_pass
    cdef f32 first_rate, decay, initial_t, sparse_l2, multiplier
    cdef Clock clock
    cdef Buffer total_memory
    cdef Doubles totals

    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible update(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible learn_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores) except -1 nogil
    cdef Fallible update_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores) except -1 nogil
    cdef Fallible step_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores, bint is_scored) except -1 nogil
    cdef inline Fallible step_run(self, Example example, u32 first, u32 count, Targets targets, Scores scores, bint is_scored) except -1 nogil
    cdef inline Fallible measure(self, Example example, u32 problem, u32 lanes, Steps step) except -1 nogil
    cdef inline f32 step_size(self, u32 problem, Target target, f32 prediction, Steps step, u32 lane) noexcept nogil
    cdef inline f32 normalizer(self, u32 problem, f32 weight, f32 norm) noexcept nogil
