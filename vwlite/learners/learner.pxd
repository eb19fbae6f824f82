from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.core.printer cimport Printer
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Scores, Target, Targets

cdef class Learner:
    cdef readonly bint predicts_first

    cdef Fallible predict(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible update(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible predict_all(self, Example example, u32 first, u32 count, Scores scores) except -1 nogil
    cdef Fallible learn_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores) except -1 nogil
    cdef Fallible update_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores) except -1 nogil
    cdef f32 loss_of(self, Scores score, f32 label) noexcept nogil
    cdef Fallible print_raw(self, Scores score, Printer printer) except -1 nogil
    cdef Fallible print_extra(self, Printer printer) except -1 nogil
