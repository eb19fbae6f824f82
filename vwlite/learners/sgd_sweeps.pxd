from vwlite.core.cells cimport Sweeps
from vwlite.core.machine cimport u32
from vwlite.learners.sgd_rule cimport Rule, Steps

cdef void adapt_rates(Sweeps sweep, u32 lanes, Rule* rule, Steps step) noexcept nogil
cdef void move_weights(Sweeps sweep, u32 lanes, Rule* rule, Steps step) noexcept nogil
