# The arguments of the sweeps of the default learner.

from vwlite.core.cells cimport Lanes
from vwlite.core.machine cimport f32, u32

cdef struct Rule:
    bint is_adaptive
    bint is_normalized
    bint has_square_root  # --power_t is 0.5
    bint is_masked  # weights of 0 must stay 0
    bint has_only_ones  # every value so far has been 1, as with plain words
    f32 power
    u32 plane  # the distance from one plane of a cell to the next

# One example's numbers for each class of a cell.
cdef struct Step:
    Lanes squared_slope  # times the importance; 0 leaves a class untouched
    Lanes is_live  # 1 if that is not 0, and otherwise 0
    Lanes norm  # the sum of (value / scale)^2
    Lanes sensitivity  # the sum of value^2 * rate
    Lanes size
    u32 losing_lanes  # a bit for each class whose loss is above 0

ctypedef Step* Steps
