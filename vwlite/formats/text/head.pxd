cimport cython

from vwlite.core.batch cimport Batch
from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Bytes, Fallible, u32
from vwlite.formats.text.labels cimport LabelReader

@cython.final
cdef class HeadReader:
    cdef LabelReader labels
    cdef Buffer words, tidied

    cdef Fallible read(self, Bytes text, u32 length, Rows row, Batch batch) except -1 nogil
    cdef Fallible read_with_plain_spaces(self, Bytes text, u32 length, Rows row, Batch batch) except -1 nogil
    cdef Fallible read_words(self, Bytes text, u32 length, Rows row, Batch batch) except -1 nogil
    cdef Fallible check_bare_tag(self, Bytes text, Rows row, Batch batch) except -1 nogil
    cdef Fallible check_save_tag(self, Rows row, Batch batch) except -1 nogil
