"""What every optimizer has in common: a linear model's scores."""

import cython
from cython.cimports.vwlite.core.cells import MOST_LANES, Lanes, Sweep, Sweeps, cell_of, fetch_ahead
from cython.cimports.vwlite.core.machine import Fallible, Floats, f32, u32, u64
from cython.cimports.vwlite.core.table import WeightTable
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.penalty import LazyPenalty
from cython.cimports.vwlite.learners.scores import Scores
from cython.cimports.vwlite.learners.shared import Bounds
from cython.cimports.vwlite.learners.shrink import shrink
from cython.cimports.vwlite.losses.loss import Loss

from vwlite.learners.shared import Parts
from vwlite.options.schedule import Schedule
from vwlite.options.settings import Settings


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def add_products(
    sweep: Sweep, lanes: u32, threshold: f32, prefetches: cython.bint, totals: Floats
) -> cython.void:
    """Add weight times value to each lane's total, feature by feature."""
    sums = cython.declare(Lanes)
    for lane in range(lanes):
        sums[lane] = totals[lane]
    for i in range(sweep.count):
        if prefetches:
            fetch_ahead(sweep, i, lanes)
        weights = cell_of(sweep, i)
        value = sweep.values[i]
        for lane in range(lanes):
            sums[lane] += (weights[lane] if threshold == 0 else shrink(weights[lane], threshold)) * value
    for lane in range(lanes):
        totals[lane] = sums[lane]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def add_products_by_case(
    sweep: Sweep, lanes: u32, threshold: f32, prefetches: cython.bint, totals: Floats
) -> cython.void:
    """Call with constants, so that each case gets a loop of its own."""
    if threshold != 0:
        add_products(sweep, lanes, threshold, prefetches, totals)
    elif prefetches:
        add_products(sweep, lanes, 0, True, totals)
    else:
        add_products(sweep, lanes, 0, False, totals)


class Optimizer(Learner):
    """A subclass defines `learn`, and says in `planes` what it keeps for each slot."""

    table: WeightTable
    loss: Loss
    bounds: Bounds
    penalty: LazyPenalty
    rate: f32

    def __init__(self, parts: Parts) -> None:
        self.table = parts.table
        self.loss = parts.loss
        self.bounds = parts.bounds
        self.penalty = LazyPenalty(parts.table)
        self.rate = Schedule.of(parts.settings).learning_rate

    @staticmethod
    def planes(settings: Settings) -> list[str]:
        """Name the numbers that a model keeps for each slot, the weight first."""
        return ["weight"]

    @staticmethod
    def planes_in_memory(settings: Settings) -> int:
        """Count those and any scratch numbers, rounded up to a power of two."""
        return 1

    def start_afresh(self) -> None:
        """Give the table the state of a model that has seen nothing."""

    def end_pass(self) -> None:
        pass

    def banner(self) -> list[str]:
        return []

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        self.score_run(example, problem, 1, score, True)
        self.bounds.clip(score.raw, score)

    def predict_all(self, example: Example, first: u32, count: u32, scores: Scores) -> Fallible:
        done: u32 = 0
        while done < count:
            run = self.run_in_cell(first + done, count - done)
            self.score_run(example, first + done, run, scores + done, True)
            done += run
        for i in range(count):
            self.bounds.clip(scores[i].raw, scores + i)

    def loss_of(self, score: Scores, label: f32) -> f32:
        return self.loss.value(score.clipped, label)

    def run_in_cell(self, first: u32, count: u32) -> u32:
        """Count how many of these sub-problems share the first one's cell."""
        return min(count, self.table.lanes - (first & self.table.lanes - 1))

    def score_run(
        self, example: Example, first: u32, count: u32, scores: Scores, prefetches: cython.bint
    ) -> Fallible:
        """Set the raw scores of sub-problems that share a cell.

        Leave prefetching to a later sweep if there is a slower one, which can hide the wait.
        """
        lanes: u32 = 1 if count == 1 else self.table.lanes
        skipped = first & lanes - 1
        threshold: f32 = self.penalty.threshold
        totals = cython.declare(Lanes)
        sweep = cython.declare(Sweep)
        for lane in range(lanes):
            totals[lane] = example.base
        for window in range(example.window_count):
            self.aim(example, window, first - skipped, False, cython.address(sweep))
            if lanes == 1:
                add_products_by_case(sweep, 1, threshold, prefetches, totals)
            elif lanes == MOST_LANES:
                add_products_by_case(sweep, MOST_LANES, threshold, prefetches, totals)
            else:
                add_products_by_case(sweep, MOST_LANES // 2, threshold, prefetches, totals)
        for i in range(count):
            scores[i].raw = totals[skipped + i] * cython.cast(f32, self.penalty.factor)

    def aim(
        self, example: Example, window: u64, problem: u32, writes: cython.bint, sweep: Sweeps
    ) -> Fallible:
        self.table.locate(example.fetch(window), problem, example.holds_slots, writes, sweep)
