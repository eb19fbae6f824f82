"""--multilabel_oaa: one yes-or-no problem for each label."""

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Rows
from cython.cimports.vwlite.core.machine import OK, Fallible, Uints, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Score, Scores, Target, Targets
from cython.cimports.vwlite.reductions.task import Task

from vwlite.formats.text.labels import LabelReader, Multilabels
from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs


class MultilabelOaa(Task):
    name = "multilabel_oaa"
    label_type = "MULTILABEL"
    prediction_type = "MULTILABELS"

    classes: u32
    chosen_count: u32
    score_memory: Buffer
    target_memory: Buffer
    chosen_memory: Buffer
    scores: Scores
    targets: Targets
    chosen: Uints

    def __init__(self, base: Learner, parts: Parts) -> None:
        Task.__init__(self, base, parts)
        self.classes = self.needs(parts.settings).width
        self.score_memory = Buffer()
        self.target_memory = Buffer()
        self.chosen_memory = Buffer()
        self.scores = cython.cast(Scores, self.score_memory.zeroed(self.classes * cython.sizeof(Score)))
        self.targets = cython.cast(Targets, self.target_memory.zeroed(self.classes * cython.sizeof(Target)))
        self.chosen = cython.cast(Uints, self.chosen_memory.zeroed(self.classes * cython.sizeof(u32)))

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs(width=settings.multilabel_oaa or 1, sweeps=True)

    @staticmethod
    def label_reader(settings: Settings) -> LabelReader:
        return Multilabels()

    def valid_labels(self) -> str:
        return f"labels run from 0 to {self.classes - 1}"

    def admit(self, row: Rows, batch: Batch) -> Fallible:
        labels = batch.classes(row)
        for i in range(row.classes.count):
            if cython.cast(u32, labels[i].label) >= self.classes:
                return self.refuse(labels[i].label, row, batch)
        return OK

    def process(self, example: Example, learns: cython.bint) -> Fallible:
        row = example.row
        for label in range(self.classes):
            self.targets[label] = Target(label=-1, weight=1)
        for i in range(row.classes.count):
            self.targets[example.batch.classes(row)[i].label].label = 1
        if learns:
            self.base.learn_all(example, 0, self.classes, self.targets, self.scores)
        else:
            self.base.predict_all(example, 0, self.classes, self.scores)
        self.chosen_count = 0
        errors: u32 = 0
        for label in range(self.classes):
            is_chosen: cython.bint = self.scores[label].clipped > 0
            self.chosen[self.chosen_count] = label
            self.chosen_count += is_chosen
            errors += is_chosen != (self.targets[label].label > 0)
        self.loss = errors if row.is_labelled else 0

    def print_chosen(self, printer: Printer) -> Fallible:
        for i in range(self.chosen_count):
            if i:
                printer.push(ord(","))
            printer.whole(self.chosen[i])

    def print_prediction(self, example: Example, printer: Printer) -> Fallible:
        self.print_chosen(printer)
        printer.push(ord(" "))
        example.end_line(printer)

    def print_raw(self, example: Example, printer: Printer) -> Fallible:
        for label in range(self.classes):
            if label:
                printer.push(ord(" "))
            printer.whole(label)
            printer.push(ord(":"))
            printer.general(self.scores[label].raw)
        example.end_line(printer)

    def progress_columns(self, example: Example) -> tuple[str, str]:
        labels = example.batch.classes(example.row)
        self.print_chosen(self.words)
        truth = ",".join([str(labels[i].label) for i in range(example.row.classes.count)])
        return truth or "unknown", self.words.take()
