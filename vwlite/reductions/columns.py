"""Learns a stretch of examples one cell's classes at a time, on all cores, before the task gets to them.

Where no class depends on another, that gives the same numbers as going example by example, and it
keeps one group of columns in cache. The task then finds each example's scores waiting.
"""

from __future__ import annotations

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import CHECKPOINT, EXAMPLE, Rows
from cython.cimports.vwlite.core.machine import OK, Fallible, Floats, f32, i64, u32, u64
from cython.cimports.vwlite.core.table import WeightTable
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.optimizer import Optimizer
from cython.cimports.vwlite.learners.scores import Scores, Targets
from cython.cimports.vwlite.learners.shared import Bounds
from cython.cimports.vwlite.reductions.members import Members
from cython.cimports.vwlite.reductions.reduction import Reduction
from cython.cimports.vwlite.reductions.task import Task

from vwlite.core.threads import share_out, thread_count
from vwlite.features.interactions import make_crossing
from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings

MOST_SCORES_AHEAD = cython.declare(cython.const[u64], 1 << 20)
# In features times classes: less than this takes no longer than starting a thread.
WORK_WORTH_SHARING = cython.declare(cython.const[u64], 1 << 19)
# Fewer rows, as a server gets them, are not worth a call into Python.
FEWEST_ROWS_AHEAD = cython.declare(cython.const[i64], 8)


class ColumnsFirst(Reduction):
    """Sits on the optimizer, under a task that defines `set_targets` and always asks for all its classes."""

    task: Task
    bounds: Bounds
    table: WeightTable
    is_separable: cython.bint  # while learning
    problems: u32
    lanes: u32
    workers: list[ColumnWorker]
    start: Rows  # the rows that have been done ahead
    end: Rows
    scores: Buffer

    def __init__(self, base: Learner, parts: Parts) -> None:
        Reduction.__init__(self, base, parts)
        settings = parts.settings
        self.bounds, self.table = parts.bounds, parts.table
        self.problems, self.lanes = parts.table.problems, parts.table.lanes
        self.is_separable = cython.cast(Optimizer, base, typecheck=True).has_separate_problems()
        self.workers = [ColumnWorker(self, settings) for _ in range(thread_count(settings))]
        self.scores = Buffer()

    def serve(self, task: Task) -> None:
        self.task = task

    def attach(self, example: Example) -> None:
        self.start = self.end = example.batch.rows
        for worker in self.workers:
            cython.cast(ColumnWorker, worker).example.attach(example.batch, example.source)

    def predict_all(self, example: Example, first: u32, count: u32, scores: Scores) -> Fallible:
        return OK if self.recall(example, scores) else self.base.predict_all(example, first, count, scores)

    def learn_all(self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores) -> Fallible:
        return OK if self.recall(example, scores) else self.base.learn_all(example, first, count, targets, scores)

    def update_all(self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores) -> Fallible:
        return OK if self.is_done(example.row) else self.base.update_all(example, first, count, targets, scores)

    def is_done(self, row: Rows) -> cython.bint:
        return row < self.end

    def recall(self, example: Example, scores: Scores) -> cython.bint:
        """Give the example's scores if it has been done ahead, or can be now."""
        # Until the bounds have taken in both targets, one class's target changes the next one's score.
        is_steady: cython.bint = self.bounds.is_steady(-1) and self.bounds.is_steady(1)
        is_independent: cython.bint = not self.task.trains or (self.is_separable and is_steady)
        if is_independent and self.table.can_be_shared() and not self.is_done(example.row):
            self.work_ahead(example)
        if not self.is_done(example.row):
            return False
        for cell in range((self.problems + self.lanes - 1) // self.lanes):
            first: u32 = cell * self.lanes
            raw = self.scores_of(example.row, first)
            for lane in range(min(self.lanes, self.problems - first)):
                self.bounds.clip(raw[lane], scores + first + lane)
        return True

    def work_ahead(self, example: Example) -> Fallible:
        row = self.start = example.row
        room: u64 = max(MOST_SCORES_AHEAD // self.problems, 1)
        left: u64 = example.batch.rows + example.batch.count - row
        last: Rows = row + min(room, left)
        work: u64 = 0
        while row < last and row.kind != CHECKPOINT and not row.needs_crossing and self.task.knows_targets(row):
            work += row.features.count * cython.cast(u64, self.problems)
            row += 1
        self.end = row
        self.scores.reserve((self.end - self.start) * (self.problems + self.lanes) * cython.sizeof(f32))
        if work > WORK_WORTH_SHARING or self.end - self.start >= FEWEST_ROWS_AHEAD:
            with cython.gil:
                workers = self.workers if work > WORK_WORTH_SHARING else self.workers[:1]
                share_out(range(0, self.problems, self.lanes), workers)
        else:
            self.end = self.start

    def scores_of(self, row: Rows, first: u32) -> Floats:
        """Each cell's scores lie together, so that no two threads write to one cache line."""
        return cython.cast(Floats, self.scores.data) + first * (self.end - self.start) + (row - self.start) * self.lanes


class ColumnWorker:
    layer: ColumnsFirst
    example: Example
    members: Members

    def __init__(self, layer: ColumnsFirst, settings: Settings) -> None:
        self.layer = layer
        self.example = Example(make_crossing(settings))
        self.example.keeps_columns = True
        self.members = Members(layer.lanes)

    def __call__(self, first: u32) -> None:
        """Do the cell of this sub-problem for every row ahead."""
        with cython.nogil:
            row = self.layer.start
            while row < self.layer.end:
                if row.kind == EXAMPLE:
                    self.take(row, first, min(self.layer.lanes, self.layer.problems - first))
                row += 1

    def take(self, row: Rows, first: u32, count: u32) -> Fallible:
        targets, scores = self.members.targets, self.members.scores
        learns: cython.bint = self.layer.task.trains and row.is_labelled and not row.is_held_out
        self.example.load(row)
        if learns:
            self.layer.task.set_targets(self.example, first, count, targets)
        if learns and not self.layer.task.predicts_first:
            self.layer.base.learn_all(self.example, first, count, targets, scores)
        else:
            self.layer.base.predict_all(self.example, first, count, scores)
        raw = self.layer.scores_of(row, first)
        for lane in range(count):
            raw[lane] = scores[lane].raw
        if learns and self.layer.task.predicts_first:
            self.layer.base.update_all(self.example, first, count, targets, scores)
