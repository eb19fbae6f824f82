"""The default learner: online gradient descent, optionally adaptive, normalized and invariant."""

from typing import Any

import cython
from cython.cimports.libc.math import isnan, powf, sqrtf
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.cells import MOST_LANES, Lanes, Sweep, Sweeps
from cython.cimports.vwlite.core.machine import OK, Doubles, Fallible, f32, f64, u32
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.optimizer import Optimizer
from cython.cimports.vwlite.learners.penalty import LazyPenalty
from cython.cimports.vwlite.learners.scores import Run, Scores, Target, Targets, single
from cython.cimports.vwlite.learners.sgd_rule import Rule, Step, Steps
from cython.cimports.vwlite.learners.sgd_sweeps import adapt_rates, move_weights
from cython.cimports.vwlite.learners.shared import Clock
from cython.cimports.vwlite.losses.moves import LaneMoves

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
    last_normalizer: f32  # kept only for --sparse_l2, which takes steps even at a loss of 0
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
            has_only_ones=True,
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
        self.last_normalizer = 0 if schedule.is_normalized else 1
        self.penalty = LazyPenalty(parts.table, settings.l1, settings.l2)
        self.clock = parts.clock
        self.total_memory = Buffer()
        self.totals = cython.cast(Doubles, self.total_memory.zeroed(2 * self.table.problems * cython.sizeof(f64)))
        self.totals[0] = self.totals[1] = settings.initial_t or 0

    @staticmethod
    def planes(settings: Settings) -> list[str]:
        schedule = Schedule.of(settings)
        if not (schedule.is_adaptive or schedule.is_normalized):
            return ["weight"]
        return ["weight", "gradients" if schedule.is_adaptive else "", "scale" if schedule.is_normalized else ""]

    def has_separate_problems(self) -> bool:
        return not (self.follows_clock() or self.sparse_l2 != 0 or self.penalty.is_active())

    def start_afresh(self) -> None:
        if self.rule.is_adaptive and self.initial_t > 0 and self.table.planes > 1:
            self.table.fill(1, self.initial_t)

    def end_pass(self) -> None:
        if self.settles_each_pass:
            self.penalty.settle()
        self.rate *= self.decay

    def state(self) -> dict[str, Any]:
        return {
            **Optimizer.state(self),
            "first_rate": self.first_rate,
            "rate": self.rate,
            "has_only_ones": self.rule.has_only_ones,
            "last_normalizer": self.last_normalizer,
            "totals": [self.totals[i] for i in range(2 * self.table.problems)],
        }

    def restore(self, state: dict[str, Any]) -> None:
        Optimizer.restore(self, state)
        if state["first_rate"] == self.first_rate:
            self.rate = state["rate"]
        self.rule.has_only_ones = state["has_only_ones"]
        self.last_normalizer = state["last_normalizer"]
        for i in range(2 * self.table.problems):
            self.totals[i] = state["totals"][i]

    def longest_run(self, targets: Targets, count: u32, is_scored: cython.bint) -> u32:
        # A penalty makes each class's score depend on the step of the class before it.
        return 1 if self.sparse_l2 != 0 or (self.penalty.is_active() and not is_scored) else count

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        self.step_one(example, problem, target, score, False)

    def step_run(self, example: Example, run: Run, is_scored: cython.bint) -> Fallible:
        if run.lanes == 1:
            return self.step_one(example, run.first, run.targets[0], run.scores, is_scored)
        return self.take_steps(example, run, is_scored)

    def step_one(
        self, example: Example, problem: u32, target: Target, score: Scores, is_scored: cython.bint
    ) -> Fallible:
        self.take_steps(example, single(problem, cython.address(target), score), is_scored)

    def take_steps(self, example: Example, run: Run, is_scored: cython.bint) -> Fallible:
        step = cython.declare(Step)
        sweep = cython.declare(Sweep)
        sweep.is_lasting = False
        step.losing_lanes = 0
        for lane in range(1 if run.lanes == 1 else cython.cast(u32, MOST_LANES)):
            step.squared_slope[lane] = step.is_live[lane] = step.size[lane] = 0
            step.norm[lane] = step.sensitivity[lane] = 0
        is_penalised = self.penalty.is_active()
        if not is_scored and run.lanes == 1:
            self.score_one(example, run.first, run.scores, cython.address(sweep))
        elif not is_scored:
            self.score_run(example, run, self.table.planes == 1, cython.address(sweep))
        if self.find_slopes(run, is_scored, cython.address(step)):
            self.measure(example, run, cython.address(sweep), cython.address(step))
        if self.find_sizes(run, is_penalised, cython.address(step)):
            for window in range(example.window_count):
                if not sweep.is_lasting:
                    self.aim(example, window, run.first - run.skipped, True, cython.address(sweep))
                move_weights(cython.address(sweep), run.lanes, cython.address(self.rule), cython.address(step))
        if is_penalised and self.penalty.is_due():
            self.penalty.settle()

    def find_slopes(self, run: Run, is_scored: cython.bint, step: Steps) -> cython.bint:
        """Mark the sub-problems that have something to learn, and say whether any needs measuring."""
        needs_measuring: cython.bint = False
        for i in range(run.count):
            target, score, lane = run.targets[i], run.scores + i, run.skipped + i
            self.bounds.widen(target.label)
            if not is_scored:
                self.bounds.clip(score.raw, score)
            if target.weight > 0 and self.loss.is_positive(score.clipped, target.label):
                step.losing_lanes |= 1 << lane
                squared = ONE if self.ignores_slope else self.loss.squared_slope(score.clipped, target.label)
                step.squared_slope[lane] = target.weight * squared
                step.is_live[lane] = step.squared_slope[lane] != 0
                needs_measuring |= step.squared_slope[lane] != 0 or self.table.planes == 1
        return needs_measuring

    def find_sizes(self, run: Run, is_penalised: cython.bint, step: Steps) -> cython.bint:
        """Work out each sub-problem's step, and say whether any is not 0."""
        moves = cython.declare(LaneMoves)
        normalizers = cython.declare(Lanes)
        for i in range(run.count):
            target, lane = run.targets[i], run.skipped + i
            normalizers[i] = self.last_normalizer
            sensitivity = step.sensitivity[lane]
            if step.squared_slope[lane] == 0:
                sensitivity = sensitivity if self.table.planes == 1 else ONE
            elif self.rule.is_normalized:
                normalizers[i] = self.normalizer(run.first + i, target.weight, step.norm[lane])
                sensitivity *= normalizers[i]
            moves.prediction[i], moves.label[i], moves.sensitivity[i] = run.scores[i].clipped, target.label, sensitivity
            moves.rate[i] = self.rate_at(target.weight) if step.losing_lanes >> lane & 1 else 0
        if run.lanes > 1 and self.is_invariant:
            self.loss.invariant_steps(cython.address(moves), run.count)
        else:
            for i in range(run.count):
                moves.size[i] = self.step_size(moves.prediction[i], moves.label[i], moves.rate[i], moves.sensitivity[i])
        is_moving: cython.bint = False
        for i in range(run.count):
            size, lane = moves.size[i], run.skipped + i
            if is_penalised and size != 0:
                size = self.penalty.charge(size, self.loss.slope(moves.prediction[i], moves.label[i]))
            if self.sparse_l2 != 0 and run.targets[i].weight > 0:
                size -= self.sparse_l2 * moves.prediction[i]
                self.last_normalizer = normalizers[i]
            step.size[lane] = 0 if isnan(size) else size * normalizers[i]
            is_moving |= step.size[lane] != 0
        return is_moving

    def measure(self, example: Example, run: Run, sweep: Sweeps, step: Steps) -> Fallible:
        """Find how far a step of 1 would move each score, adapting the rates on the way."""
        if self.table.planes > 1:
            for window in range(example.window_count):
                if not sweep.is_lasting:
                    self.aim(example, window, run.first - run.skipped, True, sweep)
                adapt_rates(sweep, run.lanes, cython.address(self.rule), step)
        elif self.is_invariant:
            total: f32 = 0
            for window in range(example.window_count):
                features = example.fetch(window)
                for i in range(features.count):
                    total += features.values[i] * features.values[i]
            for lane in range(run.lanes):
                step.sensitivity[lane] = total
        return OK

    def follows_clock(self) -> cython.bint:
        return not self.rule.is_adaptive and self.rule.power != 0

    def rate_at(self, weight: f32) -> f32:
        rate = self.rate * weight
        return rate * powf(self.clock.learned + weight, -self.rule.power) if self.follows_clock() else rate

    def step_size(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        if rate == 0:
            return 0
        if self.is_invariant:
            return self.loss.invariant_step(prediction, label, rate, sensitivity)
        return self.loss.plain_step(prediction, label, rate)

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
