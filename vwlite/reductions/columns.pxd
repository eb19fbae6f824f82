cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, Floats, u32
from vwlite.core.table cimport WeightTable
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Scores, Targets
from vwlite.learners.shared cimport Bounds
from vwlite.reductions.members cimport Members
from vwlite.reductions.reduction cimport Reduction
from vwlite.reductions.task cimport Task

cdef class ColumnsFirst(Reduction):
    cdef Task task
    cdef Bounds bounds
    cdef WeightTable table
    cdef bint is_separable
    cdef u32 problems, lanes
    cdef object workers
    cdef Rows start, end
    cdef Buffer scores

    cdef Fallible predict_all(self, Example example, u32 first, u32 count, Scores scores) except -1 nogil
    cdef Fallible learn_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores) except -1 nogil
    cdef Fallible update_all(self, Example example, u32 first, u32 count, Targets targets, Scores scores) except -1 nogil
    cdef bint is_done(self, Rows row) noexcept nogil
    cdef bint recall(self, Example example, Scores scores) except -1 nogil
    cdef Fallible work_ahead(self, Example example) except -1 nogil
    cdef Floats scores_of(self, Rows row, u32 first) noexcept nogil

@cython.final
cdef class ColumnWorker:
    cdef ColumnsFirst layer
    cdef Example example
    cdef Members members

    cdef Fallible take(self, Rows row, u32 first, u32 count) except -1 nogil
