from vwlite.core.machine cimport Floats, u32

cdef bint is_all_zero(Floats cell, u32 count) noexcept nogil
cdef bint is_all_finite(Floats weights, u32 count) noexcept nogil
