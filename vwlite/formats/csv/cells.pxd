cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Fallible, u8
from vwlite.formats.csv.layout cimport Cells, Records
from vwlite.formats.lines cimport Lines
from vwlite.formats.pieces cimport Text

cdef bint is_void(Text line, u8 separator) noexcept nogil

@cython.final
cdef class CellTable:
    cdef u8 separator
    cdef Records records
    cdef Buffer record_memory, cell_memory
    cdef object waiting, reader

    cdef Fallible fill(self, Lines lines) except -1
    cdef Cells cells(self, Records record) noexcept nogil
    cdef Fallible cut(self, Text line, Records record) except -1 nogil
    cdef Fallible unquote(self, Text line, Records record) except -1
