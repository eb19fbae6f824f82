"""--nn: one hidden layer of tanh units. Sub-problems 0 to H - 1 are the units, and H is the output."""

import cython
from cython.cimports.libc.math import sqrtf
from cython.cimports.vwlite.core.layout import CONSTANT_INDEX
from cython.cimports.vwlite.core.machine import OK, Fallible, f32, float_from, i32, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.core.random import Random
from cython.cimports.vwlite.features.chain import Chain, SlotList
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.optimizer import Optimizer
from cython.cimports.vwlite.learners.scores import Range, Score, Scores, Target
from cython.cimports.vwlite.learners.shared import Bounds
from cython.cimports.vwlite.losses.switch import LossSwitch
from cython.cimports.vwlite.reductions.members import Members
from cython.cimports.vwlite.reductions.reduction import Reduction
from cython.cimports.vwlite.reductions.task import Task

from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs

FIRST_OUTPUT_SLOT = cython.declare(cython.const[u32], 533357803)
HIDDEN_LIMIT = cython.declare(cython.const[f32], 3)
HALF = cython.declare(cython.const[f32], 0.5)
ONE = cython.declare(cython.const[f32], 1)
TWO = cython.declare(cython.const[f32], 2)

# Paul Mineiro's approximation of 2^v, whose error of 1e-5 is part of VW's numbers.
TWO_OVER_LN_2 = cython.declare(cython.const[f32], 2.88539008)
EXPONENT_UNIT = cython.declare(cython.const[f32], 8388608)
POWER_BIAS = cython.declare(cython.const[f32], 121.2740575)
POWER_NUMERATOR = cython.declare(cython.const[f32], 27.7280233)
POWER_POLE = cython.declare(cython.const[f32], 4.84252568)
POWER_SLOPE = cython.declare(cython.const[f32], 1.49012907)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def quick_tanh(z: f32) -> f32:
    power = -TWO_OVER_LN_2 * z
    fraction: f32 = power - cython.cast(f32, cython.cast(i32, power)) + (ONE if power < 0 else 0)
    bits = EXPONENT_UNIT * (power + POWER_BIAS + POWER_NUMERATOR / (POWER_POLE - fraction) - POWER_SLOPE * fraction)
    return TWO / (ONE + float_from(cython.cast(u32, bits))) - ONE


class Network(Reduction):
    name = "nn"

    task: Task
    units: u32
    has_constant: cython.bint
    hidden: Members
    updated: Members  # so that learning leaves the scores in `hidden` as they were
    activations: SlotList  # of the units, and then a bias of 1
    single: SlotList  # the same slots and then VW's probe, each of value 1, to be used one at a time
    passed_in: Chain | None  # only with --inpass
    loss: LossSwitch
    bounds: Bounds
    outer_range: Range
    random: Random

    def __init__(self, base: Learner, parts: Parts) -> None:
        Reduction.__init__(self, base, parts)
        settings = parts.settings
        self.predicts_first = False
        self.units = settings.nn or 1
        self.has_constant = not settings.noconstant
        self.hidden, self.updated = Members(self.units), Members(self.units)
        self.activations, self.single = SlotList(self.units + 1), SlotList(self.units + 1)
        for unit in range(self.units + 1):
            self.activations.indices()[unit] = self.single.indices()[unit] = FIRST_OUTPUT_SLOT + unit
            self.activations.values()[unit] = self.single.values()[unit] = 1
        self.single.indices()[self.units] = CONSTANT_INDEX // parts.table.planes
        self.passed_in = Chain(self.activations, negates_second=False) if settings.inpass else None
        self.loss = cython.cast(Optimizer, base.innermost(), typecheck=True).loss = LossSwitch(parts.loss, settings)
        self.bounds, self.random = parts.bounds, parts.random

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs(width=(settings.nn or 1) + 1, sweeps=True, uses_slots=True)

    def serve(self, task: Task) -> None:
        self.task = task

    def attach(self, example: Example) -> None:
        if self.passed_in is not None:
            self.passed_in.first = example

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        first: u32 = problem * (self.units + 1)
        self.activate(example, first)
        if self.passed_in is None:
            return self.base.predict(self.activations, first + self.units, score)
        return self.base.predict(self.passed_in, first + self.units, score)

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        first: u32 = problem * (self.units + 1)
        self.activate(example, first)
        if self.passed_in is None:
            self.base.learn(self.activations, first + self.units, target, score)
        else:
            self.base.learn(self.passed_in, first + self.units, target, score)
        slope = self.loss.slope(score.clipped, target.label)
        return self.propagate_back(example, first, slope, target.weight) if slope != 0 and target.weight > 0 else OK

    def activate(self, example: Example, first: u32) -> Fallible:
        score = cython.declare(Score)
        self.enter(HIDDEN_LIMIT)
        # No score reads the probe, but the draws that it takes decide the output's first weights.
        for unit in range(self.units if self.task.trains else 0):
            self.wake(example, self.units, first + unit, 1, cython.address(score))
        self.base.predict_all(example, first, self.units, self.hidden.scores)
        self.leave()
        self.enter(1)
        for unit in range(self.units):
            self.activations.values()[unit] = quick_tanh(self.hidden.scores[unit].clipped)
            if self.task.trains:
                self.wake(example, unit, first + self.units, sqrtf(self.units), cython.address(score))
        self.leave()
        self.activations.select(example, 0, self.units + (self.passed_in is None))
        self.activations.base = example.base
        if self.passed_in is not None:
            self.passed_in.link()

    def wake(self, example: Example, feature: u32, problem: u32, spread: f32, score: Scores) -> Fallible:
        """Move a weight that is still 0 towards a random value, since units that start alike stay alike."""
        self.single.select(example, feature, feature < self.units or self.has_constant)
        self.base.predict(self.single, problem, score)
        if score.clipped == 0:
            self.base.learn(
                self.single, problem, Target(label=(self.random.uniform() - HALF) / spread, weight=1), score
            )

    def propagate_back(self, example: Example, first: u32, slope: f32, weight: f32) -> Fallible:
        score = cython.declare(Score)
        self.enter(HIDDEN_LIMIT)
        for unit in range(self.units):
            self.single.select(example, unit, 1)
            self.base.predict(self.single, first + self.units, cython.address(score))
            activation, now = self.activations.values()[unit], self.hidden.scores[unit].clipped
            self.bounds.clip(
                now - HALF * score.clipped * slope * (ONE - activation * activation), cython.address(score)
            )
            self.hidden.targets[unit] = Target(label=score.clipped, weight=weight if score.clipped != now else 0)
            self.updated.scores[unit] = self.hidden.scores[unit]
        self.base.update_all(example, first, self.units, self.hidden.targets, self.updated.scores)
        self.leave()

    def enter(self, limit: f32) -> cython.void:
        """Inside the network the loss is squared, and scores are clipped to a range of their own."""
        self.loss.is_squared = True
        self.outer_range = self.bounds.pin(Range(low=-limit, high=limit))

    def leave(self) -> cython.void:
        self.loss.is_squared = False
        self.bounds.pin(self.outer_range)

    def print_raw(self, score: Scores, printer: Printer) -> Fallible:
        for unit in range(self.units):
            printer.whole(unit)
            printer.push(ord(":"))
            printer.general(self.hidden.scores[unit].clipped)
            printer.push(ord(","))
            printer.general(self.activations.values()[unit])
            printer.push(ord(" "))
        printer.general(score.raw)
