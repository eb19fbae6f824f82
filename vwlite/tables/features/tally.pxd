cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Spans
from vwlite.core.machine cimport Fallible, Uints, f32, u32, u64

@cython.final
cdef class Tally:
    cdef FeatureList features
    cdef u32 start
    cdef u64 mask
    cdef Buffer places

    cdef Fallible attach(self, FeatureList features) except -1 nogil
    cdef Fallible add(self, Uints hashes, Spans names, u32 count) except -1 nogil
    cdef Fallible make_room(self, u64 count) except -1 nogil
    cdef inline Uints place_of(self, u32 code) noexcept nogil
    cdef Fallible settle(self, f32 weight) except -1 nogil
