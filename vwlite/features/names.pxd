cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.interning cimport NumberIndex, StringIndex
from vwlite.core.machine cimport Fallible, i64, u32
from vwlite.core.printer cimport Printer
from vwlite.features.example cimport Example

@cython.final
cdef class FeatureNames:
    cdef u32 mask
    cdef bint keeps_all
    cdef NumberIndex rows
    cdef StringIndex entries
    cdef Buffer first_entries, counts, key

    cdef Fallible observe(self, Example example) except -1 nogil
    cdef i64 first_entry_of(self, u32 row) noexcept nogil
    cdef Fallible print_name(self, u32 entry, Printer printer) except -1 nogil
