"""What the tasks that predict classes share: their numbers, their names and their log loss."""

import os
from typing import Any

import cython
from cython.cimports.libc.math import logf
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.interning import StringIndex
from cython.cimports.vwlite.core.layout import Rows
from cython.cimports.vwlite.core.machine import OK, Fallible, f32, f64, i32, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.reductions.task import Task

from vwlite.errors import InputError, OptionError
from vwlite.learners.shared import Parts
from vwlite.options import syntax
from vwlite.options.settings import Settings

LOSS_OF_IMPOSSIBLE = cython.declare(cython.const[f32], 999)
UNKNOWN_NUMBERING = (
    "the model comes from VW, whose files do not say where classes start; "
    "if it was trained with a class 0, load it with --indexing 0"
)


def class_names(settings: Settings) -> list[str]:
    return syntax.class_names(settings.named_labels or "")


class ClassTask(Task):
    """K classes, numbered from `first_class`, each with a sub-problem.

    If the first class is left open, it is 1 until the label 0 or K settles it. Should a 0 come
    after learning has begun, it takes the sub-problem of K, which has never been the answer
    either, and so no class changes its weights. That does not hold for a model of VW's, whose file
    need not say that it has met a 0. It `lacks_numbering` until K or --indexing settles it, and takes no 0.
    """

    classes: u32
    first_class: i32
    least_admitted: i32  # rows are admitted a batch ahead of being processed, so this has its own range
    most_admitted: i32
    is_settled: cython.bint
    is_wrapped: cython.bint
    has_learned: cython.bint
    lacks_numbering: cython.bint
    is_served: cython.bint
    names: StringIndex

    def __init__(self, base: Learner, parts: Parts, classes: u32, first_class: int | None) -> None:
        Task.__init__(self, base, parts)
        self.classes = classes
        self.is_served = parts.settings.serves
        self.names = StringIndex()
        for name in class_names(parts.settings):
            self.names.add(os.fsencode(name))
        self.number_from(1 if first_class is None and len(self.names) else first_class)

    def number_from(self, first_class: int | None) -> None:
        self.is_settled = first_class is not None
        self.first_class = 1 if first_class is None else first_class
        self.least_admitted = first_class or 0
        self.most_admitted = self.first_class + self.classes - 1

    def state(self) -> dict[str, Any]:
        return {
            "first_class": self.first_class if self.is_settled else None,
            "is_wrapped": self.is_wrapped,
            "has_learned": self.has_learned,
            "lacks_numbering": self.lacks_numbering and not self.is_settled,
        }

    def restore(self, state: dict[str, Any]) -> None:
        if state["first_class"] is not None:
            if self.is_settled and self.first_class != state["first_class"]:
                raise OptionError(f"--indexing contradicts the model, whose classes start at {state['first_class']}")
            self.number_from(int(bool(state["first_class"])))
        self.has_learned = state["has_learned"]
        self.lacks_numbering = state["lacks_numbering"] and not self.is_settled
        is_late_zero = self.has_learned and state["first_class"] is None and not state["lacks_numbering"]
        self.is_wrapped = self.first_class == 0 and bool(state["is_wrapped"] or is_late_zero)

    def valid_labels(self) -> str:
        if len(self.names):
            return "it is not among the --named_labels"
        if self.lacks_numbering and self.least_admitted == 0:
            return f"classes are taken to run from 1 to {self.classes}, since {UNKNOWN_NUMBERING}"
        if self.most_admitted - self.least_admitted == self.classes:
            return f"classes run from 1 to {self.classes}, or from 0 to {self.classes - 1}"
        return f"classes run from {self.least_admitted} to {self.most_admitted}"

    def admit(self, row: Rows, batch: Batch) -> Fallible:
        least, most = self.least_admitted, self.most_admitted
        for i in range(row.classes.count):
            label = batch.classes(row)[i].label
            if not least <= label <= most:
                return self.refuse(label, row, batch)
            if label == 0 and self.lacks_numbering:
                return self.refuse_class_0(row, batch)
            least = max(least, label - cython.cast(i32, self.classes) + 1)
            most = min(most, label + cython.cast(i32, self.classes) - 1)
        self.least_admitted, self.most_admitted = least, most
        row.is_labelled &= row.classes.count > 0
        return OK

    def refuse_class_0(self, row: Rows, batch: Batch) -> Fallible:
        """Every other answer is probably one too high, so skipping the line is not enough. Only a daemon goes on."""
        if self.is_served:
            return self.refuse(0, row, batch)
        with cython.gil:
            raise InputError(f"the data has a class 0, but {UNKNOWN_NUMBERING}")

    def settle_numbering(self, row: Rows, batch: Batch, learns: cython.bint) -> cython.void:
        for i in range(0 if self.is_settled else row.classes.count):
            label = batch.classes(row)[i].label
            self.is_settled |= label == 0 or label == self.classes
            if label == 0:
                self.first_class = 0
                self.is_wrapped = self.has_learned
        self.has_learned |= learns

    def problem_of(self, label: i32) -> u32:
        if self.is_wrapped:
            return label - 1 if label else self.classes - 1
        return label - self.first_class

    def label_of(self, problem: u32) -> i32:
        return (problem + 1) % self.classes if self.is_wrapped else problem + self.first_class

    def print_class(self, label: i32, printer: Printer) -> Fallible:
        if self.names.hashes.count:
            printer.append(self.names.text(label - self.first_class), self.names.length(label - self.first_class))
        else:
            printer.whole(label)

    def print_pair(self, label: i32, number: f32, printer: Printer) -> Fallible:
        self.print_class(label, printer)
        printer.push(ord(":"))
        printer.general(number)

    def spell(self, label: i32) -> str:
        self.print_class(label, self.words)
        return self.words.take()

    def class_labels(self) -> list[int]:
        return [self.label_of(problem) for problem in range(self.classes)]

    def problem_names(self) -> list[str]:
        return [self.spell(label) for label in self.class_labels()]


class LogLoss:
    total: f64
    weight: f64
    held_out_total: f64
    held_out_weight: f64

    def add(self, row: Rows, probability: f32) -> cython.void:
        """Count a labelled example, given the probability of its true class."""
        loss: f64 = (-logf(probability) if probability > 0 else LOSS_OF_IMPOSSIBLE) * row.weight
        if row.is_held_out:
            self.held_out_total += loss
            self.held_out_weight += row.weight
        else:
            self.total += loss
            self.weight += row.weight

    def tallies(self) -> list[float]:
        return [self.total, self.weight, self.held_out_total, self.held_out_weight]

    def add_tallies(self, tallies: list[float]) -> None:
        self.total += tallies[0]
        self.weight += tallies[1]
        self.held_out_total += tallies[2]
        self.held_out_weight += tallies[3]

    def summary(self, holds_out: bool) -> list[str]:
        total, weight = (self.held_out_total, self.held_out_weight) if holds_out else (self.total, self.weight)
        mean = f"{total / weight:f}{' h' if holds_out else ''}" if weight > 0 else "n.a."
        return [f"average multiclass log loss = {mean}"]
