from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Windows
from vwlite.core.machine cimport Floats, Uints, u32, u64
from vwlite.features.example cimport Example

cdef class SlotList(Example):
    cdef Buffer memory

    cdef void select(self, Example owner, u32 start, u32 count) noexcept nogil
    cdef Uints indices(self) noexcept nogil
    cdef Floats values(self) noexcept nogil

cdef class Chain(Example):
    cdef Example first, second
    cdef bint negates_second
    cdef Buffer negated

    cdef void link(self) noexcept nogil
    cdef Windows fetch(self, u64 number) except NULL nogil
    cdef Windows mirror(self, Example part, u64 number) except NULL nogil
