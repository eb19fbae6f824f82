cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.interning cimport NumberIndex
from vwlite.core.machine cimport f32

@cython.final
cdef class ClassWeights:
    cdef NumberIndex classes
    cdef Buffer weights

    cdef f32 of(self, f32 label) noexcept nogil
