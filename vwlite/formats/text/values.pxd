from vwlite.core.machine cimport Bytes, Floats, Uints, u32

cdef void read_values(Bytes text, Uints marks, u32 count, Floats values) noexcept nogil
