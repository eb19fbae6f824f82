# What several readers of text need to know.

from vwlite.core.machine cimport u64

cdef enum:
    THREE_BYTES = 0xFFFFFF
    # The powers of ten that float32 can hold.
    LEAST_POWER = -37
    GREATEST_POWER = 38

cdef inline u64 in_every_byte(u64 byte) noexcept nogil:
    return byte * 0x0101010101010101ULL
