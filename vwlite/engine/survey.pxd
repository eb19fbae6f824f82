cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.interning cimport NumberIndex
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, f32, u64

@cython.final
cdef class LabelSurvey:
    cdef NumberIndex labels
    cdef Buffer counts
    cdef readonly bint has_too_many
    cdef readonly u64 total, rises, falls
    cdef f32 previous

    cdef Fallible observe(self, Rows row) except -1 nogil
