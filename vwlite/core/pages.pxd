cimport cython

from vwlite.core.machine cimport Bytes, u32

@cython.final
cdef class Pages:
    cdef object mapping
    cdef Bytes start
    cdef u32 slow_pages
