"""One number in, one number out: regression and binary classification."""

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Rows
from cython.cimports.vwlite.core.machine import Fallible
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Score, Target
from cython.cimports.vwlite.losses.loss import Loss
from cython.cimports.vwlite.reductions.answer import Answers
from cython.cimports.vwlite.reductions.class_weights import ClassWeights
from cython.cimports.vwlite.reductions.task import Task

from vwlite.formats.text.labels import LabelReader, SimpleLabels
from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings


class Scalar(Task):
    name = "count_label"
    label_type = "SIMPLE"
    prediction_type = "SCALAR"

    loss_function: Loss
    class_weights: ClassWeights | None
    is_binary: cython.bint
    zero_is_negative: cython.bint
    has_zero: cython.bint
    has_minus_one: cython.bint
    score: Score
    shown: Score  # as it was before learning

    def __init__(self, base: Learner, parts: Parts) -> None:
        Task.__init__(self, base, parts)
        settings = parts.settings
        self.sums_labels = True
        self.loss_function = parts.loss
        self.class_weights = ClassWeights(settings.classweight) if settings.classweight else None
        self.is_binary = bool(settings.binary or settings.boosting) and "logistic_min" not in settings.given
        self.zero_is_negative = self.is_binary or parts.loss.is_for_classes

    @staticmethod
    def label_reader(settings: Settings) -> LabelReader:
        return SimpleLabels()

    def valid_labels(self) -> str:
        return "a binary classifier takes -1 (or 0) and 1" if self.is_binary else self.loss_function.valid_labels or ""

    def admit(self, row: Rows, batch: Batch) -> Fallible:
        if self.zero_is_negative:
            self.has_zero |= row.label == 0
            self.has_minus_one |= row.label == -1
            row.label -= row.label == 0
        if not self.loss_function.accepts(row.label) or (self.is_binary and abs(row.label) != 1):
            self.refuse(row.label, row, batch)

    def problem_names(self) -> list[str]:
        return [""]

    def label_remarks(self) -> tuple[list[str], list[str]]:
        if self.has_zero and self.has_minus_one:
            return [], [
                "the labels include both 0 and -1, and both were taken as the negative class; "
                "for 0 to mean half and half, as in VW, use logistic loss with --logistic_min -1"
            ]
        return ["label 0 was taken as the negative class, -1"] * self.has_zero, []

    def tallies(self) -> list[float]:
        return [self.has_zero, self.has_minus_one]

    def add_tallies(self, tallies: list[float]) -> None:
        self.has_zero |= tallies[0] > 0
        self.has_minus_one |= tallies[1] > 0

    def process(self, example: Example, learns: cython.bint) -> Fallible:
        row = example.row
        score = cython.address(self.score)
        predicts_first: cython.bint = not learns or self.base.predicts_first or self.class_weights is not None
        if predicts_first:
            self.base.predict(example, 0, score)
            self.shown = self.score
        if learns:
            if self.class_weights is not None:
                self.weight *= self.class_weights.of(row.label)
            target = Target(label=row.label, weight=self.weight)
            if self.base.predicts_first:
                self.base.update(example, 0, target, score)
            else:
                self.base.learn(example, 0, target, score)
        if not predicts_first:
            self.shown = self.score
        self.loss = self.base.loss_of(score, row.label) * self.weight if row.is_labelled and self.weight > 0 else 0

    def score_count(self) -> int:
        return 1

    def answer(self, example: Example, answer: Answers, listed: Buffer) -> Fallible:
        answer.prediction = self.shown.output
        answer.scores[0] = self.shown.raw

    def print_prediction(self, example: Example, printer: Printer) -> Fallible:
        printer.score(self.shown.output)
        example.print_tag(printer)
        self.base.print_extra(printer)
        printer.push(ord("\n"))

    def print_raw(self, example: Example, printer: Printer) -> Fallible:
        self.base.print_raw(cython.address(self.score), printer)
        example.end_line(printer)

    def progress_columns(self, example: Example) -> tuple[str, str]:
        return f"{example.row.label:.4f}" if example.row.is_labelled else "unknown", f"{self.shown.output:.4f}"
