from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, Floats, f32, u32
from vwlite.core.printer cimport Printer
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Targets
from vwlite.reductions.answer cimport Answers
from vwlite.reductions.classes cimport LogLoss
from vwlite.reductions.members cimport Members
from vwlite.reductions.multiclass cimport Multiclass

cdef class OneAgainstAll(Multiclass):
    cdef Members members
    cdef bint shows_scores
    cdef LogLoss log_loss
    cdef Buffer output_memory, order
    cdef Floats raw_scores, scores, shown
    cdef u32 subsample, cursor

    cdef Fallible choose(self, Example example) except -1 nogil
    cdef Fallible learn(self, Example example, u32 truth, f32 weight) except -1 nogil
    cdef Fallible learn_from_some(self, Example example, u32 truth, f32 weight) except -1 nogil
    cdef bint knows_targets(self, Rows row) noexcept nogil
    cdef void set_targets(self, Example example, u32 first, u32 count, Targets targets) noexcept nogil
    cdef Fallible print_prediction(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_raw(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_all(self, Floats numbers, Example example, Printer printer) except -1 nogil
    cdef Fallible answer(self, Example example, Answers answer, Buffer listed) except -1 nogil
