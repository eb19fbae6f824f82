cimport cython

from vwlite.core.machine cimport f32

@cython.final
cdef class Labelling:
    cdef bytes bounds, classes, targets, weights
    cdef f32 base
