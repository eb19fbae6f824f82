from vwlite.core.buffer cimport Buffer
from vwlite.core.layout cimport Rows
from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.core.printer cimport Printer
from vwlite.features.example cimport Example
from vwlite.reductions.answer cimport Answers
from vwlite.reductions.class_weights cimport ClassWeights
from vwlite.reductions.classes cimport ClassTask

cdef class Multiclass(ClassTask):
    cdef ClassWeights class_weights
    cdef u32 choice

    cdef Fallible process(self, Example example, bint learns) except -1 nogil
    cdef f32 importance_of(self, Rows row) noexcept nogil
    cdef Fallible choose(self, Example example) except -1 nogil
    cdef Fallible learn(self, Example example, u32 truth, f32 weight) except -1 nogil
    cdef Fallible print_prediction(self, Example example, Printer printer) except -1 nogil
    cdef Fallible answer(self, Example example, Answers answer, Buffer listed) except -1 nogil
