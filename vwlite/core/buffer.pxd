from vwlite.core.machine cimport Bytes, Fallible, u8, u64

cdef class Buffer:
    cdef Bytes data
    cdef public u64 size
    cdef u64 capacity

    cdef Bytes reserve(self, u64 extra) except NULL nogil
    cdef Bytes claim(self, u64 count) except NULL nogil
    cdef Bytes zeroed(self, u64 size) except NULL nogil
    cdef Fallible append(self, Bytes source, u64 count) except -1 nogil
    cdef Fallible push(self, u8 byte) except -1 nogil
