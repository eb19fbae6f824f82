"""What every optimizer has in common: a linear model's scores."""

from typing import Any, Protocol

import cython
from cython.cimports.vwlite.core.cells import MOST_LANES, Lanes, Sweep, Sweeps, cell_of, fetch_ahead
from cython.cimports.vwlite.core.machine import Fallible, Floats, f32, u32, u64
from cython.cimports.vwlite.core.table import WeightTable
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.penalty import LazyPenalty
from cython.cimports.vwlite.learners.scores import Run, Scores, Target, Targets, single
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
def add_products(sweep: Sweep, lanes: u32, threshold: f32, fetched_lanes: u32, totals: Floats) -> cython.void:
    """Add weight times value to each lane's total, feature by feature. Prefetch for cells of so many lanes."""
    sums = cython.declare(Lanes)
    for lane in range(lanes):
        sums[lane] = totals[lane]
    for i in range(sweep.count):
        if fetched_lanes:
            fetch_ahead(sweep, i, fetched_lanes)
        weights = cell_of(sweep, i)
        value: f32 = 1 if sweep.has_only_ones else sweep.values[i]
        for lane in range(lanes):
            sums[lane] += (weights[lane] if threshold == 0 else shrink(weights[lane], threshold)) * value
    for lane in range(lanes):
        totals[lane] = sums[lane]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def add_products_by_case(sweep: Sweep, lanes: u32, threshold: f32, fetched_lanes: u32, totals: Floats) -> cython.void:
    """Call with constants, so that each case gets a loop of its own."""
    if threshold != 0:
        add_products(sweep, lanes, threshold, fetched_lanes, totals)
    elif fetched_lanes == MOST_LANES:
        add_products(sweep, lanes, 0, MOST_LANES, totals)
    elif fetched_lanes:
        add_products(sweep, lanes, 0, 1, totals)
    else:
        add_products(sweep, lanes, 0, 0, totals)


class Passes(Protocol):
    """How an optimizer has the data read. Each `read` is followed by a `judge`."""

    def are_left(self) -> bool: ...

    def read(self) -> None:
        """Put every example through the model once."""

    def judge(self) -> float | None:
        """Take the weights as they are now for that pass's model, and give its held-out loss."""

    def report(self, line: str) -> None: ...


class Optimizer(Learner):
    """A subclass defines `step_run`, and says in `planes` what it keeps for each slot."""

    is_online = True  # if not, it prints a table of its own instead of the one of examples
    needs_state = False  # whether it can only train on from a model that has all its planes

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

    @classmethod
    def planes_in_memory(cls, settings: Settings) -> int:
        """Count those and any scratch numbers, rounded up to a power of two."""
        return 1 << (len(cls.planes(settings)) - 1).bit_length()

    def has_separate_problems(self) -> bool:
        """Say whether a step changes nothing but its own sub-problem, so that threads can share them out."""
        return False

    def start_afresh(self) -> None:
        """Give the table the state of a model that has seen nothing."""

    def end_pass(self) -> None:
        pass

    def state(self) -> dict[str, Any]:
        return {"threshold": self.penalty.threshold, "factor": self.penalty.factor}

    def restore(self, state: dict[str, Any]) -> None:
        self.penalty.threshold = state["threshold"]
        self.penalty.factor = state["factor"]

    def conduct(self, passes: Passes) -> None:
        """Make the passes of a run."""
        while passes.are_left():
            passes.read()
            passes.judge()

    def banner(self) -> list[str]:
        return []

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        sweep = cython.declare(Sweep)
        self.score_one(example, problem, score, cython.address(sweep))
        self.bounds.clip(score.raw, score)

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        self.step_run(example, single(problem, cython.address(target), score), False)

    def update(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        self.step_run(example, single(problem, cython.address(target), score), True)

    def predict_all(self, example: Example, first: u32, count: u32, scores: Scores) -> Fallible:
        sweep = cython.declare(Sweep)
        done: u32 = 0
        while done < count:
            run = self.run_of(first + done, count - done, cython.NULL, scores + done)
            self.score_run(example, run, True, cython.address(sweep))
            done += run.count
        for i in range(count):
            self.bounds.clip(scores[i].raw, scores + i)

    def learn_all(self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores) -> Fallible:
        self.step_all(example, first, count, targets, scores, False)

    def update_all(self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores) -> Fallible:
        self.step_all(example, first, count, targets, scores, True)

    def step_all(
        self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores, is_scored: cython.bint
    ) -> Fallible:
        done: u32 = 0
        while done < count:
            longest = self.longest_run(targets + done, min(count - done, self.table.lanes), is_scored)
            run = self.run_of(first + done, longest, targets + done, scores + done)
            self.step_run(example, run, is_scored)
            done += run.count

    def longest_run(self, targets: Targets, count: u32, is_scored: cython.bint) -> u32:
        """Say how many of the next sub-problems, at least one, can take their steps at the same time."""
        return count

    def step_run(self, example: Example, run: Run, is_scored: cython.bint) -> Fallible:
        """Move each sub-problem towards its target. Unless it `is_scored`, set its score first."""
        with cython.gil:
            raise NotImplementedError

    def loss_of(self, score: Scores, label: f32) -> f32:
        return self.loss.value(score.clipped, label)

    def run_of(self, first: u32, most: u32, targets: Targets, scores: Scores) -> Run:
        """Take as many sub-problems as share the first one's cell."""
        skipped = first & self.table.lanes - 1
        count = min(most, self.table.lanes - skipped)
        if count == 1:
            return single(first, targets, scores)
        return Run(first=first, count=count, lanes=self.table.lanes, skipped=skipped, targets=targets, scores=scores)

    def score_run(self, example: Example, run: Run, prefetches: cython.bint, sweep: Sweeps) -> Fallible:
        """Set the raw scores. With several lanes, a later and slower sweep hides the wait for memory better."""
        if run.lanes == 1:
            return self.score_one(example, run.first, run.scores, sweep)
        if run.lanes == MOST_LANES:
            run.lanes = MOST_LANES
            return self.score_lanes(example, run, prefetches, sweep)
        run.lanes = MOST_LANES // 2
        return self.score_lanes(example, run, prefetches, sweep)

    def score_one(self, example: Example, problem: u32, score: Scores, sweep: Sweeps) -> Fallible:
        self.score_lanes(example, single(problem, cython.NULL, score), True, sweep)

    def score_lanes(self, example: Example, run: Run, prefetches: cython.bint, sweep: Sweeps) -> Fallible:
        threshold: f32 = self.penalty.threshold
        totals = cython.declare(Lanes)
        for lane in range(run.lanes):
            totals[lane] = example.base
        for window in range(example.window_count):
            self.aim(example, window, run.first - run.skipped, False, sweep)
            add_products_by_case(sweep[0], run.lanes, threshold, self.table.lanes if prefetches else 0, totals)
        for i in range(run.count):
            run.scores[i].raw = totals[run.skipped + i] * cython.cast(f32, self.penalty.factor)

    def aim(self, example: Example, window: u64, problem: u32, writes: cython.bint, sweep: Sweeps) -> Fallible:
        self.table.locate(example.fetch(window), problem, example.holds_slots, writes, sweep)
        sweep.is_lasting &= example.window_count == 1
