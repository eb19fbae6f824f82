"""SciPy's L-BFGS over the slots in use. It minimises the summed loss plus l2 / 2 times the squared weights."""

import contextlib
import math
from typing import Any

import numpy as np
import numpy.typing as npt
from scipy.optimize import OptimizeResult, minimize

from vwlite.learners.lbfgs import Lbfgs
from vwlite.learners.optimizer import Passes
from vwlite.options.settings import Settings

Vector = npt.NDArray[np.float64]

# The second derivative of each loss, roughly, where that is far from 1.
CURVATURES = {"logistic": 0.25, "squared": 2.0, "classic": 2.0, "poisson": 2.0}
# One small gain can be a poor step rather than the end.
STEPS_JUDGED = 3
NO_LIMIT = 2**31 - 1


class OutOfPassesError(Exception):
    pass


class Search:
    """Starts once the first pass has been read.

    SciPy sees each weight's change in units of its own curvature, which makes up for features of
    unlike scales and frequencies.
    """

    def __init__(self, sums: Lbfgs, passes: Passes, settings: Settings) -> None:
        self._sums = sums
        self._passes = passes
        self._settings = settings
        weights, curvatures, constants = sums.choose_variables()
        self._start = np.frombuffer(weights, np.float32).astype(np.float64)
        self._penalties = np.full_like(self._start, settings.l2)
        if settings.no_bias_regularization:
            self._penalties[constants] = 0
        curvature = np.frombuffer(curvatures, np.float32) * CURVATURES.get(settings.loss_function, 1) + self._penalties
        self._units = 1 / np.sqrt(np.where(curvature > 0, curvature, np.inf))
        self._evaluations = 0
        self._best = (math.inf, self._start)
        self._objectives: list[float] = []

    def run(self) -> None:
        self._passes.report("##  avg. loss  der. mag.  held-out loss")
        objective, gradient = self._finish_pass(self._start)
        self._objectives.append(objective)
        steepness = float(np.linalg.norm(gradient * self._units))
        if steepness > 0 and objective > 0:
            # SciPy's first step has length 1. Make that the step which a straight line says would halve
            # the loss.
            self._units *= objective / steepness / 2
            self._at_start = (objective, gradient * self._units)
            with contextlib.suppress(OutOfPassesError):
                minimize(
                    self._evaluate,
                    np.zeros_like(self._start),
                    jac=True,
                    method="L-BFGS-B",
                    callback=self._check_gain,
                    options={
                        "maxcor": self._settings.mem,
                        "ftol": 0,
                        "gtol": 0,
                        "maxiter": NO_LIMIT,
                        "maxfun": NO_LIMIT,
                    },
                )
        self._sums.set_weights(self._best[1].astype(np.float32).tobytes())

    def _evaluate(self, change: Vector) -> tuple[float, Vector]:
        if not change.any():
            return self._at_start
        if not self._passes.are_left():
            raise OutOfPassesError
        weights = (self._start + change * self._units).astype(np.float32)
        self._sums.set_weights(weights.tobytes())
        self._passes.read()
        objective, gradient = self._finish_pass(weights.astype(np.float64))
        return objective, gradient * self._units

    def _finish_pass(self, weights: Vector) -> tuple[float, Vector]:
        loss, importance, loss_gradient = self._sums.take_sums()
        objective = loss + float(self._penalties @ weights**2) / 2
        gradient = np.frombuffer(loss_gradient) + self._penalties * weights
        held_out_loss = self._passes.judge()
        self._evaluations += 1
        if objective < self._best[0]:
            self._best = (objective, weights)
        scale = importance or 1
        held_out = "" if held_out_loss is None else f"  {held_out_loss:.5f} h"
        self._passes.report(
            f"{self._evaluations:2}  {objective / scale:<9.5f}  {gradient @ gradient / scale**2:<9.5f}{held_out}"
        )
        return objective, gradient

    def _check_gain(self, intermediate_result: "OptimizeResult[Any]") -> None:
        self._objectives.append(intermediate_result.fun)
        if len(self._objectives) > STEPS_JUDGED:
            before = self._objectives[-STEPS_JUDGED - 1]
            if before - self._objectives[-1] < self._settings.termination * before:
                raise StopIteration
