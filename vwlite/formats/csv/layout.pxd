from vwlite.core.machine cimport f32, u32
from vwlite.formats.pieces cimport Namespace, Text

cdef struct Cell:
    Text text
    bint is_quoted

# The cells of a line. One that holds nothing but separators has none.
cdef struct Record:
    u32 first
    u32 count
    bint has_bad_quote

# A column of features.
cdef struct Column:
    Namespace space
    Text name
    u32 position
    u32 seed  # of its text cells
    u32 index  # of its numbers
    f32 scale

ctypedef Cell* Cells
ctypedef Record* Records
ctypedef Column* Columns
