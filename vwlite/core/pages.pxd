cimport cython

from vwlite.core.machine cimport Bytes

@cython.final
cdef class Pages:
    cdef object mapping
    cdef Bytes start
    cdef str kind
    cdef object seconds
