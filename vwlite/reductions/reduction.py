"""The base of the layers that answer with one number, as the learner under them does."""

from typing import Any

from cython.cimports.vwlite.core.machine import Fallible, f32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Scores

from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs


class Reduction(Learner):
    """With a width of n, sub-problem k of this layer is sub-problems k n to k n + n - 1 of its base."""

    base: Learner

    def __init__(self, base: Learner, parts: Parts) -> None:
        self.base = base
        self.predicts_first = base.predicts_first

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs()

    def loss_of(self, score: Scores, label: f32) -> f32:
        return self.base.loss_of(score, label)

    def print_raw(self, score: Scores, printer: Printer) -> Fallible:
        self.base.print_raw(score, printer)

    def print_extra(self, printer: Printer) -> Fallible:
        self.base.print_extra(printer)

    def serve(self, task: Any) -> None:
        self.base.serve(task)

    def attach(self, example: Example) -> None:
        self.base.attach(example)

    def innermost(self) -> Learner:
        return self.base.innermost()
