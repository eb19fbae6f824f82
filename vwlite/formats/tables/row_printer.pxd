cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Bytes, Fallible, f32, u32, u64
from vwlite.core.printer cimport Printer

@cython.final
cdef class RowPrinter(Printer):
    cdef Buffer parts

    cdef Fallible rows(self, u64 start, u64 end) except -1 nogil
    cdef Fallible end_row(self, u64 start) except -1 nogil
    cdef Fallible cell(self, Bytes text, u32 length) except -1 nogil
    cdef Fallible significant(self, f32 number) except -1 nogil
    cdef Fallible shortened(self, bint is_negative, u32 digits, u32 decimals) except -1 nogil
    cdef Fallible fraction(self, u32 digits, u32 zeros) except -1 nogil
