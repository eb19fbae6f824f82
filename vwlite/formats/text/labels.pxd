from vwlite.core.batch cimport Batch
from vwlite.core.hashing cimport NameHasher
from vwlite.core.interning cimport StringIndex
from vwlite.core.layout cimport Costs, Rows, Span, Spans
from vwlite.core.machine cimport Bytes, Fallible, i32, u32

cdef u32 sort_and_thin(Costs classes, u32 count) noexcept nogil

cdef class LabelReader:
    cdef Fallible read(self, Bytes text, Spans words, u32 count, Rows row, Batch batch) except -1 nogil
    cdef Fallible read_importance(self, Bytes text, Span word, Rows row, Batch batch) except -1 nogil

cdef class SimpleLabels(LabelReader):
    cdef Fallible read(self, Bytes text, Spans words, u32 count, Rows row, Batch batch) except -1 nogil

cdef class ClassReader(LabelReader):
    cdef StringIndex names
    cdef i32 first_class

    cdef Fallible read_class(self, Bytes text, u32 length, Rows row, Batch batch) except -1 nogil

cdef class Multilabels(ClassReader):
    cdef Fallible read(self, Bytes text, Spans words, u32 count, Rows row, Batch batch) except -1 nogil

cdef class MulticlassLabels(ClassReader):
    cdef Fallible read(self, Bytes text, Spans words, u32 count, Rows row, Batch batch) except -1 nogil

cdef class CostLabels(ClassReader):
    cdef Fallible read(self, Bytes text, Spans words, u32 count, Rows row, Batch batch) except -1 nogil

cdef class CandidateLabels(CostLabels):
    cdef NameHasher hasher

    cdef Fallible read(self, Bytes text, Spans words, u32 count, Rows row, Batch batch) except -1 nogil
    cdef Fallible read_class(self, Bytes text, u32 length, Rows row, Batch batch) except -1 nogil
