"""What --ftrl, --coin and --pistol share: score, take the loss's slope, and visit each feature's slot."""

import cython
from cython.cimports.vwlite.core.cells import Lanes, Sweep, Sweeps
from cython.cimports.vwlite.core.machine import OK, Fallible, Floats, f32, u32
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.optimizer import Optimizer
from cython.cimports.vwlite.learners.scores import Run, Targets

from vwlite.learners.shared import Parts


class Stepwise(Optimizer):
    """A subclass defines `visit`. Each works out a weight anew from the slot's other numbers."""

    needs_state = True
    title = ""
    default_alpha = default_beta = 1.0

    alpha: f32
    beta: f32

    def __init__(self, parts: Parts) -> None:
        Optimizer.__init__(self, parts)
        settings = parts.settings
        self.alpha = self.default_alpha if settings.ftrl_alpha is None else settings.ftrl_alpha
        self.beta = self.default_beta if settings.ftrl_beta is None else settings.ftrl_beta

    def banner(self) -> list[str]:
        return [
            "Enabling FTRL based optimization",
            f"Algorithm used: {self.title}",
            f"ftrl_alpha = {self.alpha:g}",
            f"ftrl_beta = {self.beta:g}",
        ]

    def longest_run(self, targets: Targets, count: u32, is_scored: cython.bint) -> u32:
        """A sub-problem of no importance takes no step at all, and so stands alone."""
        length: u32 = 0
        while length < count and targets[length].weight > 0:
            length += 1
        return max(length, 1)

    def step_run(self, example: Example, run: Run, is_scored: cython.bint) -> Fallible:
        if not run.targets.weight > 0:
            self.bounds.widen(run.targets.label)
            return self.predict(example, run.first, run.scores)
        slopes = cython.declare(Lanes)
        sweep = cython.declare(Sweep)
        self.score_to_learn(example, run, is_scored)
        for i in range(run.count):
            target, score = run.targets[i], run.scores + i
            self.bounds.widen(target.label)
            self.bounds.clip(score.raw, score)
            slopes[i] = self.loss.slope(score.clipped, target.label) * target.weight
        for window in range(example.window_count):
            self.aim(example, window, run.first, True, cython.address(sweep))
            self.visit(cython.address(sweep), run.count, slopes)
        return OK

    def score_to_learn(self, example: Example, run: Run, is_scored: cython.bint) -> Fallible:
        """Set the raw scores from which the step is taken."""
        sweep = cython.declare(Sweep)
        return OK if is_scored else self.score_run(example, run, False, cython.address(sweep))

    def visit(self, sweep: Sweeps, count: u32, slopes: Floats) -> cython.void:
        """Update the first `count` lanes of each feature, given the slope of each."""
