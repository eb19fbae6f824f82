"""Squared error with plain gradient steps, even under --invariant."""

import cython
from cython.cimports.vwlite.core.machine import f32
from cython.cimports.vwlite.losses.loss import Loss

from vwlite.losses.loss import TwoLabels

TWO = cython.declare(cython.const[f32], 2)


class Classic(Loss):
    def value(self, prediction: f32, label: f32) -> f32:
        return (label - prediction) * (label - prediction)

    def slope(self, prediction: f32, label: f32) -> f32:
        return TWO * (prediction - label)

    def best_constant(self, mean: float, labels: TwoLabels | None) -> float | None:
        return mean
