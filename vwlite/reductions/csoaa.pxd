from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Costs
from vwlite.core.machine cimport Fallible, f32, i32, u32
from vwlite.core.printer cimport Printer
from vwlite.features.example cimport Example
from vwlite.reductions.answer cimport Answers
from vwlite.reductions.classes cimport ClassTask
from vwlite.reductions.members cimport Members

cdef class CostSensitive(ClassTask):
    cdef Members members
    cdef bint reports_whole_cost
    cdef i32 choice

    cdef Fallible process(self, Example example, bint learns) except -1 nogil
    cdef Fallible choose_among_all(self, Example example) except -1 nogil
    cdef Fallible score_listed(self, Example example, Costs costs, u32 count, bint learns) except -1 nogil
    cdef f32 loss_of(self, Costs costs, u32 count, u32 chosen) noexcept nogil
    cdef Fallible print_prediction(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_raw(self, Example example, Printer printer) except -1 nogil
    cdef Fallible answer(self, Example example, Answers answer, Buffer listed) except -1 nogil
