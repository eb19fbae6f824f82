"""--oaa: one yes-or-no problem for each class; the highest score wins."""

from array import array
from typing import Any

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Rows
from cython.cimports.vwlite.core.machine import OK, Fallible, Floats, Uints, f32, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.core.random import Random
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Target, Targets
from cython.cimports.vwlite.reductions.answer import Answers
from cython.cimports.vwlite.reductions.classes import LogLoss
from cython.cimports.vwlite.reductions.link import sigmoid
from cython.cimports.vwlite.reductions.members import Members
from cython.cimports.vwlite.reductions.multiclass import Multiclass

from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs


class OneAgainstAll(Multiclass):
    name = "oaa"

    members: Members
    shows_scores: cython.bint
    log_loss: LogLoss | None  # only with --probabilities
    output_memory: Buffer
    order: Buffer  # the cycle in which --oaa_subsample takes the wrong classes
    raw_scores: Floats  # as they were before learning
    scores: Floats  # after the link
    shown: Floats  # the same, or the probabilities
    subsample: u32
    cursor: u32

    def __init__(self, base: Learner, parts: Parts) -> None:
        settings = parts.settings
        Multiclass.__init__(self, base, parts, self.needs(settings).width, settings.indexing)
        self.predicts_first = True
        self.members = Members(self.classes)
        self.shows_scores = settings.scores or settings.probabilities
        self.log_loss = LogLoss() if settings.probabilities else None
        self.output_memory = Buffer()
        self.raw_scores = cython.cast(Floats, self.output_memory.zeroed(3 * self.classes * cython.sizeof(f32)))
        self.scores = self.raw_scores + self.classes
        self.shown = self.scores + (self.classes if settings.probabilities else 0)
        self.order = Buffer()
        if settings.oaa_subsample and settings.oaa_subsample < self.classes:
            self.subsample = settings.oaa_subsample
            self.stops_clock = True
            self.shuffle_order(parts.random)

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs(width=settings.oaa or 1, sweeps=True)

    def shuffle_order(self, random: Random) -> None:
        order = array("I", range(self.classes))
        for i in range(self.classes):
            other = i + cython.cast(u32, random.uniform() * (self.classes - i))
            order[i], order[other] = order[other], order[i]
        self.order.extend(order.tobytes())

    def state(self) -> dict[str, Any]:
        return {**Multiclass.state(self), "cursor": self.cursor}

    def restore(self, state: dict[str, Any]) -> None:
        Multiclass.restore(self, state)
        self.cursor = state["cursor"] % self.classes

    def choose(self, example: Example) -> Fallible:
        scores = self.members.scores
        self.base.predict_all(example, 0, self.classes, scores)
        self.choice = 0
        for problem in range(self.classes):
            self.raw_scores[problem], self.scores[problem] = scores[problem].raw, scores[problem].output
            if scores[problem].output > scores[self.choice].output:
                self.choice = problem
        if self.log_loss is None:
            return OK
        total: f32 = 0
        for problem in range(self.classes):
            self.shown[problem] = sigmoid(scores[problem].clipped)
            total += self.shown[problem]
        for problem in range(self.classes):
            self.shown[problem] *= cython.cast(f32, 1) / total
        if example.row.is_labelled:
            self.log_loss.add(example.row, self.shown[self.problem_of(example.batch.classes(example.row).label)])
        return OK

    def learn(self, example: Example, truth: u32, weight: f32) -> Fallible:
        if self.subsample:
            return self.learn_from_some(example, truth, weight)
        self.set_targets(example, 0, self.classes, self.members.targets)
        return self.base.update_all(example, 0, self.classes, self.members.targets, self.members.scores)

    def knows_targets(self, row: Rows) -> cython.bint:
        # The first 0 changes the numbering.
        return self.is_settled or not row.is_labelled or row.label != 0

    def set_targets(self, example: Example, first: u32, count: u32, targets: Targets) -> cython.void:
        truth = self.problem_of(example.batch.classes(example.row).label)
        weight = self.importance_of(example.row)
        for i in range(count):
            targets[i] = Target(label=1 if first + i == truth else -1, weight=weight)

    def learn_from_some(self, example: Example, truth: u32, weight: f32) -> Fallible:
        self.base.learn(example, truth, Target(label=1, weight=weight), self.members.scores)
        wrong = Target(label=-1, weight=weight * (cython.cast(f32, self.classes) / cython.cast(f32, self.subsample)))
        taken: u32 = 0
        while taken < self.subsample:
            problem = cython.cast(Uints, self.order.data)[self.cursor]
            self.cursor = (self.cursor + 1) % self.classes
            if problem != truth:
                self.base.learn(example, problem, wrong, self.members.scores)
                taken += 1

    def score_count(self) -> int:
        return self.classes

    def answer(self, example: Example, answer: Answers, listed: Buffer) -> Fallible:
        memcpy(answer.scores, self.raw_scores, self.classes * cython.sizeof(f32))
        if answer.probabilities:
            memcpy(answer.probabilities, self.shown, self.classes * cython.sizeof(f32))
        return Multiclass.answer(self, example, answer, listed)

    def print_prediction(self, example: Example, printer: Printer) -> Fallible:
        if self.shows_scores:
            return self.print_all(self.shown, example, printer)
        return Multiclass.print_prediction(self, example, printer)

    def print_raw(self, example: Example, printer: Printer) -> Fallible:
        printer.push(ord(" "))
        self.print_all(self.scores, example, printer)

    def print_all(self, numbers: Floats, example: Example, printer: Printer) -> Fallible:
        for i in range(self.classes):
            if i:
                printer.push(ord(" "))
            self.print_pair(self.first_class + i, numbers[self.problem_of(self.first_class + i)], printer)
        example.end_line(printer)

    def progress_columns(self, example: Example) -> tuple[str, str]:
        truth, choice = Multiclass.progress_columns(self, example)
        return truth, choice if self.log_loss is None else f"{choice}({100 * self.shown[self.choice]:.0f}%)"

    def tallies(self) -> list[float]:
        return [] if self.log_loss is None else self.log_loss.tallies()

    def add_tallies(self, tallies: list[float]) -> None:
        if self.log_loss is not None:
            self.log_loss.add_tallies(tallies)

    def summary(self, holds_out: bool) -> list[str]:
        return [] if self.log_loss is None else self.log_loss.summary(holds_out)
