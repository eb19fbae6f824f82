# What learners are asked for and what they answer.

from vwlite.core.machine cimport f32, u32

cdef struct Target:
    f32 label
    f32 weight

cdef struct Score:
    f32 raw
    f32 clipped  # to the range of the labels; losses are taken of this
    f32 output  # after the link

cdef struct Range:
    f32 low
    f32 high

ctypedef Target* Targets
ctypedef Score* Scores

# Neighbouring sub-problems that share a cell, and so can be swept together.
cdef struct Run:
    u32 first
    u32 count
    u32 lanes  # of the sweep: 1 for a single sub-problem, and otherwise the cell's
    u32 skipped  # lanes before the first sub-problem
    Targets targets
    Scores scores

cdef inline Run single(u32 problem, Targets target, Scores score) noexcept nogil:
    """Code that is inlined for such a run loses its loops over lanes."""
    return Run(problem, 1, 1, 0, target, score)
