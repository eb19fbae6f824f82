"""--ftrl: follow the regularized leader, with a rate for each slot.

From McMahan and others, "Ad click prediction: a view from the trenches" (2013). With g = slope * x:

    z <- z + g - w (sqrt(n + g^2) - sqrt(n)) / alpha
    n <- n + g^2
    w <- -shrink(z, l1) / (l2 + (beta + sqrt(n)) / alpha)
"""

import cython
from cython.cimports.libc.math import sqrtf
from cython.cimports.vwlite.core.cells import MOST_LANES, Lanes, Sweep, Sweeps, cell_of, fetch_ahead, is_whole_cell
from cython.cimports.vwlite.core.machine import Floats, f32, u32
from cython.cimports.vwlite.learners.shrink import shrink
from cython.cimports.vwlite.learners.stepwise import Stepwise

from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings

ONE = cython.declare(cython.const[f32], 1)


class Ftrl(Stepwise):
    name = "ftrl-Proximal-FTRL"
    title = "Proximal-FTRL"
    default_alpha = 0.5

    l1: f32
    l2: f32

    def __init__(self, parts: Parts) -> None:
        Stepwise.__init__(self, parts)
        self.predicts_first = True
        self.l1 = parts.settings.l1
        self.l2 = parts.settings.l2

    def has_separate_problems(self) -> bool:
        return True

    @staticmethod
    def planes(settings: Settings) -> list[str]:
        return ["weight", "z", "n"]

    def visit(self, sweep: Sweeps, count: u32, slopes: Floats) -> cython.void:
        plane = self.table.lanes
        if plane == 1:
            follow_leader(self, sweep[0], 1, 1, slopes)
        elif count == 1:
            follow_leader(self, sweep[0], 1, plane, slopes)
        elif is_whole_cell(count, plane, MOST_LANES):
            follow_leader(self, sweep[0], MOST_LANES, MOST_LANES, slopes)
        else:
            follow_leader(self, sweep[0], count, plane, slopes)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def follow_leader(ftrl: Ftrl, sweep: Sweep, lanes: u32, plane: u32, all_slopes: Floats) -> cython.void:
    alpha, beta, l1, l2 = ftrl.alpha, ftrl.beta, ftrl.l1, ftrl.l2
    slopes = cython.declare(Lanes)
    for lane in range(lanes):
        slopes[lane] = all_slopes[lane]
    for i in range(sweep.count):
        fetch_ahead(sweep, i, lanes)
        weights = cell_of(sweep, i)
        zs = weights + plane
        ns = zs + plane
        value = sweep.values[i]
        for lane in range(lanes):
            gradient = slopes[lane] * value
            n = ns[lane] + gradient * gradient
            root = sqrtf(n)
            z = zs[lane] + (gradient - (root - sqrtf(ns[lane])) / alpha * weights[lane])
            weight = ONE / (l2 + (beta + root) / alpha) * -shrink(z, l1)
            zs[lane] = z
            ns[lane] = n
            weights[lane] = weight if abs(z) > l1 else 0
