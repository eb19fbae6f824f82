cimport cython

from vwlite.core.batch cimport Batch
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, u64
from vwlite.core.table cimport WeightTable
from vwlite.engine.collector cimport Collector
from vwlite.engine.outlets cimport Outlet
from vwlite.engine.totals cimport Totals
from vwlite.features.example cimport Example
from vwlite.features.names cimport FeatureNames
from vwlite.learners.shared cimport Clock
from vwlite.reductions.task cimport Task

@cython.final
cdef class Driver:
    cdef Task task
    cdef WeightTable table
    cdef readonly Example example
    cdef Totals totals
    cdef Clock clock
    cdef public bint trains
    cdef bint prints_rows
    cdef u64 problems, work
    cdef readonly u64 learned
    cdef public Outlet predictions, raw_predictions, audit
    cdef public Collector collector
    cdef public FeatureNames names
    cdef object listener

    cdef Fallible take_rows(self, Batch batch) except -1 nogil
    cdef Fallible show_to_table(self, Batch batch) except -1 nogil
    cdef inline bint learns_from(self, Rows row) noexcept nogil
    cdef inline Fallible take_example(self, Rows row) except -1 nogil
    cdef Fallible take_other(self, Rows row) except -1 nogil
    cdef inline void count(self, Rows row) noexcept nogil
    cdef inline Fallible end_rows(self, Rows row) except -1 nogil
