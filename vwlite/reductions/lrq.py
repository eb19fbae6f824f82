"""--lrq: interactions through latent factors, as in a factorization machine (Rendle, 2010).

Columns 1 to R of a feature's row are its factors. With one side's factors held fixed, the model is
linear in the other's, so each example takes an ordinary step for each side in turn.
"""

from array import array
from typing import Any

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.cells import NEAREST_CACHE
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import Group
from cython.cimports.vwlite.core.machine import OK, Fallible, Uints, f32, prefetch, u32, u64
from cython.cimports.vwlite.core.random import Random, draw
from cython.cimports.vwlite.core.table import WeightTable
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Score, Scores, Target
from cython.cimports.vwlite.learners.shared import Clock
from cython.cimports.vwlite.reductions.reduction import Reduction

from vwlite.features.interactions import make_crossing
from vwlite.learners.shared import Parts
from vwlite.options import syntax
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs

HALF = cython.declare(cython.const[f32], 0.5)
DROPOUT_SEED = 8675309


class LowRank(Reduction):
    name = "lrq"

    table: WeightTable
    clock: Clock
    dropout: Random | None
    width: u32
    problem_width: u32  # the columns of each of the base's sub-problems
    pairs: Buffer  # three u32 each: two groups and the rank
    features: FeatureList
    widened: Example
    factors: FeatureList  # of the fixed sides: column and value, in groups keyed by the free side

    def __init__(self, base: Learner, parts: Parts) -> None:
        Reduction.__init__(self, base, parts)
        settings = parts.settings
        self.table, self.clock = parts.table, parts.clock
        self.dropout = Random(settings.random_seed | DROPOUT_SEED) if settings.lrqdropout else None
        self.width = self.needs(settings).width
        self.problem_width = (settings.nn or 0) + 1
        self.pairs = Buffer()
        for pair in sorted(set(settings.lrq)):
            self.pairs.extend(array("I", syntax.low_rank(pair)).tobytes())
        self.features, self.factors = FeatureList(), FeatureList()
        self.widened = Example(make_crossing(settings))
        self.widened.holds_slots = True

    @staticmethod
    def needs(settings: Settings) -> Needs:
        rank = max([syntax.low_rank(pair)[2] for pair in settings.lrq])
        return Needs(width=1 + rank, sweeps=False, uses_slots=True, crosses_late=True)

    def state(self) -> dict[str, Any]:
        return {} if self.dropout is None else {"dropout": self.dropout.state}

    def restore(self, state: dict[str, Any]) -> None:
        self.dropout = Random(state["dropout"])

    def attach(self, example: Example) -> None:
        self.widened.attach(example.batch, self.features)
        self.base.attach(self.widened)

    def fetch_rows_ahead(self, example: Example) -> cython.void:
        """The widened copy knows nothing of the examples to come, so prefetch their weights here."""
        own = example.row.features
        start: u64 = own.start + example.prefetch_distance
        for i in range(start, 0 if self.table.is_sparse else min(start + own.count, example.source.count)):
            row = self.table.stored((example.source.indices[i] & self.table.rows - 1) << self.table.row_shift)
            prefetch(row, False, NEAREST_CACHE)

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        self.fetch_rows_ahead(example)
        self.widen(example, problem, 0, False)
        self.base.predict(self.widened, problem * self.width, score)

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        self.fetch_rows_ahead(example)
        if target.weight == 0:
            self.widen(example, problem, 0, False)
            return self.base.learn(self.widened, problem * self.width, target, score)
        second_score = cython.declare(Score)
        for half in range(2):
            self.widen(example, problem, (self.clock.records + half) % 2, True)
            self.base.learn(self.widened, problem * self.width, target, cython.address(second_score) if half else score)
        return OK

    def widen(self, example: Example, problem: u32, fixed_side: u32, learns: cython.bint) -> Fallible:
        """Copy the example with slots for indices, and give each free group its products."""
        groups, pairs = example.groups, cython.cast(Uints, self.pairs.data)
        self.factors.clear(False)
        for number in range(self.pairs.size // (3 * cython.sizeof(u32))):
            pair, start = pairs + 3 * number, self.factors.count
            for i in range(example.group_count):
                if groups[i].key == pair[fixed_side]:
                    self.fix_factors(example.source, groups[i], pair[2], problem, learns)
            self.factors.close_group(pair[1 - fixed_side], start)
        self.features.clear(example.source.is_named)
        for i in range(example.group_count):
            start = self.features.count
            self.add_scaled(example.source, groups[i], 0, 1)
            for number in range(self.factors.group_count):
                fixed = self.factors.groups[number]
                for k in range(fixed.start, fixed.start + fixed.count if fixed.key == groups[i].key else 0):
                    self.add_scaled(example.source, groups[i], self.factors.indices[k], self.factors.values[k])
            self.features.close_group(groups[i].key, start)
        self.widened.borrow_row(example)
        self.widened.cross(self.features.groups, self.features.group_count)

    def fix_factors(self, source: FeatureList, fixed: Group, rank: u32, problem: u32, learns: cython.bint) -> Fallible:
        scale: f32 = HALF if self.dropout is not None and not learns else 1
        column: u32 = problem * self.width * self.problem_width
        for i in range(fixed.start, fixed.start + fixed.count):
            for factor in range(1, rank + 1):
                if learns and self.dropout is not None and not self.dropout.uniform() > HALF:
                    continue
                slot: u64 = (cython.cast(u64, source.indices[i]) << self.table.row_shift) + column + factor
                weight = self.table.slot(slot)
                if learns and weight[0] == 0:
                    # Factors of 0 would never move.
                    seed: u64 = slot * self.table.planes
                    weight[0] = draw(cython.address(seed))
                self.factors.add(factor, scale * weight[0] * source.values[i])

    def add_scaled(self, source: FeatureList, group: Group, column: u32, scale: f32) -> Fallible:
        self.features.reserve(group.count)
        indices, values = self.features.indices + self.features.count, self.features.values + self.features.count
        for i in range(group.count):
            indices[i] = (source.indices[group.start + i] << self.table.row_shift) + column
            values[i] = scale * source.values[group.start + i]
        for i in range(group.count if self.features.is_named else 0):
            start = self.features.text.size
            self.features.text.text(b"lrq^" if column else b"")
            self.features.quote(source, source.names[group.start + i].whole)
            if column:
                self.features.text.push(ord("^"))
                self.features.text.whole(column)
            self.features.close_name(self.features.count + i, start)
        self.features.count += group.count
