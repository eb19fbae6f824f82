"""The default learner: online gradient descent, optionally adaptive, normalized and invariant."""

from typing import Any

import cython
from cython.cimports.libc.math import isnan, powf, sqrtf
from cython.cimports.libc.string import memset
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.cells import Sweep
from cython.cimports.vwlite.core.machine import OK, Doubles, Fallible, f32, f64, u32
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.optimizer import Optimizer
from cython.cimports.vwlite.learners.penalty import LazyPenalty
from cython.cimports.vwlite.learners.scores import Scores, Target, Targets
from cython.cimports.vwlite.learners.sgd_rule import Rule, Step, Steps
from cython.cimports.vwlite.learners.sgd_sweeps import adapt_rates, move_weights
from cython.cimports.vwlite.learners.shared import Clock

from vwlite.learners.shared import Parts
from vwlite.options.schedule import Schedule
from vwlite.options.settings import Settings

ONE = cython.declare(cython.const[f32], 1)


class Sgd(Optimizer):
    name = "gd"

    rule: Rule
    is_invariant: cython.bint
    ignores_slope: cython.bint
    settles_each_pass: cython.bint
    first_rate: f32
    decay: f32
    initial_t: f32
    sparse_l2: f32
    multiplier: f32  # the normalizer of the latest update
    clock: Clock
    total_memory: Buffer
    totals: Doubles  # for each sub-problem: the sum of importances, and of importance times norm

    def __init__(self, parts: Parts) -> None:
        Optimizer.__init__(self, parts)
        settings = parts.settings
        schedule = Schedule.of(settings)
        self.rule = Rule(
            is_adaptive=schedule.is_adaptive,
            is_normalized=schedule.is_normalized,
            has_square_root=settings.power_t == 0.5,
            is_masked=settings.feature_mask is not None,
            power=settings.power_t,
            plane=self.table.lanes,
        )
        self.is_invariant = schedule.is_invariant
        self.ignores_slope = settings.adax
        self.settles_each_pass = settings.predict_only_model
        self.initial_t = schedule.initial_t
        if not (schedule.is_adaptive or schedule.is_normalized):
            self.rate *= powf(self.initial_t, self.rule.power)
        self.first_rate = self.rate
        self.decay = settings.decay_learning_rate
        self.sparse_l2 = settings.sparse_l2
        self.multiplier = 0 if schedule.is_normalized else 1
        self.penalty = LazyPenalty(parts.table, settings.l1, settings.l2)
        self.clock = parts.clock
        self.total_memory = Buffer()
        self.totals = cython.cast(
            Doubles, self.total_memory.zeroed(2 * self.table.problems * cython.sizeof(f64))
        )
        self.totals[0] = self.totals[1] = self.initial_t

    @staticmethod
    def planes(settings: Settings) -> list[str]:
        schedule = Schedule.of(settings)
        if not (schedule.is_adaptive or schedule.is_normalized):
            return ["weight"]
        return [
            "weight",
            "gradients" if schedule.is_adaptive else "",
            "scale" if schedule.is_normalized else "",
        ]

    @staticmethod
    def planes_in_memory(settings: Settings) -> int:
        return 1 if len(Sgd.planes(settings)) == 1 else 4

    def start_afresh(self) -> None:
        if self.rule.is_adaptive and self.initial_t > 0 and self.table.planes > 1:
            self.table.fill(1, self.initial_t)

    def end_pass(self) -> None:
        if self.settles_each_pass:
            self.penalty.settle()
        self.rate *= self.decay

    def state(self) -> dict[str, Any]:
        return {
            "first_rate": self.first_rate,
            "rate": self.rate,
            "multiplier": self.multiplier,
            "threshold": self.penalty.threshold,
            "factor": self.penalty.factor,
            "totals": [self.totals[i] for i in range(2 * self.table.problems)],
        }

    def restore(self, state: dict[str, Any]) -> None:
        if state["first_rate"] == self.first_rate:
            self.rate = state["rate"]
        self.multiplier = state["multiplier"]
        self.penalty.threshold = state["threshold"]
        self.penalty.factor = state["factor"]
        for i in range(2 * self.table.problems):
            self.totals[i] = state["totals"][i]

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        self.step_run(example, problem, 1, cython.address(target), score, False)

    def update(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        self.step_all(example, problem, 1, cython.address(target), score, True)

    def learn_all(
        self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores
    ) -> Fallible:
        self.step_all(example, first, count, targets, scores, False)

    def update_all(
        self, example: Example, first: u32, count: u32, targets: Targets, scores: Scores
    ) -> Fallible:
        self.step_all(example, first, count, targets, scores, True)

    def step_all(
        self,
        example: Example,
        first: u32,
        count: u32,
        targets: Targets,
        scores: Scores,
        is_scored: cython.bint,
    ) -> Fallible:
        # A penalty makes each class's score depend on the step of the class before it.
        is_serial: cython.bint = self.sparse_l2 != 0 or (self.penalty.is_active() and not is_scored)
        done: u32 = 0
        while done < count:
            run: u32 = 1 if is_serial else self.run_in_cell(first + done, count - done)
            self.step_run(example, first + done, run, targets + done, scores + done, is_scored)
            done += run

    def step_run(
        self,
        example: Example,
        first: u32,
        count: u32,
        targets: Targets,
        scores: Scores,
        is_scored: cython.bint,
    ) -> Fallible:
        """Take one step in each of some sub-problems that share a cell."""
        lanes: u32 = 1 if count == 1 else self.table.lanes
        skipped = first & lanes - 1
        step = cython.declare(Step)
        memset(cython.address(step), 0, cython.sizeof(Step))
        if not is_scored:
            self.score_run(example, first, count, scores, self.table.planes == 1)
        losing: u32 = 0  # a bit for each sub-problem that has something to learn
        has_slope: cython.bint = False
        for i in range(count):
            target = targets[i]
            self.bounds.widen(target.label)
            if not is_scored:
                self.bounds.clip(scores[i].raw, scores + i)
            if target.weight > 0 and self.loss.is_positive(scores[i].clipped, target.label):
                losing |= 1 << i
                squared = (
                    ONE if self.ignores_slope else self.loss.squared_slope(scores[i].clipped, target.label)
                )
                step.squared_slope[skipped + i] = target.weight * squared
                step.is_live[skipped + i] = step.squared_slope[skipped + i] != 0
                has_slope |= step.squared_slope[skipped + i] != 0
        if losing and (has_slope or self.table.planes == 1):
            self.measure(example, first - skipped, lanes, cython.address(step))
        moves: cython.bint = False
        for i in range(count):
            size: f32 = 0
            if losing >> i & 1:
                size = self.step_size(
                    first + i, targets[i], scores[i].clipped, cython.address(step), skipped + i
                )
            if self.sparse_l2 != 0 and targets[i].weight > 0:
                size -= self.sparse_l2 * scores[i].clipped
            step.size[skipped + i] = 0 if isnan(size) else size * self.multiplier
            moves |= step.size[skipped + i] != 0
        sweep = cython.declare(Sweep)
        for window in range(example.window_count if moves else 0):
            self.aim(example, window, first - skipped, True, cython.address(sweep))
            move_weights(cython.address(sweep), lanes, cython.address(self.rule), cython.address(step))
        if self.penalty.is_due():
            self.penalty.settle()

    def measure(self, example: Example, problem: u32, lanes: u32, step: Steps) -> Fallible:
        """Find how far a step of 1 would move each score, adapting the rates on the way."""
        sweep = cython.declare(Sweep)
        if self.table.planes > 1:
            for window in range(example.window_count):
                self.aim(example, window, problem, True, cython.address(sweep))
                adapt_rates(cython.address(sweep), lanes, cython.address(self.rule), step)
        elif self.is_invariant:
            total: f32 = 0
            for window in range(example.window_count):
                features = example.fetch(window)
                for i in range(features.count):
                    total += features.values[i] * features.values[i]
            for lane in range(lanes):
                step.sensitivity[lane] = total
        return OK

    def step_size(self, problem: u32, target: Target, prediction: f32, step: Steps, lane: u32) -> f32:
        sensitivity = step.sensitivity[lane]
        if step.squared_slope[lane] == 0 and self.table.planes > 1:
            sensitivity = 1
        elif self.rule.is_normalized:
            self.multiplier = self.normalizer(problem, target.weight, step.norm[lane])
            sensitivity *= self.multiplier
        rate = self.rate * target.weight
        if not self.rule.is_adaptive:
            rate *= powf(self.clock.learned + target.weight, -self.rule.power)
        if self.is_invariant:
            size = self.loss.invariant_step(prediction, target.label, rate, sensitivity)
        else:
            size = self.loss.plain_step(prediction, target.label, rate)
        if self.penalty.is_active():
            size = self.penalty.charge(size, self.loss.slope(prediction, target.label))
        return size

    def normalizer(self, problem: u32, weight: f32, norm: f32) -> f32:
        """Allow for how many features an example has on average, each relative to its scale."""
        totals = self.totals + 2 * problem
        totals[0] += weight
        totals[1] += cython.cast(f64, weight) * norm
        weights: f32 = totals[0]
        norms: f32 = totals[1]
        if not self.rule.has_square_root:
            return powf(norms / weights, self.rule.power - ONE)
        return sqrtf(weights / norms) if self.rule.is_adaptive else weights / norms
