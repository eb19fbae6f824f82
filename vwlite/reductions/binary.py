"""--binary: answers -1 or 1, and counts wrong answers as the loss."""

from cython.cimports.vwlite.core.machine import Fallible, f32, u32
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.scores import Scores, Target
from cython.cimports.vwlite.reductions.reduction import Reduction


class Binary(Reduction):
    name = "binary"

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        self.base.predict(example, problem, score)
        score.output = 1 if score.output > 0 else -1

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        self.base.learn(example, problem, target, score)
        score.output = 1 if score.output > 0 else -1

    def loss_of(self, score: Scores, label: f32) -> f32:
        return score.output != label
