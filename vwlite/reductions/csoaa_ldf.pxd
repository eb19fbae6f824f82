from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Cost, Rows
from vwlite.core.machine cimport Fallible, u32
from vwlite.core.printer cimport Printer
from vwlite.core.sorting cimport Sorter
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Score
from vwlite.reductions.answer cimport Answers
from vwlite.reductions.classes cimport LogLoss
from vwlite.reductions.members cimport Members
from vwlite.reductions.task cimport Task

cdef class Candidates(Task):
    cdef bint is_classifier, ranks
    cdef LogLoss log_loss
    cdef Members members
    cdef Sorter sorter
    cdef Score score
    cdef Rows lines
    cdef u32 first, choice

    cdef Fallible process(self, Example example, bint learns) except -1 nogil
    cdef Fallible learn(self, Example example) except -1 nogil
    cdef void find_probabilities(self, Example example) noexcept nogil
    cdef Cost label_of(self, Example example, u32 line) noexcept nogil
    cdef Fallible print_prediction(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_ranking(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_raw(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_score(self, Example example, u32 line, Printer printer) except -1 nogil
    cdef Fallible end_line(self, Example example, u32 line, Printer printer) except -1 nogil
    cdef Fallible answer(self, Example example, Answers answer, Buffer listed) except -1 nogil
    cdef Fallible list_truth(self, Example example, Buffer truth) except -1 nogil
