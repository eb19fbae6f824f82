cimport cython

from vwlite.core.batch cimport Batch
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, f64, u32
from vwlite.features.crossing cimport Crossing
from vwlite.formats.lines cimport Lines

@cython.final
cdef class Ration:
    cdef f64 growth, problems
    cdef bint pairs_candidates
    cdef Crossing crossing
    cdef FeatureList scratch
    cdef Lines lines

    cdef Fallible cut(self, Batch batch, bint is_shaped) except -1
    cdef f64 foreseen_size(self, Rows rows, u32 count, Batch batch) noexcept
    cdef f64 shaped_size(self, Rows rows, u32 count, Batch batch) except -1
