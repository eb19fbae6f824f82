cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Uints, u64
from vwlite.core.pages cimport Pages

@cython.final
cdef class Census:
    cdef readonly Buffer frequencies, keys, numbers
    cdef bytes is_sampled

@cython.final
cdef class ClassCounts:
    cdef bytes place_memory
    cdef Uints places
    cdef u64 features, classes
    cdef Pages memory
