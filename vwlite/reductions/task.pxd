from vwlite.core.batch cimport Batch
from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.core.printer cimport Printer
from vwlite.features.example cimport Example
from vwlite.learners.learner cimport Learner
from vwlite.learners.scores cimport Targets
from vwlite.reductions.answer cimport Answers

cdef class Task:
    cdef Learner base
    cdef f32 weight, loss
    cdef bint trains, sums_labels, stops_clock, predicts_first
    cdef Printer words

    cdef Fallible admit(self, Rows row, Batch batch) except -1 nogil
    cdef Fallible refuse(self, f32 label, Rows row, Batch batch) except -1 nogil
    cdef Fallible process(self, Example example, bint learns) except -1 nogil
    cdef bint knows_targets(self, Rows row) noexcept nogil
    cdef void set_targets(self, Example example, u32 first, u32 count, Targets targets) noexcept nogil
    cdef Fallible print_prediction(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_raw(self, Example example, Printer printer) except -1 nogil
    cdef Fallible answer(self, Example example, Answers answer, Buffer listed) except -1 nogil
    cdef Fallible list_truth(self, Example example, Buffer truth) except -1 nogil
