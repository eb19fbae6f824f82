cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Fallible
from vwlite.core.printer cimport Printer
from vwlite.formats.json.yyjson cimport Value
from vwlite.formats.pieces cimport Text

@cython.final
cdef class DocumentReader:
    cdef Value root
    cdef Printer problem
    cdef Buffer pool

    cdef Fallible read(self, Text line) except -1 nogil
