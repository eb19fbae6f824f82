"""The base of the tasks in which each example has exactly one class."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Rows
from cython.cimports.vwlite.core.machine import OK, Fallible, f32, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.reductions.answer import Answers
from cython.cimports.vwlite.reductions.class_weights import ClassWeights
from cython.cimports.vwlite.reductions.classes import ClassTask

from vwlite.formats.text.labels import LabelReader, MulticlassLabels
from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.classes import class_names


class Multiclass(ClassTask):
    """A subclass defines `choose` and `learn`, which count classes from 0."""

    label_type = "MULTICLASS"
    prediction_type = "MULTICLASS"

    class_weights: ClassWeights | None
    choice: u32

    def __init__(self, base: Learner, parts: Parts, classes: u32, first_class: int | None) -> None:
        ClassTask.__init__(self, base, parts, classes, first_class)
        self.class_weights = ClassWeights(parts.settings.classweight) if parts.settings.classweight else None

    @staticmethod
    def label_reader(settings: Settings) -> LabelReader:
        return MulticlassLabels(class_names(settings), first_class=1)

    def process(self, example: Example, learns: cython.bint) -> Fallible:
        row = example.row
        self.settle_numbering(row, example.batch, learns)
        self.choose(example)
        if not row.is_labelled:
            return OK
        truth = self.problem_of(example.batch.classes(row).label)
        if learns:
            self.weight = self.importance_of(row)
            self.learn(example, truth, self.weight)
        self.loss = self.weight * (self.choice != truth)
        return OK

    def importance_of(self, row: Rows) -> f32:
        return row.weight if self.class_weights is None else row.weight * self.class_weights.of(row.label)

    def choose(self, example: Example) -> Fallible:
        """Set `choice`."""
        return OK

    def learn(self, example: Example, truth: u32, weight: f32) -> Fallible:
        return OK

    def answer(self, example: Example, answer: Answers, listed: Buffer) -> Fallible:
        answer.prediction = self.label_of(self.choice)

    def print_prediction(self, example: Example, printer: Printer) -> Fallible:
        self.print_class(self.label_of(self.choice), printer)
        example.end_line(printer)

    def progress_columns(self, example: Example) -> tuple[str, str]:
        truth = self.spell(example.batch.classes(example.row).label) if example.row.is_labelled else "unknown"
        return truth, self.spell(self.label_of(self.choice))
