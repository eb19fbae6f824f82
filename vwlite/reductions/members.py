"""Scratch space for a layer that has several sub-problems."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Fallible, u32
from cython.cimports.vwlite.learners.scores import Score, Scores, Target, Targets


class Members:
    """A target and a score for each."""

    count: u32
    scores: Scores
    targets: Targets
    score_memory: Buffer
    target_memory: Buffer

    def __init__(self, count: u32) -> None:
        self.score_memory = Buffer()
        self.target_memory = Buffer()
        self.resize(count)

    def resize(self, count: u32) -> Fallible:
        self.count = count
        self.scores = cython.cast(Scores, self.score_memory.zeroed(count * cython.sizeof(Score)))
        self.targets = cython.cast(Targets, self.target_memory.zeroed(count * cython.sizeof(Target)))
