"""--csoaa: a regression on the cost of each class; the least predicted cost wins."""

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.libc.math import NAN
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Costs
from cython.cimports.vwlite.core.machine import OK, Fallible, f32, i32, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Target
from cython.cimports.vwlite.reductions.answer import Answers
from cython.cimports.vwlite.reductions.classes import ClassTask
from cython.cimports.vwlite.reductions.members import Members

from vwlite.formats.text.labels import CostLabels, LabelReader
from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.classes import class_names
from vwlite.reductions.needs import Needs


class CostSensitive(ClassTask):
    name = "csoaa"
    label_type = "CS"
    prediction_type = "MULTICLASS"

    members: Members  # one for each class that the example lists
    reports_whole_cost: cython.bint
    choice: i32

    def __init__(self, base: Learner, parts: Parts) -> None:
        ClassTask.__init__(self, base, parts, self.needs(parts.settings).width, parts.settings.indexing)
        self.members = Members(0)
        self.reports_whole_cost = parts.settings.cs_absolute_loss

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs(width=settings.csoaa or 1, sweeps=True)

    @staticmethod
    def label_reader(settings: Settings) -> LabelReader:
        return CostLabels(class_names(settings), first_class=1)

    def process(self, example: Example, learns: cython.bint) -> Fallible:
        count = example.row.classes.count
        self.settle_numbering(example.row, example.batch, learns)
        if count == 0:
            return self.choose_among_all(example)
        costs = example.batch.classes(example.row)
        self.score_listed(example, costs, count, learns)
        scores = self.members.scores
        best: u32 = 0
        for i in range(count):
            if scores[i].raw < scores[best].raw or (
                scores[i].raw == scores[best].raw and costs[i].label < costs[best].label
            ):
                best = i
        self.choice = costs[best].label
        self.loss = self.loss_of(costs, count, best)
        return OK

    def choose_among_all(self, example: Example) -> Fallible:
        self.members.resize(self.classes)
        self.base.predict_all(example, 0, self.classes, self.members.scores)
        best: u32 = 0
        for problem in range(self.classes):
            if self.members.scores[problem].raw < self.members.scores[best].raw:
                best = problem
        self.choice = self.label_of(best)

    def score_listed(self, example: Example, costs: Costs, count: u32, learns: cython.bint) -> Fallible:
        """Take the classes in the order written, a run of neighbours at a time."""
        self.members.resize(count)
        start: u32 = 0
        while start < count:
            first = self.problem_of(costs[start].label)
            has_cost: cython.bint = costs[start].cost != FLT_MAX
            end = start
            while (
                end < count
                and self.problem_of(costs[end].label) == first + end - start
                and (costs[end].cost != FLT_MAX) == has_cost
            ):
                self.members.targets[end] = Target(label=costs[end].cost, weight=1)
                end += 1
            if learns and has_cost:
                self.base.learn_all(
                    example, first, end - start, self.members.targets + start, self.members.scores + start
                )
            else:
                self.base.predict_all(example, first, end - start, self.members.scores + start)
            start = end

    def loss_of(self, costs: Costs, count: u32, chosen: u32) -> f32:
        """A class with no cost counts as the dearest that has one."""
        least: f32 = FLT_MAX
        most: f32 = -FLT_MAX
        for i in range(count):
            if costs[i].cost != FLT_MAX:
                least, most = min(least, costs[i].cost), max(most, costs[i].cost)
        return min(costs[chosen].cost, most) - (0 if self.reports_whole_cost else least)

    def score_count(self) -> int:
        return self.classes

    def answer(self, example: Example, answer: Answers, listed: Buffer) -> Fallible:
        """A class that the example does not list has no score."""
        answer.prediction = self.choice
        for problem in range(self.classes):
            answer.scores[problem] = NAN
        for i in range(self.members.count):
            problem = self.problem_of(example.batch.classes(example.row)[i].label) if example.row.classes.count else i
            answer.scores[problem] = self.members.scores[i].raw

    def print_prediction(self, example: Example, printer: Printer) -> Fallible:
        self.print_class(self.choice, printer)
        example.end_line(printer)

    def print_raw(self, example: Example, printer: Printer) -> Fallible:
        is_listed: cython.bint = example.row.classes.count > 0
        for i in range(self.members.count):
            if i:
                printer.push(ord(" "))
            label = example.batch.classes(example.row)[i].label if is_listed else self.label_of(i)
            self.print_pair(label, self.members.scores[i].raw, printer)
        example.end_line(printer)

    def progress_columns(self, example: Example) -> tuple[str, str]:
        return "known" if example.row.is_labelled else "unknown", self.spell(self.choice)
