cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Bytes, Fallible, Uints, i64, u32, u64

@cython.final
cdef class NumberIndex:
    cdef readonly u32 count
    cdef u32 shift
    cdef Buffer places, numbers

    cdef i64 find(self, u32 number) noexcept nogil
    cdef i64 intern(self, u32 number) except -1 nogil
    cdef Fallible rank_all(self, Uints numbers, u64 count, u32 mask, bint adds, Uints ranks) except -1 nogil
    cdef u32 number(self, u32 position) noexcept nogil
    cdef inline void fetch_ahead(self, u32 number) noexcept nogil
    cdef inline Uints place_of(self, u32 number) noexcept nogil
    cdef Fallible rebuild(self, u32 shift) except -1 nogil

@cython.final
cdef class StringIndex:
    cdef NumberIndex hashes
    cdef Buffer content, ends

    cdef i64 find(self, Bytes text, u32 length) noexcept nogil
    cdef i64 intern(self, Bytes text, u32 length) except -1 nogil
    cdef i64 search(self, Bytes text, u32 length, Uints free_hash) noexcept nogil
    cdef Bytes text(self, u32 position) noexcept nogil
    cdef u64 length(self, u32 position) noexcept nogil
