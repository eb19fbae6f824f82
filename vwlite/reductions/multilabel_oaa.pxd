from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.core.printer cimport Printer
from vwlite.core.sorting cimport Sorter
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Targets
from vwlite.reductions.answer cimport Answers
from vwlite.reductions.members cimport Members
from vwlite.reductions.multilabel cimport Multilabel

cdef class MultilabelOaa(Multilabel):
    cdef Members members
    cdef Sorter sorter
    cdef f32 cutoff
    cdef bint shows_every_label

    cdef Fallible process(self, Example example, bint learns) except -1 nogil
    cdef Fallible choose_best(self, u32 count) except -1 nogil
    cdef bint knows_targets(self, Rows row) noexcept nogil
    cdef void set_targets(self, Example example, u32 first, u32 count, Targets targets) noexcept nogil
    cdef Fallible print_prediction(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_raw(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_every_label(self, bint as_probability, Printer printer) except -1 nogil
    cdef Fallible answer(self, Example example, Answers answer, Buffer listed) except -1 nogil
