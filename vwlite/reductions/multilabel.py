"""The base of the tasks in which an example has any number of labels."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Cost, Costs
from cython.cimports.vwlite.core.machine import Fallible, f32, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.reductions.answer import Answers
from cython.cimports.vwlite.reductions.classes import ClassTask

from vwlite.formats.text.labels import LabelReader, Multilabels
from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.classes import class_names


class Multilabel(ClassTask):
    """A label is chosen if it is above the threshold or among the best `min_labels`.

    With `top_k`, no more than the best so many are, and there is no threshold unless one is given.
    """

    label_type = "MULTILABEL"
    prediction_type = "MULTILABELS"

    threshold: f32
    has_threshold: cython.bint
    shows_probabilities: cython.bint
    top_k: u32
    min_labels: u32
    chosen_count: u32
    chosen_memory: Buffer

    def __init__(self, base: Learner, parts: Parts, classes: u32) -> None:
        ClassTask.__init__(self, base, parts, classes, 0)
        settings = parts.settings
        self.has_threshold = settings.threshold is not None or not settings.top_k
        self.threshold = 0.5 if settings.threshold is None else settings.threshold
        self.shows_probabilities = settings.probabilities
        self.top_k = min(settings.top_k or 0, classes)
        self.min_labels = min(settings.min_labels, classes) if self.has_threshold else self.top_k
        self.chosen_memory = Buffer()

    @staticmethod
    def label_reader(settings: Settings) -> LabelReader:
        return Multilabels(class_names(settings))

    def choose_none(self) -> cython.void:
        self.chosen_count = self.chosen_memory.size = 0

    def choose(self, label: u32, probability: f32) -> Fallible:
        cython.cast(Costs, self.chosen_memory.claim(cython.sizeof(Cost)))[0] = Cost(label=label, cost=probability)
        self.chosen_count += 1

    def chosen(self) -> Costs:
        """Each with its probability in the place of a cost."""
        return cython.cast(Costs, self.chosen_memory.data)

    def is_true(self, label: u32, example: Example) -> cython.bint:
        labels = example.batch.classes(example.row)
        low: u32 = 0
        high = example.row.classes.count
        while low < high:
            middle: u32 = (low + high) // 2
            if cython.cast(u32, labels[middle].label) < label:
                low = middle + 1
            else:
                high = middle
        return low < example.row.classes.count and cython.cast(u32, labels[low].label) == label

    def count_hits(self, example: Example) -> u32:
        hits: u32 = 0
        for i in range(self.chosen_count):
            hits += self.is_true(self.chosen()[i].label, example)
        return hits

    def print_chosen(self, with_probabilities: cython.bint, separator: u32, printer: Printer) -> Fallible:
        for i in range(self.chosen_count):
            if i:
                printer.push(separator)
            if with_probabilities:
                self.print_pair(self.chosen()[i].label, self.chosen()[i].cost, printer)
            else:
                self.print_class(self.chosen()[i].label, printer)

    def answer(self, example: Example, answer: Answers, listed: Buffer) -> Fallible:
        return listed.append(self.chosen_memory.data, self.chosen_count * cython.sizeof(Cost))

    def print_prediction(self, example: Example, printer: Printer) -> Fallible:
        self.print_chosen(self.shows_probabilities, ord(","), printer)
        if not self.shows_probabilities:
            printer.push(ord(" "))
        example.end_line(printer)

    def progress_columns(self, example: Example) -> tuple[str, str]:
        labels = example.batch.classes(example.row)
        truth = ",".join([self.spell(labels[i].label) for i in range(example.row.classes.count)])
        self.print_chosen(False, ord(","), self.words)
        return truth or "unknown", self.words.take()
