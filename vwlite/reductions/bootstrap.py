"""--bootstrap: several models, each of which sees an example a Poisson(1) number of times.

From Qin, Petricek, Karampatziakis, Li and Langford, "Efficient online bootstrapping for large scale learning" (2013).
"""

import cython
from cython.cimports.libc.math import exp, floorf
from cython.cimports.vwlite.core.machine import OK, Fallible, f32, f64, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.core.random import Random
from cython.cimports.vwlite.core.sorting import Sorter, float_order
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Score, Scores, Target
from cython.cimports.vwlite.reductions.members import Members
from cython.cimports.vwlite.reductions.reduction import Reduction

from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs

HALF = cython.declare(cython.const[f32], 0.5)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def poisson_quantile(uniform: f32) -> f32:
    count: u32 = 0
    chance = below = exp(-1)
    while below < uniform:
        count += 1
        chance /= count
        below += chance
    return count


class Bootstrap(Reduction):
    name = "bootstrap"

    members: Members
    members_at_once: u32
    random: Random
    votes: Sorter | None  # only with --bs_type vote

    def __init__(self, base: Learner, parts: Parts) -> None:
        Reduction.__init__(self, base, parts)
        self.predicts_first = False
        self.members = Members(self.needs(parts.settings).width)
        # A network draws from the same generator, in turn with this layer.
        self.members_at_once = 1 if parts.settings.nn else self.members.count
        self.random = parts.random
        self.votes = Sorter() if parts.settings.bs_type == "vote" else None

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs(width=settings.bootstrap or 1, sweeps=True)

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        first, run = problem * self.members.count, self.members_at_once
        for start in range(self.members.count // run):
            # VW draws even when it only predicts, and later draws depend on that.
            for _ in range(run):
                self.random.uniform()
            self.base.predict_all(example, first + start, run, self.members.scores + start)
        self.combine(score)

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        first, run = problem * self.members.count, self.members_at_once
        for start in range(self.members.count // run):
            for member in range(run):
                times = poisson_quantile(self.random.uniform())
                self.members.targets[member] = Target(label=target.label, weight=target.weight * times)
            self.base.learn_all(example, first + start, run, self.members.targets, self.members.scores + start)
        self.combine(score)

    def combine(self, score: Scores) -> Fallible:
        raw: f64 = 0
        clipped: f64 = 0
        output: f64 = 0
        for member in range(self.members.count):
            raw += self.members.scores[member].raw
            clipped += self.members.scores[member].clipped
            output += self.members.scores[member].output
        count = self.members.count
        score[0] = Score(raw=raw / count, clipped=clipped / count, output=output / count)
        return self.count_votes(score)

    def count_votes(self, score: Scores) -> Fallible:
        """Answer with the commonest rounded output, and of equally common ones the least."""
        if self.votes is None:
            return OK
        scores = self.members.scores
        self.votes.clear()
        for member in range(self.members.count):
            self.votes.add(float_order(floorf(scores[member].output + HALF)), member)
        order = self.votes.sort()
        streak = longest = cython.cast(u32, 0)
        for i in range(self.members.count):
            streak = streak + 1 if i and order[i].key == order[i - 1].key else 1
            if streak > longest:
                longest = streak
                score.output = floorf(scores[order[i].item].output + HALF)
        return OK

    def loss_of(self, score: Scores, label: f32) -> f32:
        return self.base.loss_of(score, label) if self.votes is None else score.output != label

    def print_raw(self, score: Scores, printer: Printer) -> Fallible:
        for member in range(self.members.count):
            if member:
                printer.push(ord(" "))
            printer.whole(member + 1)
            printer.push(ord(":"))
            printer.general(self.members.scores[member].raw)

    def print_extra(self, printer: Printer) -> Fallible:
        least = most = self.members.scores[0].output
        for member in range(self.members.count):
            least, most = (
                min(least, self.members.scores[member].output),
                max(most, self.members.scores[member].output),
            )
        printer.push(ord(" "))
        printer.fixed(least)
        printer.push(ord(" "))
        printer.fixed(most)
