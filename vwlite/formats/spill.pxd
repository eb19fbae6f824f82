cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport KeyedItems
from vwlite.core.machine cimport ByteMap, Bytes, Fallible, u32, u64
from vwlite.core.sorting cimport Sorter

@cython.final
cdef class Spill:
    cdef u32 shift, next_bucket
    cdef Buffer pages, pool, record
    cdef ByteMap filled
    cdef object file, extents
    cdef u64 file_size, emitted
    cdef Sorter sorter
    cdef KeyedItems order
    cdef Spill inner

    cdef Fallible add(self, u64 key, Bytes content, u32 length) except -1 nogil
    cdef Fallible write_out(self, u32 bucket, Bytes records, u64 size) except -1
    cdef Fallible take_pool(self, Spill target) except -1 nogil
    cdef Fallible emit(self, Buffer chunk) except -1 nogil
