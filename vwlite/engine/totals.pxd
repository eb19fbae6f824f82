cimport cython

from vwlite.core.machine cimport f64, u64

@cython.final
cdef class Totals:
    cdef public u64 examples, features, passes
    cdef public f64 loss, labelled_weight, unlabelled_weight, label_sum
    cdef public f64 held_out_loss, held_out_weight
    cdef public f64 next_row, loss_at_row, labelled_weight_at_row
