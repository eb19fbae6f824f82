cimport cython

from vwlite.core.layout cimport Fault
from vwlite.core.machine cimport Fallible, Floats
from vwlite.core.printer cimport Printer
from vwlite.formats.json.yyjson cimport Value
from vwlite.formats.pieces cimport Text
from vwlite.formats.rows cimport RowBuilder

@cython.final
cdef class JsonHead:
    cdef RowBuilder rows
    cdef bint is_simple, is_multiclass, is_multilabel
    cdef Printer words
    cdef Value label, weight, base

    cdef Fallible take_tag(self, Text key, Value tag) except -1 nogil
    cdef Fallible take_label(self, Text key, Value value) except -1 nogil
    cdef Fallible take_part(self, Text key, Text part, Value value) except -1 nogil
    cdef Fallible finish(self) except -1 nogil
    cdef Fallible set_label(self) except -1 nogil
    cdef Fallible set_number(self, Value value, Floats number, Fault if_not, Fault if_negative) except -1 nogil
    cdef bint spell(self, Value value) except -1 nogil
