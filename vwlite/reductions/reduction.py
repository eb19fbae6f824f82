"""The base of the layers that answer with one number, as the learner under them does."""

from cython.cimports.vwlite.core.machine import f32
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
