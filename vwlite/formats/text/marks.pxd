from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Bytes, Fallible, u32

cdef Fallible find_marks(Bytes text, u32 start, u32 end, Buffer marks) except -1 nogil
