# The steps of a cell's classes, which are worked out together.

from vwlite.core.cells cimport Lanes
from vwlite.core.machine cimport f64

ctypedef f64 WideLanes[8]

cdef struct LaneMoves:
    Lanes prediction
    Lanes label
    Lanes rate  # 0 for a class that takes no step
    Lanes sensitivity
    Lanes size  # the result

ctypedef LaneMoves* Moves
