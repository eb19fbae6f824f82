"""Pinball loss, which the tau-quantile of the labels minimises."""

import cython
from cython.cimports.vwlite.core.machine import f32
from cython.cimports.vwlite.losses.loss import Loss

from vwlite.losses.loss import TwoLabels
from vwlite.options.settings import Settings

ONE = cython.declare(cython.const[f32], 1)


class Quantile(Loss):
    tau: f32

    def __init__(self, settings: Settings) -> None:
        self.tau = settings.quantile_tau

    def value(self, prediction: f32, label: f32) -> f32:
        return self.slope(prediction, label) * (prediction - label)

    def slope(self, prediction: f32, label: f32) -> f32:
        if label == prediction:
            return 0
        return -self.tau if label > prediction else ONE - self.tau

    def invariant_step(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        error = label - prediction
        pull = -self.slope(prediction, label)
        return pull * rate if abs(pull * (rate * sensitivity)) < abs(error) else error / sensitivity

    def best_constant(self, mean: float, labels: TwoLabels | None) -> float | None:
        if labels is None:
            return None
        return labels.high if (1 - self.tau) * labels.low_weight < self.tau * labels.high_weight else labels.low
