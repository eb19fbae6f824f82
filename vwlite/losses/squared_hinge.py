"""Squared hinge loss: max(0, 1 - y p)^2, for labels -1 and 1. Within the margin it is squared error."""

import cython
from cython.cimports.vwlite.core.machine import f32
from cython.cimports.vwlite.losses.squared import Squared

from vwlite.options.settings import Settings

ONE = cython.declare(cython.const[f32], 1)


class SquaredHinge(Squared):
    def __init__(self, settings: Settings) -> None:
        self.is_for_classes = True
        self.valid_labels = "squared hinge loss takes -1 (or 0) and 1"

    def value(self, prediction: f32, label: f32) -> f32:
        return Squared.value(self, prediction, label) if label * prediction < ONE else 0

    def slope(self, prediction: f32, label: f32) -> f32:
        return Squared.slope(self, prediction, label) if label * prediction < ONE else 0

    def invariant_step(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        return Squared.invariant_step(self, prediction, label, rate, sensitivity) if label * prediction < ONE else 0

    def is_positive(self, prediction: f32, label: f32) -> cython.bint:
        return label * prediction < ONE

    def accepts(self, label: f32) -> cython.bint:
        return abs(label) == ONE
