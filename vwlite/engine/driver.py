"""The loop over a batch's examples: predict, learn, count and write."""

from typing import Protocol

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.layout import (
    BLANK_LINE,
    CHECKPOINT,
    EXAMPLE,
    FIRST_LABEL_FAULT,
    TOO_MANY_FEATURES,
    UNREADABLE,
    Rows,
)
from cython.cimports.vwlite.core.machine import OK, Fallible, f64, u64
from cython.cimports.vwlite.core.table import WeightTable
from cython.cimports.vwlite.engine.collector import Collector
from cython.cimports.vwlite.engine.outlets import Outlet
from cython.cimports.vwlite.engine.totals import Totals
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.features.names import FeatureNames
from cython.cimports.vwlite.learners.shared import Clock
from cython.cimports.vwlite.reductions.task import Task

from vwlite.engine.model import Model
from vwlite.features.interactions import make_crossing

# About a twentieth of a second of learning, counted in features times sub-problems.
WORK_BETWEEN_SIGNAL_CHECKS = cython.declare(cython.const[u64], 5_000_000)


class Listener(Protocol):
    """What the loop cannot do without Python."""

    def print_row(self, label: str, prediction: str, features: int) -> None: ...
    def checkpoint(self) -> None: ...
    def warn_of_huge_example(self, line: int, features: float) -> None: ...
    def refuse_example(self, line: int, fault: int) -> None: ...


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def starts_example(row: Rows) -> cython.bint:
    return row.members != 0 or (row.kind == EXAMPLE and not row.is_follower)


class Driver:
    task: Task
    table: WeightTable
    example: Example
    totals: Totals
    clock: Clock
    trains: cython.bint
    prints_rows: cython.bint
    problems: u64
    work: u64
    learned: u64  # how many examples have been learned from
    predictions: Outlet | None
    raw_predictions: Outlet | None
    audit: Outlet | None
    collector: Collector | None
    names: FeatureNames | None
    listener: Listener

    def __init__(self, model: Model, listener: Listener, prints_rows: cython.bint) -> None:
        self.task = model.task
        self.table = model.table
        self.totals = model.totals
        self.clock = model.parts.clock
        self.trains = not model.settings.testonly
        self.prints_rows = prints_rows and model.optimizer.is_online
        self.problems = model.table.problems
        self.listener = listener
        self.example = Example(make_crossing(model.settings))
        self.example.on_huge = listener.warn_of_huge_example

    def consume(self, batch: Batch) -> None:
        self.example.attach(batch, batch.features)
        self.task.trains = self.trains
        self.task.attach(self.example)
        try:
            with cython.nogil:
                self.take_rows(batch)
        finally:
            self.table.foresee(cython.NULL, 0, False)
        if self.collector is not None and self.collector.on_batch is not None:
            self.collector.on_batch()

    def take_rows(self, batch: Batch) -> Fallible:
        if self.table.is_sparse:
            self.show_to_table(batch)
        for i in range(batch.first, batch.count):
            row = batch.rows + i
            if self.names is not None and row.kind == EXAMPLE:
                self.example.load(row)
                self.names.observe(self.example)
            if starts_example(row):
                self.take_example(row)
            if row.kind != EXAMPLE:
                self.take_other(row)
            self.clock.records += row.kind != BLANK_LINE and self.trains

    def show_to_table(self, batch: Batch) -> Fallible:
        """To learn, the table makes a row for every feature that it is shown. Predictions must not pile those up."""
        examples: u64 = 0
        lessons: u64 = 0
        for i in range(batch.first, batch.count):
            if starts_example(batch.rows + i):
                examples += 1
                lessons += self.learns_from(batch.rows + i)
        learns: cython.bint = 2 * lessons > examples
        if learns or lessons == 0:
            used = batch.used_features()
            self.table.foresee(batch.features.indices + used.start, used.count, learns)

    def learns_from(self, row: Rows) -> cython.bint:
        return self.trains and row.is_labelled != 0 and not row.is_held_out

    def take_example(self, row: Rows) -> Fallible:
        self.example.load(row)
        learns = self.learns_from(row)
        self.task.weight = row.weight
        self.task.process(self.example, learns)
        self.learned += learns and self.task.weight > 0
        if self.collector is not None:
            self.collector.add(self.task, self.example)
        if self.predictions is not None:
            self.task.print_prediction(self.example, self.predictions.printer)
        if self.raw_predictions is not None:
            self.task.print_raw(self.example, self.raw_predictions.printer)
        self.end_rows(row)
        if row.fault < FIRST_LABEL_FAULT:
            self.count(row)
            if self.prints_rows and self.totals.labelled_weight + self.totals.unlabelled_weight >= self.totals.next_row:
                with cython.gil:
                    self.listener.print_row(*self.task.progress_columns(self.example), self.example.feature_count)
        self.work += (self.example.feature_count + 1) * self.problems
        if self.work > WORK_BETWEEN_SIGNAL_CHECKS:
            self.work = 0
            with cython.gil:
                PyErr_CheckSignals()

    def take_other(self, row: Rows) -> Fallible:
        if row.kind == CHECKPOINT:
            with cython.gil:
                self.listener.checkpoint()
        elif row.fault == TOO_MANY_FEATURES:
            with cython.gil:
                self.listener.refuse_example(row.line, row.fault)
        elif row.kind == UNREADABLE and not (row.members or row.is_follower):
            self.example.row = row
            if self.collector is not None:
                self.collector.add_unreadable(row)
            if self.predictions is not None:
                self.predictions.printer.text(b"nan")
                self.example.end_line(self.predictions.printer)
            if self.raw_predictions is not None:
                self.raw_predictions.printer.text(b"nan")
                self.example.end_line(self.raw_predictions.printer)
            self.end_rows(row)
        return OK

    def count(self, row: Rows) -> cython.void:
        weight: f64 = self.task.weight
        self.clock.seen += weight
        if row.is_held_out:
            self.totals.held_out_weight += weight
            self.totals.held_out_loss += self.task.loss
            return
        self.totals.examples += 1
        self.totals.features += self.example.feature_count
        if row.is_labelled:
            self.clock.learned += weight if self.trains and not self.task.stops_clock else 0
            self.totals.labelled_weight += weight
            self.totals.label_sum += weight * row.label if self.task.sums_labels else 0
            self.totals.loss += self.task.loss
        else:
            self.totals.unlabelled_weight += weight

    def end_rows(self, row: Rows) -> Fallible:
        if self.audit is not None:
            self.audit.end_row(row.line)
        if self.predictions is not None:
            self.predictions.end_row(row.line)
        if self.raw_predictions is not None:
            self.raw_predictions.end_row(row.line)
