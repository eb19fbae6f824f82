cimport cython

from vwlite.core.batch cimport Batch
from vwlite.core.interning cimport StringIndex
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, f32, f64, i32, u32
from vwlite.core.printer cimport Printer
from vwlite.reductions.task cimport Task

cdef class ClassTask(Task):
    cdef u32 classes
    cdef i32 first_class, least_admitted, most_admitted
    cdef bint is_settled, is_wrapped, has_learned, lacks_numbering, is_served
    cdef StringIndex names

    cdef Fallible admit(self, Rows row, Batch batch) except -1 nogil
    cdef Fallible refuse_class_0(self, Rows row, Batch batch) except -1 nogil
    cdef void settle_numbering(self, Rows row, Batch batch, bint learns) noexcept nogil
    cdef u32 problem_of(self, i32 label) noexcept nogil
    cdef i32 label_of(self, u32 problem) noexcept nogil
    cdef Fallible print_class(self, i32 label, Printer printer) except -1 nogil
    cdef Fallible print_pair(self, i32 label, f32 number, Printer printer) except -1 nogil
    cdef str spell(self, i32 label)

@cython.final
cdef class LogLoss:
    cdef f64 total, weight, held_out_total, held_out_weight

    cdef void add(self, Rows row, f32 probability) noexcept nogil
