"""Giving stored rows their labels, which are known only once the whole table has been read."""

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.machine import Bytes, Floats, Uints, f32, f64, load64, u64


class Labelling:
    """Row n has the classes (u32) from `bounds[n]` to `bounds[n + 1]` (u64), a target and a weight (f32)."""

    bounds: bytes
    classes: bytes
    targets: bytes
    weights: bytes
    base: f32  # the score of a row before anything is learned

    def __init__(self, bounds: bytes, classes: bytes, targets: bytes, weights: bytes, base: f32) -> None:
        self.bounds, self.classes, self.targets, self.weights, self.base = bounds, classes, targets, weights, base

    def apply(self, batch: Batch) -> None:
        """Label a batch from a store. Any thread may do this."""
        bounds = cython.cast(Bytes, self.bounds)
        classes = cython.cast(Uints, cython.cast(cython.p_char, self.classes))
        targets = cython.cast(Floats, cython.cast(cython.p_char, self.targets))
        weights = cython.cast(Floats, cython.cast(cython.p_char, self.weights))
        with cython.nogil:
            for i in range(batch.count):
                row = batch.rows + i
                number: u64 = row.line - 1
                row.is_labelled = True
                row.label, row.weight, row.base = targets[number], weights[number], self.base
                for place in range(load64(bounds + 8 * number), load64(bounds + 8 * number + 8)):
                    batch.add_class(row, classes[place], FLT_MAX)


def fade(batch: Batch, done: u64, total: u64) -> None:
    """Lower each row's importance, and so the step that it causes, along a line that reaches 0 after `total` rows."""
    for i in range(batch.count):
        batch.rows[i].weight *= cython.cast(f64, total - done - i) / total
