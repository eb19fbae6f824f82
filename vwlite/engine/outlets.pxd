cimport cython

from vwlite.core.machine cimport Fallible, u64
from vwlite.core.printer cimport Printer
from vwlite.formats.spill cimport Spill

@cython.final
cdef class Outlet:
    cdef readonly Printer printer
    cdef readonly object file
    cdef Spill spill
    cdef object on_closed
    cdef bint is_closed

    cdef Fallible end_row(self, u64 line) except -1 nogil
    cpdef Fallible flush(self) except -1
