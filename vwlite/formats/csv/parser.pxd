cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.hashing cimport NameHasher
from vwlite.core.machine cimport Fallible, i64, u32
from vwlite.core.printer cimport Printer
from vwlite.formats.csv.cells cimport CellTable
from vwlite.formats.csv.layout cimport Cells, Columns, Records
from vwlite.formats.lines cimport Lines
from vwlite.formats.pieces cimport Text
from vwlite.formats.rows cimport RowBuilder

@cython.final
cdef class CsvParser:
    cdef NameHasher hasher
    cdef bint has_file_header, has_given_header
    cdef object scales
    cdef Lines lines
    cdef CellTable table
    cdef RowBuilder rows
    cdef Printer words

    cdef Buffer header_line, name_memory, column_memory
    cdef Columns columns
    cdef u32 column_count, width
    cdef i64 label_column, tag_column
    cdef bint has_split_groups

    cdef u32 read_header(self, bint is_carried) except? 0
    cdef Text keep_name(self, bytes name)
    cdef bint repeats_header(self, Text line) noexcept nogil
    cdef Fallible read_line(self, Text line, Records record) except -1 nogil
    cdef Fallible flag_cell_count(self, u32 count) except -1 nogil
    cdef Fallible read_head(self, Cells cells) except -1 nogil
    cdef Fallible check_quoting(self, Cells cells) except -1 nogil
    cdef inline Fallible read_cell(self, Cells cell, Columns column) except -1 nogil
