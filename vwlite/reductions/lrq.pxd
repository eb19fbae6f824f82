from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Group
from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.core.random cimport Random
from vwlite.core.table cimport WeightTable
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Scores, Target
from vwlite.learners.shared cimport Clock
from vwlite.reductions.reduction cimport Reduction

cdef class LowRank(Reduction):
    cdef WeightTable table
    cdef Clock clock
    cdef Random dropout
    cdef u32 width, problem_width
    cdef Buffer pairs
    cdef FeatureList features, factors
    cdef Example widened

    cdef void fetch_rows_ahead(self, Example example) noexcept nogil
    cdef Fallible predict(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible widen(self, Example example, u32 problem, u32 fixed_side, bint learns) except -1 nogil
    cdef Fallible fix_factors(self, FeatureList source, Group fixed, u32 rank, u32 problem, bint learns) except -1 nogil
    cdef Fallible add_scaled(self, FeatureList source, Group group, u32 column, f32 scale) except -1 nogil
