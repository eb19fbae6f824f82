from vwlite.core.layout cimport Groups, Span
from vwlite.core.machine cimport f32, u32

# The parser's state within a line. As a struct, it can be copied into registers for the hot loop.
cdef struct Section:
    Span name
    u32 key
    u32 seed
    f32 scale
    u32 first_feature
    u32 anonymous_count
    u32 row_number
    Groups group  # where it is to be recorded
    bint repeats_key

ctypedef Section* Sections
