cimport cython

from vwlite.core.batch cimport Batch
from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, u64
from vwlite.engine.survey cimport LabelSurvey
from vwlite.reductions.task cimport Task

@cython.final
cdef class Screen:
    cdef Task task
    cdef object bad_lines
    cdef readonly LabelSurvey survey
    cdef u64 limit, holdout_period, holdout_after, seed
    cdef bint scatters_holdout, is_first_pass
    cdef public bint holds_out
    cdef readonly bint is_at_limit
    cdef readonly u64 line, rows_seen, usable, skipped, held_out
    cdef u64 position, rows_to_pass
    cdef Buffer counts, record

    cdef inline Fallible screen_row(self, Rows row, Batch batch) except -1 nogil
    cdef inline bint is_held_out(self) noexcept nogil
    cdef Fallible count_fault(self, Rows row, Batch batch) except -1 nogil
