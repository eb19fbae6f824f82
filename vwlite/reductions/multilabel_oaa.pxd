from vwlite.core.batch cimport Batch
from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, Uints, u32
from vwlite.core.printer cimport Printer
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Scores, Targets
from vwlite.reductions.task cimport Task

cdef class MultilabelOaa(Task):
    cdef u32 classes, chosen_count
    cdef Buffer score_memory, target_memory, chosen_memory
    cdef Scores scores
    cdef Targets targets
    cdef Uints chosen

    cdef Fallible admit(self, Rows row, Batch batch) except -1 nogil
    cdef Fallible process(self, Example example, bint learns) except -1 nogil
    cdef Fallible print_chosen(self, Printer printer) except -1 nogil
    cdef Fallible print_prediction(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_raw(self, Example example, Printer printer) except -1 nogil
