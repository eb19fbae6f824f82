"""Poisson deviance, for counts. The prediction is the logarithm of the mean."""

import cython
from cython.cimports.libc.math import expf, expm1f, log1pf, logf
from cython.cimports.vwlite.core.machine import f32
from cython.cimports.vwlite.losses.loss import Loss

from vwlite.options.settings import Settings

TWO = cython.declare(cython.const[f32], 2)
# The square of exp(44) still fits in float32.
LARGEST_EXPONENT = cython.declare(cython.const[f32], 44)
ABOVE_ZERO = cython.declare(cython.const[f32], 1e-6)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def limited(prediction: f32) -> f32:
    return min(max(prediction, -LARGEST_EXPONENT), LARGEST_EXPONENT)


class Poisson(Loss):
    def __init__(self, settings: Settings) -> None:
        self.score_limit = 50
        self.valid_labels = "poisson loss takes counts of 0 or more"

    def value(self, prediction: f32, label: f32) -> f32:
        prediction = limited(prediction)
        return TWO * (label * (logf(label + ABOVE_ZERO) - prediction) - (label - expf(prediction)))

    def slope(self, prediction: f32, label: f32) -> f32:
        """Half the derivative, as in VW."""
        return expf(limited(prediction)) - label

    def derivative(self, prediction: f32, label: f32) -> f32:
        return TWO * self.slope(prediction, label)

    def invariant_step(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        prediction = limited(prediction)
        mean = expf(prediction)
        if label <= 0:
            return -log1pf(mean * rate * sensitivity) / sensitivity
        move = label * rate * sensitivity
        if move > LARGEST_EXPONENT:
            return (logf(label) - prediction) / sensitivity
        return label * rate - log1pf(mean * expm1f(move) / label) / sensitivity

    def accepts(self, label: f32) -> cython.bint:
        return label >= 0
