"""-a: prints each score with the features and weights behind it, before they change."""

import cython
from cython.cimports.vwlite.core.cells import Sweep, cell_of
from cython.cimports.vwlite.core.layout import Rows
from cython.cimports.vwlite.core.machine import OK, Fallible, u32, u64
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.core.sorting import Sorter, float_order
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.optimizer import Optimizer
from cython.cimports.vwlite.learners.scores import Scores, Target
from cython.cimports.vwlite.reductions.reduction import Reduction

from vwlite.learners.shared import Parts

LOW_HALF = cython.declare(cython.const[u64], 0xFFFFFFFF)


class Audit(Reduction):
    """Sits directly on the optimizer. Entries are sorted by their share of the score, window by window."""

    printer: Printer
    optimizer: Optimizer
    shows_gradients: cython.bint
    entries: Printer
    sorter: Sorter
    shown_line: u64
    shown_row: Rows  # several rows can share a line
    shown_problem: u32

    def __init__(self, base: Learner, parts: Parts) -> None:
        Reduction.__init__(self, base, parts)
        self.optimizer = cython.cast(Optimizer, base, typecheck=True)
        self.shows_gradients = "gradients" in self.optimizer.planes(parts.settings) and not parts.settings.testonly
        self.printer = Printer()
        self.entries = Printer()
        self.sorter = Sorter()

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        self.base.predict(example, problem, score)
        self.show(example, problem, score)
        self.shown_line, self.shown_row = example.row.line, example.row
        self.shown_problem = problem

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        if self.shown_line != example.row.line or self.shown_row != example.row or self.shown_problem != problem:
            self.optimizer.bounds.widen(target.label)
            self.base.predict(example, problem, score)
            self.show(example, problem, score)
        self.shown_line = 0
        self.base.learn(example, problem, target, score)

    def update(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        self.base.update(example, problem, target, score)

    def show(self, example: Example, problem: u32, score: Scores) -> Fallible:
        self.printer.score(score.clipped)
        example.end_line(self.printer)
        for number in range(example.window_count):
            self.describe_window(example, number, problem)
            order = self.sorter.sort()
            for i in range(self.sorter.count):
                self.printer.append(self.entries.data + (order[i].item >> 32), order[i].item & LOW_HALF)
        self.printer.push(ord("\n"))

    def describe_window(self, example: Example, number: u64, problem: u32) -> Fallible:
        table_shift: u32 = 0 if example.holds_slots else self.optimizer.table.row_shift
        sweep = cython.declare(Sweep)
        self.optimizer.aim(example, number, problem, False, cython.address(sweep))
        self.sorter.clear()
        self.entries.size = 0
        for i in range(sweep.count):
            cell = cell_of(sweep, i)
            start = self.entries.size
            self.entries.push(ord("\t"))
            if example.names:
                self.entries.append(example.name_text + example.names[i].whole.start, example.names[i].whole.count)
            self.entries.push(ord(":"))
            self.entries.whole((example.window.indices[i] << table_shift) + problem & self.optimizer.table.slots - 1)
            self.entries.push(ord(":"))
            self.entries.general(sweep.values[i])
            self.entries.push(ord(":"))
            self.entries.general(self.optimizer.penalty.effective(cell[0]))
            if self.shows_gradients:
                self.entries.push(ord("@"))
                self.entries.general(cell[self.optimizer.table.lanes])
            self.sorter.add(float_order(-abs(cell[0] * sweep.values[i])), start << 32 | self.entries.size - start)
        return OK
