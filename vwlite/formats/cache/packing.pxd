from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Bytes, Fallible, Floats, Uints, u32

cdef Fallible pack_features(Uints indices, Floats values, u32 count, Buffer target) except -1 nogil
cdef Bytes unpack_features(Bytes source, Bytes end, Uints indices, Floats values, u32 count) noexcept nogil
