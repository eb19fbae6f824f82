from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Fallible, Literal, f32, f64, i64, u32, u64

cdef class Printer(Buffer):
    cdef Fallible text(self, Literal text) except -1 nogil
    cdef Fallible whole(self, i64 number) except -1 nogil
    cdef Fallible fixed(self, f32 number) except -1 nogil
    cdef Fallible score(self, f32 number) except -1 nogil
    cdef Fallible general(self, f32 number) except -1 nogil
    cdef Fallible decimal(self, bint is_negative, u64 digits, u32 decimals) except -1 nogil
    cdef Fallible unusual(self, Literal pattern, f64 number) except -1 nogil
