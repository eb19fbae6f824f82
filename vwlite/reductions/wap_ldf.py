"""--wap_ldf: learns which of each two candidates is cheaper, from the difference of their features.

From Beygelzimer, Dani, Hayes, Langford and Zadrozny, "Error limiting reductions between classification tasks" (2005).
"""

import cython
from cython.cimports.vwlite.core.machine import Fallible, f32
from cython.cimports.vwlite.core.sorting import float_order
from cython.cimports.vwlite.features.chain import Chain
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Target
from cython.cimports.vwlite.reductions.csoaa_ldf import Candidates

from vwlite.features.interactions import make_crossing
from vwlite.learners.shared import Parts

SMALLEST_STAKE = cython.declare(cython.const[f32], 1e-6)


class WeightedPairs(Candidates):
    name = "wap_ldf"

    rival: Example
    difference: Chain

    def __init__(self, base: Learner, parts: Parts) -> None:
        Candidates.__init__(self, base, parts)
        self.rival = Example(make_crossing(parts.settings))
        self.difference = Chain(self.rival, negates_second=True)

    def attach(self, example: Example) -> None:
        Candidates.attach(self, example)
        self.rival.attach(example.batch, example.source)
        self.difference.first = example

    def learn(self, example: Example) -> Fallible:
        self.find_stakes(example)
        targets = self.members.targets
        for line in range(self.first, self.members.count):
            example.load(self.lines + line)
            for later in range(line + 1, self.members.count):
                stake = abs(targets[line].weight - targets[later].weight)
                if stake >= SMALLEST_STAKE:
                    self.rival.load(self.lines + later)
                    self.difference.link()
                    target = Target(label=-1 if targets[line].label < targets[later].label else 1, weight=stake)
                    self.base.learn(self.difference, 0, target, cython.address(self.score))

    def find_stakes(self, example: Example) -> Fallible:
        """Give each line its cost as the label, and as the weight the sum of the rises in cost up to it,
        each divided by the number of cheaper lines."""
        targets = self.members.targets
        self.sorter.clear()
        for line in range(self.first, self.members.count):
            targets[line].label = self.label_of(example, line).cost
            self.sorter.add(float_order(targets[line].label), line)
        order = self.sorter.sort()
        for rank in range(1, self.sorter.count):
            cheaper, target = targets[order[rank - 1].item], targets + order[rank].item
            target.weight = cheaper.weight + (target.label - cheaper.label) / cython.cast(f32, rank)
