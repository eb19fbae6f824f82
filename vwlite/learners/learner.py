"""The interface of optimizers, and of the reductions that turn one number into another."""

from __future__ import annotations

from typing import Any

import cython
from cython.cimports.vwlite.core.machine import OK, Fallible, f32, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.scores import Scores, Target, Targets


class Learner:
    """Any number of independent regressions, the *sub-problems*, numbered from 0.

    A subclass defines `predict`, `learn` and `loss_of`. The `_all` forms work on a run of
    sub-problems, with the result of taking them one by one; a subclass may do that faster.
    """

    name = ""  # for the banner, and the key of its state in a model

    # Whether the prediction to show needs a call of `predict`, since `learn` scores differently.
    predicts_first: cython.bint

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        with cython.gil:
            raise NotImplementedError

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        """Score the example, and then move towards the target."""
        with cython.gil:
            raise NotImplementedError

    def update(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        """Like `learn`, but `score` already holds the result of `predict`, which may save work."""
        self.learn(example, problem, target, score)

    def predict_all(self, example: Example, first: u32, count: u32, scores: Scores) -> Fallible:
        for i in range(count):
            self.predict(example, first + i, scores + i)

    def learn_all(self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores) -> Fallible:
        for i in range(count):
            self.learn(example, first + i, targets[i], scores + i)

    def update_all(self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores) -> Fallible:
        for i in range(count):
            self.update(example, first + i, targets[i], scores + i)

    def loss_of(self, score: Scores, label: f32) -> f32:
        """The loss to report, at an importance of 1."""
        return 0

    def print_raw(self, score: Scores, printer: Printer) -> Fallible:
        """Write what -r gets for the latest score."""
        printer.score(score.raw)

    def print_extra(self, printer: Printer) -> Fallible:
        """Write what follows the latest prediction and its tag in -p."""
        return OK

    def serve(self, task: Any) -> None:
        """Be told which task is on top."""

    def attach(self, example: Example) -> None:
        """Get ready for a batch. Until the next call, `example` is the one that will be passed in."""

    def innermost(self) -> Learner:
        return self

    def state(self) -> dict[str, Any]:
        """What a model must keep besides the weights, in JSON's types."""
        return {}

    def restore(self, state: dict[str, Any]) -> None:
        pass
