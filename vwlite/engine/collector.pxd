cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, u32
from vwlite.features.example cimport Example
from vwlite.reductions.answer cimport Answers, Entries
from vwlite.reductions.task cimport Task

@cython.final
cdef class Collector:
    cdef readonly object model
    cdef public object on_batch
    cdef readonly u32 width
    cdef readonly bint has_probabilities
    cdef readonly Buffer entries, scores, probabilities, truth, listed

    cdef Fallible add(self, Task task, Example example) except -1 nogil
    cdef Fallible add_unreadable(self, Rows row) except -1 nogil
    cdef Entries begin(self, Rows row, Answers answer) except NULL nogil
