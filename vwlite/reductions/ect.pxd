from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Fallible, Uints, f32, u32
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Score
from vwlite.reductions.members cimport Members
from vwlite.reductions.multiclass cimport Multiclass

cdef class Tournament(Multiclass):
    cdef Buffer memory
    cdef Uints entrants, next_match
    cdef Members members
    cdef Score score
    cdef f32 even

    cdef Fallible choose(self, Example example) except -1 nogil
    cdef Fallible learn(self, Example example, u32 truth, f32 weight) except -1 nogil
