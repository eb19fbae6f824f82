"""--ect: classes meet in a knockout tournament, so an example costs about log K sub-problems.

From Beygelzimer, Langford and Ravikumar, "Error-correcting tournaments" (2009), with one bracket.
"""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Fallible, Uints, f32, u32
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Score, Target
from cython.cimports.vwlite.reductions.members import Members
from cython.cimports.vwlite.reductions.multiclass import Multiclass

from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs, has_plain_base

MOST_CLASSES_AT_ONCE = 33


class Tournament(Multiclass):
    """Entry e is class e if e < K, and otherwise the winner of match e - K. The last is the champion."""

    name = "ect"

    memory: Buffer
    entrants: Uints  # for each match, its left and its right entry
    next_match: Uints  # for each entry
    members: Members  # one for each match if it is quicker to score them all at once, and otherwise none
    score: Score
    even: f32  # the output at which neither side is favoured

    def __init__(self, base: Learner, parts: Parts) -> None:
        Multiclass.__init__(self, base, parts, parts.settings.ect or 1, 1)
        self.even = {"logistic": 0.5, "poisson": 1}.get(parts.settings.link, 0)
        is_plain = has_plain_base(parts.settings) and self.classes <= MOST_CLASSES_AT_ONCE
        self.members = Members(self.classes - 1 if is_plain else 0)
        self.memory = Buffer()
        self.entrants = cython.cast(Uints, self.memory.zeroed(4 * self.classes * cython.sizeof(u32)))
        self.next_match = self.entrants + 2 * self.classes
        entries = list(range(self.classes))
        match: u32 = 0
        while len(entries) > 1:
            winners = []
            for left, right in zip(entries[::2], entries[1::2], strict=False):
                self.entrants[2 * match], self.entrants[2 * match + 1] = left, right
                self.next_match[left] = self.next_match[right] = match
                winners.append(self.classes + match)
                match += 1
            entries = winners + entries[2 * len(winners) :]

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs(width=max((settings.ect or 1) - 1, 1), sweeps=True)

    def problem_names(self) -> list[str]:
        return []

    def choose(self, example: Example) -> Fallible:
        scores = self.members.scores
        if self.members.count:
            self.base.predict_all(example, 0, self.members.count, scores)
        # From here on, which match comes next cannot be told in advance.
        example.window.keeps_columns = True
        entry: u32 = 2 * self.classes - 2
        while entry >= self.classes:
            match: u32 = entry - self.classes
            if self.members.count:
                self.score = scores[match]
            else:
                self.base.predict(example, match, cython.address(self.score))
            entry = self.entrants[2 * match + (self.score.output > self.even)]
        self.choice = entry

    def learn(self, example: Example, truth: u32, weight: f32) -> Fallible:
        """Teach each match on the true class's way up, for as long as the class then wins."""
        entry = truth
        while entry != 2 * self.classes - 2:
            match = self.next_match[entry]
            side: f32 = -1 if self.entrants[2 * match] == entry else 1
            self.base.learn(example, match, Target(label=side, weight=weight), cython.address(self.score))
            entry = self.classes + match
            if entry == 2 * self.classes - 2 and self.members.count:
                break
            self.base.predict(example, match, cython.address(self.score))
            if not (self.score.output - self.even) * side > 0:
                break
