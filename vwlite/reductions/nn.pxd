from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.core.printer cimport Printer
from vwlite.core.random cimport Random
from vwlite.features.chain cimport Chain, SlotList
from vwlite.features.example cimport Example
from vwlite.learners.scores cimport Range, Scores, Target
from vwlite.learners.shared cimport Bounds
from vwlite.losses.switch cimport LossSwitch
from vwlite.reductions.members cimport Members
from vwlite.reductions.reduction cimport Reduction
from vwlite.reductions.task cimport Task

cdef class Network(Reduction):
    cdef Task task
    cdef u32 units
    cdef bint has_constant
    cdef Members hidden, updated
    cdef SlotList activations, single
    cdef Chain passed_in
    cdef LossSwitch loss
    cdef Bounds bounds
    cdef Range outer_range
    cdef Random random

    cdef Fallible predict(self, Example example, u32 problem, Scores score) except -1 nogil
    cdef Fallible learn(self, Example example, u32 problem, Target target, Scores score) except -1 nogil
    cdef Fallible activate(self, Example example, u32 first) except -1 nogil
    cdef Fallible wake(self, Example example, u32 feature, u32 problem, f32 spread, Scores score) except -1 nogil
    cdef Fallible propagate_back(self, Example example, u32 first, f32 slope, f32 weight) except -1 nogil
    cdef void enter(self, f32 limit) noexcept nogil
    cdef void leave(self) noexcept nogil
    cdef Fallible print_raw(self, Scores score, Printer printer) except -1 nogil
