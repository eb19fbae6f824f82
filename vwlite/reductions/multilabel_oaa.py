"""--multilabel_oaa: one yes-or-no problem for each label."""

import cython
from cython.cimports.libc.math import logf
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Rows
from cython.cimports.vwlite.core.machine import Fallible, f32, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.core.sorting import Sorter, float_order
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.formats.text.labels import sort_and_thin
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Target, Targets
from cython.cimports.vwlite.reductions.answer import Answers
from cython.cimports.vwlite.reductions.link import sigmoid
from cython.cimports.vwlite.reductions.members import Members
from cython.cimports.vwlite.reductions.multilabel import Multilabel

from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs


class MultilabelOaa(Multilabel):
    name = "multilabel_oaa"

    members: Members
    sorter: Sorter
    cutoff: f32  # the score whose probability is the threshold
    shows_every_label: cython.bint

    def __init__(self, base: Learner, parts: Parts) -> None:
        Multilabel.__init__(self, base, parts, self.needs(parts.settings).width)
        self.members = Members(self.classes)
        self.sorter = Sorter()
        self.cutoff = logf(self.threshold) - logf(1 - self.threshold)
        self.shows_every_label = parts.settings.threshold is None and not self.top_k

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs(width=settings.multilabel_oaa or 1, sweeps=True)

    def process(self, example: Example, learns: cython.bint) -> Fallible:
        row, scores, targets = example.row, self.members.scores, self.members.targets
        if learns:
            self.set_targets(example, 0, self.classes, targets)
            self.base.learn_all(example, 0, self.classes, targets, scores)
        else:
            self.base.predict_all(example, 0, self.classes, scores)
        self.choose_none()
        for label in range(self.classes if self.has_threshold else 0):
            if scores[label].clipped > self.cutoff:
                self.choose(label, sigmoid(scores[label].clipped))
        if self.top_k:
            self.choose_best(min(max(self.chosen_count, self.min_labels), self.top_k))
        elif self.chosen_count < self.min_labels:
            self.choose_best(self.min_labels)
        self.loss = (self.chosen_count + row.classes.count - 2 * self.count_hits(example)) * row.weight

    def knows_targets(self, row: Rows) -> cython.bint:
        return True

    def set_targets(self, example: Example, first: u32, count: u32, targets: Targets) -> cython.void:
        for i in range(count):
            targets[i] = Target(label=-1, weight=example.row.weight)
        labels = example.batch.classes(example.row)
        for i in range(example.row.classes.count):
            place: u32 = labels[i].label - first
            if place < count:
                targets[place].label = 1

    def choose_best(self, count: u32) -> Fallible:
        """Choose these instead: best first with --top_k, and otherwise in the order of the labels."""
        scores = self.members.scores
        self.sorter.clear()
        for label in range(self.classes):
            self.sorter.add(float_order(-scores[label].raw), label)
        order = self.sorter.sort()
        self.choose_none()
        for i in range(count):
            self.choose(order[i].item, sigmoid(scores[order[i].item].clipped))
        if not self.top_k:
            sort_and_thin(self.chosen(), count)

    def score_count(self) -> int:
        return self.classes

    def answer(self, example: Example, answer: Answers, listed: Buffer) -> Fallible:
        scores = self.members.scores
        for label in range(self.classes):
            answer.scores[label] = scores[label].raw
        for label in range(self.classes if answer.probabilities else 0):
            answer.probabilities[label] = sigmoid(scores[label].clipped)
        return Multilabel.answer(self, example, answer, listed)

    def print_prediction(self, example: Example, printer: Printer) -> Fallible:
        if not self.shows_probabilities:
            return Multilabel.print_prediction(self, example, printer)
        if self.shows_every_label:
            self.print_every_label(True, printer)
        else:
            self.print_chosen(True, ord(" "), printer)
        return example.end_line(printer)

    def print_raw(self, example: Example, printer: Printer) -> Fallible:
        self.print_every_label(False, printer)
        example.end_line(printer)

    def print_every_label(self, as_probability: cython.bint, printer: Printer) -> Fallible:
        for label in range(self.classes):
            if label:
                printer.push(ord(" "))
            score = self.members.scores[label]
            self.print_pair(label, sigmoid(score.clipped) if as_probability else score.raw, printer)
