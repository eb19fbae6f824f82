cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Bytes, Fallible, u32
from vwlite.core.printer cimport Printer
from vwlite.tables.features.letters cimport Letters
from vwlite.tables.features.slab cimport Slab

@cython.final
cdef class Speller:
    cdef Slab names
    cdef Letters letters
    cdef Buffer text
    cdef Printer line

    cdef Fallible spell_row(self, Slab slab, u32 row) except -1 nogil
    cdef Fallible name(self, u32 column) except -1 nogil
    cdef Fallible escape(self, Bytes text, u32 length) except -1 nogil
