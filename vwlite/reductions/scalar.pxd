from vwlite.core.batch cimport Batch
from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, f32
from vwlite.core.printer cimport Printer
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Score
from vwlite.losses.loss cimport Loss
from vwlite.reductions.answer cimport Answers
from vwlite.reductions.class_weights cimport ClassWeights
from vwlite.reductions.task cimport Task

cdef class Scalar(Task):
    cdef Loss loss_function
    cdef ClassWeights class_weights
    cdef bint is_binary, zero_is_negative, has_zero, has_minus_one
    cdef Score score
    cdef Score shown

    cdef Fallible admit(self, Rows row, Batch batch) except -1 nogil
    cdef Fallible process(self, Example example, bint learns) except -1 nogil
    cdef Fallible print_prediction(self, Example example, Printer printer) except -1 nogil
    cdef Fallible print_raw(self, Example example, Printer printer) except -1 nogil
    cdef Fallible answer(self, Example example, Answers answer, Buffer listed) except -1 nogil
