from vwlite.core.machine cimport Bytes, Floats, u32

cdef Floats powers_of_ten  # from LEAST_POWER to GREATEST_POWER

cdef bint read_number(Bytes text, u32 length, Floats number) noexcept nogil
cdef bint read_unusual(Bytes text, u32 length, Floats number) noexcept nogil
cdef bint begins_like_number(Bytes text, u32 length) noexcept nogil
cdef bint resembles_number(Bytes text, u32 length) noexcept nogil
cdef bint has_grouped_digits(Bytes text, u32 length) noexcept nogil
cdef u32 wide_space_length(Bytes text) noexcept nogil
