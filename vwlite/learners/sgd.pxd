from vwlite.core.buffer cimport Buffer
from vwlite.core.cells cimport Sweeps
from vwlite.core.machine cimport Doubles, Fallible, f32, u32
from vwlite.features.example cimport Example
from vwlite.learners.optimizer cimport Optimizer
from vwlite.learners.scores cimport Run, Scores, Target, Targets
from vwlite.learners.sgd_rule cimport Rule, Steps
from vwlite.learners.shared cimport Clock

cdef class Sgd(Optimizer):
    cdef Rule rule
    cdef bint is_invariant, ignores_slope, settles_each_pass
    cdef f32 first_rate, decay, initial_t, sparse_l2, last_normalizer
    cdef Clock clock
    cdef Buffer total_memory
    cdef Doubles totals

    cdef u32 longest_run(self, Targets targets, u32 count, bint is_scored) noexcept nogil
    cdef Fallible step_run(self, Example example, Run run, bint is_scored) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible step_one(self, Example example, u32 problem, Target target, Scores score, bint is_scored) except -1 nogil
    cdef inline Fallible take_steps(self, Example example, Run run, bint is_scored) except -1 nogil
    cdef inline bint find_slopes(self, Run run, bint is_scored, Steps step) noexcept nogil
    cdef inline bint find_sizes(self, Run run, bint is_penalised, Steps step) noexcept nogil
    cdef inline Fallible measure(self, Example example, Run run, Sweeps sweep, Steps step) except -1 nogil
    cdef inline bint follows_clock(self) noexcept nogil
    cdef inline f32 rate_at(self, f32 weight) noexcept nogil
    cdef inline f32 step_size(self, f32 prediction, f32 label, f32 rate, f32 sensitivity) noexcept nogil
    cdef inline f32 normalizer(self, u32 problem, f32 weight, f32 norm) noexcept nogil
