cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Fallible, u32
from vwlite.learners.scores cimport Scores, Targets

@cython.final
cdef class Members:
    cdef readonly u32 count
    cdef Scores scores
    cdef Targets targets
    cdef Buffer score_memory, target_memory

    cdef Fallible resize(self, u32 count) except -1 nogil
