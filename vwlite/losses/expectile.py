"""Squared error that counts q when the prediction is too high, and 1 - q when it is too low."""

import cython
from cython.cimports.vwlite.core.machine import f32
from cython.cimports.vwlite.losses.squared import Squared

from vwlite.losses.loss import TwoLabels
from vwlite.options.settings import Settings

ONE = cython.declare(cython.const[f32], 1)


class Expectile(Squared):
    q: f32

    def __init__(self, settings: Settings) -> None:
        self.q = settings.expectile_q or 0

    def share(self, prediction: f32, label: f32) -> f32:
        return self.q if label < prediction else ONE - self.q

    def value(self, prediction: f32, label: f32) -> f32:
        return Squared.value(self, prediction, label) * self.share(prediction, label)

    def slope(self, prediction: f32, label: f32) -> f32:
        return Squared.slope(self, prediction, label) * self.share(prediction, label)

    def squared_slope(self, prediction: f32, label: f32) -> f32:
        slope = Squared.slope(self, prediction, label)
        share = self.share(prediction, label)
        return (slope * slope) * (share * share)

    def invariant_step(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        return Squared.invariant_step(self, prediction, label, self.share(prediction, label) * rate, sensitivity)

    def best_constant(self, mean: float, labels: TwoLabels | None) -> float | None:
        return None
