"""--l1 and --l2, applied to all weights at once by changing two numbers.

After Langford, Li and Zhang, "Sparse online learning via truncated gradient" (2009).
"""

import cython
from cython.cimports.vwlite.core.machine import f32, f64
from cython.cimports.vwlite.core.table import WeightTable
from cython.cimports.vwlite.learners.shrink import shrink

NEGLIGIBLE = cython.declare(cython.const[f64], 1e-8)
# Past these, the stored weights would lose their precision.
SMALLEST_FACTOR = cython.declare(cython.const[f64], 1e-9)
LARGEST_THRESHOLD = cython.declare(cython.const[f64], 1000)


class LazyPenalty:
    """A stored weight w stands for `shrink(w, threshold) * factor`."""

    l1: f32
    l2: f32
    threshold: f64
    factor: f64
    has_flipped: cython.bint  # one step's penalty was so strong that it changed the weights' signs
    table: WeightTable

    def __init__(self, table: WeightTable, l1: f32 = 0, l2: f32 = 0) -> None:
        self.table = table
        self.l1 = l1
        self.l2 = l2
        self.factor = 1

    def is_active(self) -> cython.bint:
        return self.l1 > 0 or self.l2 > 0 or self.factor != 1

    def charge(self, step: f32, slope: f32) -> f32:
        """Penalise at the rate that this step implies, and give the step in stored units."""
        if not abs(step) > NEGLIGIBLE:
            return step
        rate: f64 = -step / cython.cast(f64, slope) if abs(slope) > NEGLIGIBLE else 0
        self.factor *= 1 - self.l2 * rate
        self.threshold += rate * self.l1
        self.has_flipped |= self.factor <= 0
        return step / cython.cast(f32, self.factor)

    def is_due(self) -> cython.bint:
        return self.factor < SMALLEST_FACTOR or self.threshold > LARGEST_THRESHOLD

    def effective(self, weight: f32) -> f32:
        return shrink(weight, self.threshold) * cython.cast(f32, self.factor)

    def settle(self) -> cython.void:
        """Make the stored weights the effective ones."""
        if self.threshold == 0 and self.factor == 1:
            return
        for position in range(self.table.stored_cells()):
            weights = self.table.stored(position)
            for lane in range(self.table.lanes):
                # Writing a zero back would make the system allocate pages that nothing uses.
                if weights[lane] != 0:
                    weights[lane] = self.effective(weights[lane]) or 0
        self.threshold = 0
        self.factor = 1

    def settle_now(self) -> None:
        self.settle()
