cimport cython

from vwlite.core.machine cimport f32, u64

cdef f32 draw(u64* state) noexcept nogil
cdef u64 scatter(u64 number) noexcept nogil

@cython.final
cdef class Random:
    cdef public u64 state

    cdef f32 uniform(self) noexcept nogil
