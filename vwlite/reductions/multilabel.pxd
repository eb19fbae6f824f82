from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Costs
from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.core.printer cimport Printer
from vwlite.features.example cimport Example
from vwlite.reductions.answer cimport Answers
from vwlite.reductions.classes cimport ClassTask

cdef class Multilabel(ClassTask):
    cdef f32 threshold
    cdef bint has_threshold, shows_probabilities
    cdef u32 top_k, min_labels, chosen_count
    cdef Buffer chosen_memory

    cdef void choose_none(self) noexcept nogil
    cdef Fallible choose(self, u32 label, f32 probability) except -1 nogil
    cdef Costs chosen(self) noexcept nogil
    cdef bint is_true(self, u32 label, Example example) noexcept nogil
    cdef u32 count_hits(self, Example example) noexcept nogil
    cdef Fallible print_chosen(self, bint with_probabilities, u32 separator, Printer printer) except -1 nogil
    cdef Fallible print_prediction(self, Example example, Printer printer) except -1 nogil
    cdef Fallible answer(self, Example example, Answers answer, Buffer listed) except -1 nogil
