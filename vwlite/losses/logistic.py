"""Logistic loss: ln(1 + exp(-y p)). A label between the two classes is a mixture of them."""

import math

import cython
from cython.cimports.libc.math import exp, expf, log, logf
from cython.cimports.vwlite.core.cells import Lanes
from cython.cimports.vwlite.core.machine import Doubles, Floats, f32, f64, u32
from cython.cimports.vwlite.losses.loss import Loss
from cython.cimports.vwlite.losses.moves import LaneMoves, Moves, WideLanes

from vwlite.losses.loss import TwoLabels
from vwlite.options.settings import Settings

ONE = cython.declare(cython.const[f32], 1)
TINY_MOVE = cython.declare(cython.const[f32], 1e-6)
# The loss rounds to 0 only once the margin passes about 16.6.
SURELY_LOSING_MARGIN = cython.declare(cython.const[f32], 16)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def guess_lambert(v: f64, guess: Doubles, log_guess: Doubles) -> cython.void:
    """Make a first guess at W(exp v), where W is Lambert's function."""
    if v >= 1:
        guess[0] = 0.86 * v + 0.01
        log_guess[0] = log(guess[0])
    else:
        log_guess[0] = 0.8 * v - 0.65
        guess[0] = exp(log_guess[0])


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lambert_gap(v: f64, guess: f64, log_guess: f64) -> f32:
    """W(exp v) - v, by one Fritsch-Shafer-Crowley step. Its error, up to 1e-4, is part of VW's numbers."""
    residual: f64 = v - log_guess - guess
    bend: f64 = 2 * (1 + guess) * (1 + guess + 2 * residual / 3)
    return guess * (1 + residual / (1 + guess) * (bend - residual) / (bend - 2 * residual)) - v


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def plain_size(sign: f32, odds: f32, rate: f32) -> f32:
    return sign * rate / (ONE + odds)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def steps_towards(signs: Floats, moves: Moves, count: cython.size_t) -> cython.void:
    """The invariant steps towards labels of -1 or 1. They go stage by stage, so that their latencies overlap."""
    odds = cython.declare(Lanes)
    vs = cython.declare(WideLanes)
    guesses = cython.declare(WideLanes)
    log_guesses = cython.declare(WideLanes)
    for i in range(count):
        odds[i] = expf(signs[i] * moves.prediction[i])
        vs[i] = moves.rate[i] * moves.sensitivity[i] + signs[i] * moves.prediction[i] + odds[i]
    for i in range(count):
        guess_lambert(vs[i], cython.address(guesses[i]), cython.address(log_guesses[i]))
    for i in range(count):
        gap = lambert_gap(vs[i], guesses[i], log_guesses[i])
        invariant = -(signs[i] * gap + moves.prediction[i]) / moves.sensitivity[i]
        is_tiny: cython.bint = moves.rate[i] * moves.sensitivity[i] < TINY_MOVE
        moves.size[i] = plain_size(signs[i], odds[i], moves.rate[i]) if is_tiny else invariant


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def step_towards(sign: f32, prediction: f32, rate: f32, sensitivity: f32) -> f32:
    """One such step. With no sensitivity, it is the plain step."""
    if sensitivity == 0:
        return plain_size(sign, expf(sign * prediction), rate)
    move = cython.declare(LaneMoves)
    move.prediction[0], move.rate[0], move.sensitivity[0] = prediction, rate, sensitivity
    steps_towards(cython.address(sign), cython.address(move), 1)
    return move.size[0]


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

    def invariant_steps(self, moves: Moves, count: u32) -> cython.void:
        signs = cython.declare(Lanes)
        has_mixture: cython.bint = False
        for i in range(count):
            signs[i] = sign_of(self.positive_share(moves.label[i]))
            has_mixture |= abs(signs[i]) != ONE
        if has_mixture:
            Loss.invariant_steps(self, moves, count)
        else:
            steps_towards(signs, moves, count)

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
