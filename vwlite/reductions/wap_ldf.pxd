from vwlite.core.machine cimport Fallible
from vwlite.features.chain cimport Chain
from vwlite.features.example cimport Example
from vwlite.reductions.csoaa_ldf cimport Candidates

cdef class WeightedPairs(Candidates):
    cdef Example rival
    cdef Chain difference

    cdef Fallible learn(self, Example example) except -1 nogil
    cdef Fallible find_stakes(self, Example example) except -1 nogil
