from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Cost
from vwlite.core.machine cimport Fallible, Floats, f32, u32, u64
from vwlite.core.sorting cimport Sorter
from vwlite.features.example cimport Example
from vwlite.learners.shared cimport Clock
from vwlite.reductions.members cimport Members
from vwlite.reductions.multilabel cimport Multilabel

cdef class LabelTree(Multilabel):
    cdef u32 fan, inner, nodes
    cdef bint uses_clocks, is_test
    cdef Clock clock
    cdef Buffer clock_memory, sign_memory, frontier, rank_sums
    cdef Floats clocks
    cdef Members members
    cdef Sorter involved
    cdef u64 tested, hits, predicted, true_labels

    cdef Fallible process(self, Example example, bint learns) except -1 nogil
    cdef Fallible search(self, Example example, bint best_first, u32 least, u32 most) except -1 nogil
    cdef Fallible expand(self, Example example, u32 first, u32 count, f32 probability, bint best_first, f32 floor) except -1 nogil
    cdef Cost take_next(self, bint best_first) noexcept nogil
    cdef Fallible mark_nodes(self, Example example) except -1 nogil
    cdef Fallible visit_nodes(self, Example example, bint learns) except -1 nogil
    cdef void tally(self, Example example) noexcept nogil
