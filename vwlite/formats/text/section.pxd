from vwlite.core.layout cimport Groups, Span
from vwlite.core.machine cimport f32, u32

# The parser's state within a line.
cdef struct Section:
    Span name  # kept only if the features' names are
    f32 scale
    u32 anonymous_count
    u32 row_number
    Groups group  # whose count is filled in once the section ends
