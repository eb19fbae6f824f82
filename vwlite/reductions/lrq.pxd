from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Group, SpanPerGroup, Span
from vwlite.core.machine cimport Fallible, u32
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
    cdef FeatureList features
    cdef Example widened
    cdef SpanPerGroup span_of

    cdef Fallible predict(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible widen(self, Example example, u32 problem, u32 fixed_side, bint learns) except -1 nogil
    cdef Fallible add_products(self, FeatureList source, Span fixed, Group free, u32 rank, u32 column, bint learns) except -1 nogil
