"""The little state that all layers of a model share."""

from typing import Any, NamedTuple

import cython
from cython.cimports.libc.math import isnan
from cython.cimports.vwlite.core.machine import f32, f64, u64
from cython.cimports.vwlite.learners.scores import Range, Score, Scores

from vwlite.core.random import Random
from vwlite.core.table import WeightTable
from vwlite.losses.loss import Loss
from vwlite.options.settings import Settings


class Bounds:
    """The range to which scores are clipped. An end that no option fixes follows the labels."""

    low: f32
    high: f32
    low_is_fixed: cython.bint
    high_is_fixed: cython.bint
    has_met_nan: cython.bint

    def __init__(self, settings: Settings, score_limit: f32) -> None:
        self.low_is_fixed = settings.min_prediction is not None
        self.high_is_fixed = settings.max_prediction is not None
        self.low = settings.min_prediction or 0
        self.high = settings.max_prediction or 0
        if self.low_is_fixed != self.high_is_fixed:
            self.widen(self.low if self.low_is_fixed else self.high)
        if score_limit and not settings.testonly:
            self.widen(-score_limit)
            self.widen(score_limit)

    def widen(self, label: f32) -> cython.void:
        if label < self.low and not self.low_is_fixed:
            self.low = label
        if label > self.high and not self.high_is_fixed:
            self.high = label

    def is_steady(self, label: f32) -> cython.bint:
        """Say whether this label would leave the range as it is."""
        return (label >= self.low or self.low_is_fixed) and (label <= self.high or self.high_is_fixed)

    def pin(self, pinned: Range) -> Range:
        """Use another range for a while, and give back the one to return to."""
        former = Range(low=self.low, high=self.high)
        self.low, self.high = pinned.low, pinned.high
        return former

    def clip(self, raw: f32, score: Scores) -> cython.void:
        clipped = self.high if raw > self.high else max(raw, self.low)
        if isnan(raw):
            self.has_met_nan = True
            clipped = 0
        score[0] = Score(raw=raw, clipped=clipped, output=clipped)

    def state(self) -> dict[str, Any]:
        return {"low": self.low, "high": self.high}

    def restore(self, state: dict[str, Any]) -> None:
        self.widen(state["low"])
        self.widen(state["high"])


class Clock:
    """Totals of importance from --initial_t on: of all examples, and of those that were learned from."""

    seen: f64
    learned: f64
    records: u64  # lines of any kind, and the breaks between passes

    def __init__(self, start: f32) -> None:
        self.seen = self.learned = start

    def state(self) -> dict[str, Any]:
        return {"seen": self.seen, "learned": self.learned, "records": self.records}

    def restore(self, state: dict[str, Any]) -> None:
        self.seen, self.learned, self.records = state["seen"], state["learned"], state["records"]


class Parts(NamedTuple):
    """What a layer is built from."""

    settings: Settings
    table: WeightTable
    loss: Loss
    bounds: Bounds
    clock: Clock
    random: Random
