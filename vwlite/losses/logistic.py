"""Logistic loss: ln(1 + exp(-y p)). A label between the two classes is a mixture of them."""

import math

import cython
from cython.cimports.libc.math import exp, expf, log, logf
from cython.cimports.vwlite.core.machine import f32, f64
from cython.cimports.vwlite.losses.loss import Loss

from vwlite.losses.loss import TwoLabels
from vwlite.options.settings import Settings

ONE = cython.declare(cython.const[f32], 1)
TINY_MOVE = cython.declare(cython.const[f32], 1e-6)
# The loss rounds to 0 only once the margin passes about 16.6.
SURELY_LOSING_MARGIN = cython.declare(cython.const[f32], 16)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def lambert_gap(v: f64) -> f32:
    """W(exp v) - v, by one Fritsch-Shafer-Crowley step. Its error, up to 1e-4, is part of VW's numbers."""
    guess: f64 = 0.86 * v + 0.01 if v >= 1 else exp(0.8 * v - 0.65)
    residual: f64 = v - (log(guess) if v >= 1 else 0.8 * v - 0.65) - guess
    bend: f64 = 2 * (1 + guess) * (1 + guess + 2 * residual / 3)
    return guess * (1 + residual / (1 + guess) * (bend - residual) / (bend - 2 * residual)) - v


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def step_towards(sign: f32, prediction: f32, rate: f32, sensitivity: f32) -> f32:
    """The invariant step for one class. With no sensitivity, it is the plain step."""
    odds = expf(sign * prediction)
    if rate * sensitivity < TINY_MOVE:
        return sign * rate / (ONE + odds)
    return -(sign * lambert_gap(rate * sensitivity + sign * prediction + odds) + prediction) / sensitivity


class Logistic(Loss):
    negative: f32
    positive: f32

    def __init__(self, settings: Settings) -> None:
        self.negative = settings.logistic_min
        self.positive = settings.logistic_max
        self.score_limit = 50
        self.is_for_classes = not {"logistic_min", "logistic_max"} & set(settings.given)
        self.valid_labels = f"logistic loss takes {self.negative:g} to {self.positive:g}"

    def positive_share(self, label: f32) -> f32:
        return (label - self.negative) / (self.positive - self.negative)

    def value(self, prediction: f32, label: f32) -> f32:
        share = self.positive_share(label)
        if abs(sign_of(share)) == ONE:
            return logf(ONE + expf(-sign_of(share) * prediction))
        return share * logf(ONE + expf(-prediction)) + (ONE - share) * logf(ONE + expf(prediction))

    def is_positive(self, prediction: f32, label: f32) -> cython.bint:
        return abs(prediction) < SURELY_LOSING_MARGIN or self.value(prediction, label) > 0

    def slope(self, prediction: f32, label: f32) -> f32:
        return -self.step(prediction, label, 1, 0)

    def squared_slope(self, prediction: f32, label: f32) -> f32:
        step = self.step(prediction, label, 1, 0)
        return step * step

    def plain_step(self, prediction: f32, label: f32, rate: f32) -> f32:
        return self.step(prediction, label, rate, 0)

    def invariant_step(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        return self.step(prediction, label, rate, sensitivity)

    def step(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        share = self.positive_share(label)
        if abs(sign_of(share)) == ONE:
            return step_towards(sign_of(share), prediction, rate, sensitivity)
        up = step_towards(1, prediction, rate, sensitivity)
        return share * up + (ONE - share) * step_towards(-1, prediction, rate, sensitivity)

    def accepts(self, label: f32) -> cython.bint:
        return self.negative <= label <= self.positive

    def best_constant(self, mean: float, labels: TwoLabels | None) -> float | None:
        if labels is None:
            return None
        share = (mean - self.negative) / (self.positive - self.negative)
        if not 0 < share < 1:
            return 1 if share > 0 else -1
        return math.log(share / (1 - share))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def sign_of(share: f32) -> f32:
    """Turn 0 and 1 into -1 and 1, without a branch on the label, which cannot be predicted."""
    return share + share - ONE
