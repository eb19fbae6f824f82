from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, u32, u64
from vwlite.core.printer cimport Printer
from vwlite.core.sorting cimport Sorter
from vwlite.features.example cimport Example
from vwlite.learners.optimizer cimport Optimizer
from vwlite.learners.scores cimport Scores, Target
from vwlite.reductions.reduction cimport Reduction

cdef class Audit(Reduction):
    cdef public Printer printer
    cdef Optimizer optimizer
    cdef bint shows_gradients
    cdef Printer entries
    cdef Sorter sorter
    cdef u64 shown_line
    cdef Rows shown_row
    cdef u32 shown_problem

    cdef Fallible predict(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible update(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible show(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible describe_window(self, Example example, u64 number, u32 problem) except -1 nogil
