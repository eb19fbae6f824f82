"""The chosen loss or squared loss, for a layer that teaches some sub-problems with each."""

import cython
from cython.cimports.vwlite.core.machine import f32
from cython.cimports.vwlite.losses.loss import Loss

from vwlite.losses.squared import Squared
from vwlite.options.settings import Settings


class LossSwitch(Loss):
    chosen: Loss
    squared: Loss
    is_squared: cython.bint

    def __init__(self, chosen: Loss, settings: Settings) -> None:
        self.chosen = chosen
        self.squared = Squared(settings)

    def value(self, prediction: f32, label: f32) -> f32:
        return self.squared.value(prediction, label) if self.is_squared else self.chosen.value(prediction, label)

    def slope(self, prediction: f32, label: f32) -> f32:
        return self.squared.slope(prediction, label) if self.is_squared else self.chosen.slope(prediction, label)

    def squared_slope(self, prediction: f32, label: f32) -> f32:
        if self.is_squared:
            return self.squared.squared_slope(prediction, label)
        return self.chosen.squared_slope(prediction, label)

    def invariant_step(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        if self.is_squared:
            return self.squared.invariant_step(prediction, label, rate, sensitivity)
        return self.chosen.invariant_step(prediction, label, rate, sensitivity)

    def plain_step(self, prediction: f32, label: f32, rate: f32) -> f32:
        if self.is_squared:
            return self.squared.plain_step(prediction, label, rate)
        return self.chosen.plain_step(prediction, label, rate)
