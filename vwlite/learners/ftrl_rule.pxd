# The settings of --ftrl, as a struct that its sweeps can keep in registers.

from vwlite.core.machine cimport f32

cdef struct FtrlRule:
    f32 alpha
    f32 beta
    f32 l1
    f32 l2
