# What learners are asked for and what they answer.

from vwlite.core.machine cimport f32

cdef struct Target:
    f32 label
    f32 weight

cdef struct Score:
    f32 raw
    f32 clipped  # to the range of the labels; losses are taken of this
    f32 output  # after the link

ctypedef Target* Targets
ctypedef Score* Scores
