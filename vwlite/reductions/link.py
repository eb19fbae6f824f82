"""--link: maps a score for output. Learning and the loss do not see it."""

import cython
from cython.cimports.libc.math import expf
from cython.cimports.vwlite.core.machine import Fallible, f32, u32
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Scores, Target, Targets
from cython.cimports.vwlite.reductions.reduction import Reduction

from vwlite.learners.shared import Parts
from vwlite.options.settings import LINKS

ONE = cython.declare(cython.const[f32], 1)
TWO = cython.declare(cython.const[f32], 2)
LOGISTIC = cython.declare(u32, LINKS.index("logistic"))
GLF1 = cython.declare(u32, LINKS.index("glf1"))


def sigmoid(score: f32) -> f32:
    return ONE / (ONE + expf(-score))


class Link(Reduction):
    kind: u32

    def __init__(self, base: Learner, parts: Parts) -> None:
        Reduction.__init__(self, base, parts)
        self.kind = LINKS.index(parts.settings.link)

    def apply(self, score: f32) -> f32:
        if self.kind == LOGISTIC:
            return sigmoid(score)
        return TWO * sigmoid(score) - ONE if self.kind == GLF1 else expf(score)

    def apply_all(self, scores: Scores, count: u32) -> cython.void:
        for i in range(count):
            scores[i].output = self.apply(scores[i].clipped)

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        self.base.predict(example, problem, score)
        self.apply_all(score, 1)

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        self.base.learn(example, problem, target, score)
        self.apply_all(score, 1)

    def predict_all(self, example: Example, first: u32, count: u32, scores: Scores) -> Fallible:
        self.base.predict_all(example, first, count, scores)
        self.apply_all(scores, count)

    def learn_all(self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores) -> Fallible:
        self.base.learn_all(example, first, count, targets, scores)
        self.apply_all(scores, count)

    def update_all(self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores) -> Fallible:
        self.base.update_all(example, first, count, targets, scores)
