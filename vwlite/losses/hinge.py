"""Hinge loss: max(0, 1 - y p), for labels -1 and 1."""

import cython
from cython.cimports.vwlite.core.machine import f32
from cython.cimports.vwlite.losses.loss import Loss

from vwlite.losses.loss import TwoLabels
from vwlite.options.settings import Settings

ONE = cython.declare(cython.const[f32], 1)


class Hinge(Loss):
    def __init__(self, settings: Settings) -> None:
        self.is_for_classes = True
        self.valid_labels = "hinge loss takes -1 (or 0) and 1"

    def value(self, prediction: f32, label: f32) -> f32:
        shortfall = ONE - label * prediction
        return shortfall if shortfall > 0 else 0

    def slope(self, prediction: f32, label: f32) -> f32:
        return -label if label * prediction < ONE else 0

    def invariant_step(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        shortfall = self.value(prediction, label)
        return label * (rate if rate * sensitivity < shortfall else shortfall / sensitivity)

    def accepts(self, label: f32) -> cython.bint:
        return abs(label) == ONE

    def best_constant(self, mean: float, labels: TwoLabels | None) -> float | None:
        if labels is None:
            return None
        return 1 if mean > 0 else -1
