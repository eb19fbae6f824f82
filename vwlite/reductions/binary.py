"""--binary: answers -1 or 1, and counts wrong answers as the loss."""

from cython.cimports.vwlite.core.machine import Fallible, f32, u32
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Scores, Target
from cython.cimports.vwlite.reductions.reduction import Reduction

from vwlite.learners.shared import Parts


class Binary(Reduction):
    name = "binary"

    def __init__(self, base: Learner, parts: Parts) -> None:
        Reduction.__init__(self, base, parts)
        self.predicts_first = False

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        self.base.predict(example, problem, score)
        score.output = 1 if score.output > 0 else -1

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        self.base.learn(example, problem, target, score)
        score.output = 1 if score.output > 0 else -1

    def loss_of(self, score: Scores, label: f32) -> f32:
        return score.output != label
