from vwlite.core.cells cimport Sweeps
from vwlite.core.machine cimport Fallible, f32, u32, u64
from vwlite.core.table cimport WeightTable
from vwlite.features.example cimport Example
from vwlite.learners.learner cimport Learner
from vwlite.learners.penalty cimport LazyPenalty
from vwlite.learners.scores cimport Run, Scores, Target, Targets
from vwlite.learners.shared cimport Bounds
from vwlite.losses.loss cimport Loss

cdef class Optimizer(Learner):
    cdef WeightTable table
    cdef Loss loss
    cdef Bounds bounds
    cdef readonly LazyPenalty penalty
    cdef readonly f32 rate

    cdef Fallible predict(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible update(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible predict_all(self, Example example, u32 first, u32 count, Scores scores) except -1 nogil
    cdef Fallible learn_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores) except -1 nogil
    cdef Fallible update_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores) except -1 nogil
    cdef f32 loss_of(self, Scores score, f32 label) noexcept nogil
    cdef Fallible step_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores, bint is_scored) except -1 nogil
    cdef u32 longest_run(self, Targets targets, u32 count, bint is_scored) noexcept nogil
    cdef Fallible step_run(self, Example example, Run run, bint is_scored) except -1 nogil
    cdef inline Run run_of(self, u32 first, u32 most, Targets targets, Scores scores) noexcept nogil
    cdef Fallible score_run(self, Example example, Run run, bint prefetches, Sweeps sweep) except -1 nogil
    cdef Fallible score_one(self, Example example, u32 problem, Scores score, Sweeps sweep) except -1 nogil
    cdef inline Fallible score_lanes(self, Example example, Run run, bint prefetches, Sweeps sweep) except -1 nogil
    cdef inline Fallible aim(self, Example example, u64 window, u32 problem, bint writes, Sweeps sweep) except -1 nogil
