from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.core.printer cimport Printer
from vwlite.core.random cimport Random
from vwlite.core.sorting cimport Sorter
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Scores, Target
from vwlite.reductions.members cimport Members
from vwlite.reductions.reduction cimport Reduction

cdef class Bootstrap(Reduction):
    cdef Members members
    cdef u32 members_at_once
    cdef Random random
    cdef Sorter votes

    cdef Fallible predict(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible combine(self, Scores score) except -1 nogil
    cdef Fallible count_votes(self, Scores score) except -1 nogil
    cdef f32 loss_of(self, Scores score, f32 label) noexcept nogil
    cdef Fallible print_raw(self, Scores score, Printer printer) except -1 nogil
    cdef Fallible print_extra(self, Printer printer) except -1 nogil
