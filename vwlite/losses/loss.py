"""What an optimizer needs to know about a loss. All arithmetic is float32, in VW's order."""

from typing import NamedTuple

import cython
from cython.cimports.vwlite.core.machine import f32, u32
from cython.cimports.vwlite.losses.moves import Moves

from vwlite.options.settings import Settings


class TwoLabels(NamedTuple):
    """Data with no more than two distinct labels, and the total importance of each."""

    low: float
    high: float
    low_weight: float
    high_weight: float


class Loss:
    """A subclass defines `value`, `slope` and `invariant_step`. The rest have defaults."""

    is_for_classes: cython.bint  # labels name a negative and a positive class, so 0 means -1
    valid_labels: str | None  # in words, if `accepts` refuses any
    score_limit: f32  # predictions may reach plus or minus this, whatever the labels are

    def __init__(self, settings: Settings) -> None:
        pass

    def value(self, prediction: f32, label: f32) -> f32:
        return 0

    def slope(self, prediction: f32, label: f32) -> f32:
        """The derivative in the prediction."""
        return 0

    def invariant_step(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        """The sum of infinitely many small steps whose rates add up to `rate`.

        A step of 1 moves the prediction by `sensitivity`. From Karampatziakis and Langford,
        "Online importance weight aware updates" (2011).
        """
        return self.plain_step(prediction, label, rate)

    def invariant_steps(self, moves: Moves, count: u32) -> cython.void:
        """Take several such steps. A subclass may have them overlap."""
        for i in range(count):
            moves.size[i] = 0
            if moves.rate[i] != 0:
                moves.size[i] = self.invariant_step(
                    moves.prediction[i], moves.label[i], moves.rate[i], moves.sensitivity[i]
                )

    def is_positive(self, prediction: f32, label: f32) -> cython.bint:
        return self.value(prediction, label) > 0

    def squared_slope(self, prediction: f32, label: f32) -> f32:
        slope = self.slope(prediction, label)
        return slope * slope

    def plain_step(self, prediction: f32, label: f32, rate: f32) -> f32:
        return -rate * self.slope(prediction, label)

    def derivative(self, prediction: f32, label: f32) -> f32:
        """The same as `slope`, unless that is scaled to match VW."""
        return self.slope(prediction, label)

    def accepts(self, label: f32) -> cython.bint:
        return True

    def best_constant(self, mean: float, labels: TwoLabels | None) -> float | None:
        """The one prediction with the least loss, if these facts are enough to tell."""
        return None

    def at(self, prediction: f32, label: f32) -> tuple[float, float]:
        """The loss and its derivative, for callers in Python."""
        return self.value(prediction, label), self.derivative(prediction, label)
