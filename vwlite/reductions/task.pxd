from vwlite.core.batch cimport Batch
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.core.printer cimport Printer
from vwlite.features.example cimport Example
from vwlite.learners.learner cimport Learner
from vwlite.learners.scores cimport Targets

cdef class Task:
    cdef Learner base
    cdef f32 loss
    cdef bint sums_labels, stops_clock, predicts_first
    cdef Printer words

    cdef Fallible admit(self, Rows row, Batch batch) except -1 nogil
    cdef Fallible refuse(self, f32 label, Rows row, Batch batch) except -1 nogil
    cdef Fallible process(self, Example example, bint learns) except -1 nogil
    cdef bint knows_targets(self, Rows row) noexcept nogil
    cdef void set_targets(self, Example example, u32 first, u32 count, Targets targets) noexcept nogil
    cdef Fallible print_prediction(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_raw(self, Example example, Printer printer) except -1 nogil
