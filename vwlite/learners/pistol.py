"""--pistol: parameter-free learning, from Orabona, "Simultaneous model selection and optimization" (2014).

Scoring first sets each weight from its slot; then, with g = slope * x, the slot takes in the gradient:

    m <- max(m, |x|)        c = 1 / (alpha m (G + m))        w <- beta sqrt(G) theta c exp(theta^2 c / 2)
    theta <- theta - g      G <- G + |g|
"""

import cython
from cython.cimports.libc.math import expf, sqrtf
from cython.cimports.vwlite.core.cells import Sweep, Sweeps, cell_of, fetch_ahead
from cython.cimports.vwlite.core.machine import Fallible, Floats, f32, u32
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.scores import Run
from cython.cimports.vwlite.learners.stepwise import Stepwise

from vwlite.options.settings import Settings

ONE = cython.declare(cython.const[f32], 1)
TWO = cython.declare(cython.const[f32], 2)
LARGEST_EXPONENT = cython.declare(cython.const[f32], 88.02969)

THETA = cython.declare(cython.const[u32], 1)
GRADIENTS = cython.declare(cython.const[u32], 2)
SIZE = cython.declare(cython.const[u32], 3)


class Pistol(Stepwise):
    name = "ftrl-PiSTOL"
    title = "PiSTOL"
    default_beta = 0.5

    def has_separate_problems(self) -> bool:
        return True

    @staticmethod
    def planes(settings: Settings) -> list[str]:
        return ["weight", "theta", "gradient sizes", "size"]

    def score_to_learn(self, example: Example, run: Run, is_scored: cython.bint) -> Fallible:
        plane, alpha, beta = self.table.lanes, self.alpha, self.beta
        sweep = cython.declare(Sweep)
        for lane in range(run.count):
            raw = example.base
            for window in range(example.window_count):
                self.aim(example, window, run.first + lane, True, cython.address(sweep))
                for i in range(sweep.count):
                    fetch_ahead(sweep, i, 1)
                    slot = cell_of(sweep, i)
                    theta, gradients = slot[THETA * plane], slot[GRADIENTS * plane]
                    slot[SIZE * plane] = size = max(slot[SIZE * plane], abs(sweep.values[i]))
                    c = ONE / (alpha * size * (gradients + size))
                    growth = expf(min(theta * theta / TWO * c, LARGEST_EXPONENT))
                    slot[0] = sqrtf(gradients) * beta * theta * growth * c
                    raw += slot[0] * sweep.values[i]
            run.scores[lane].raw = raw

    def visit(self, sweep: Sweeps, count: u32, slopes: Floats) -> cython.void:
        plane = self.table.lanes
        for lane in range(count):
            for i in range(sweep.count):
                slot = cell_of(sweep[0], i) + lane
                gradient = slopes[lane] * sweep.values[i]
                slot[THETA * plane] -= gradient
                slot[GRADIENTS * plane] += abs(gradient)
