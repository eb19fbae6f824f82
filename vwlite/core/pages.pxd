cimport cython

from vwlite.core.machine cimport Bytes, f64

@cython.final
cdef class Pages:
    cdef object mapping
    cdef Bytes start
    cdef f64 delay
