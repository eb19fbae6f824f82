"""--boosting: each weak model gives more importance to the examples that those before it get wrong.

From Beygelzimer, Kale and Luo, "Optimal and adaptive algorithms for online boosting" (2015).
"""

import math
from array import array
from typing import Any

import cython
from cython.cimports.libc.math import exp, expf, floorf, log, sqrtf
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Doubles, Fallible, Floats, f32, f64, u32
from cython.cimports.vwlite.core.random import Random
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Score, Scores, Target
from cython.cimports.vwlite.learners.shared import Bounds
from cython.cimports.vwlite.reductions.link import sigmoid
from cython.cimports.vwlite.reductions.members import Members
from cython.cimports.vwlite.reductions.reduction import Reduction

from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs

ONE = cython.declare(cython.const[f32], 1)
TWO = cython.declare(cython.const[f32], 2)
ALPHA_RATE = cython.declare(cython.const[f32], 4)
LARGEST_ALPHA = cython.declare(cython.const[f32], 2)
PENALTY_FOR_ERROR = cython.declare(cython.const[f32], 0.36788)


class Boosting(Reduction):
    name = "boosting"

    members: Members
    random: Random
    bounds: Bounds
    is_majority: cython.bint
    is_adaptive: cython.bint
    is_penalised: cython.bint
    gamma: f64
    steps: f64
    memory: Buffer
    log_factorials: Buffer
    alphas: Floats  # each member's say in the prediction
    shares: Floats  # the chance that an adaptive prediction ends with each member

    def __init__(self, base: Learner, parts: Parts) -> None:
        Reduction.__init__(self, base, parts)
        settings = parts.settings
        count: u32 = self.needs(settings).width
        self.predicts_first = True
        self.members = Members(count)
        self.random, self.bounds = parts.random, parts.bounds
        self.is_majority, self.is_adaptive = settings.alg == "BBM", settings.alg == "adaptive"
        self.is_penalised = bool(settings.l1 or settings.l2)
        self.gamma = settings.gamma
        self.memory, self.log_factorials = Buffer(), Buffer()
        self.log_factorials.extend(array("d", [math.lgamma(n + 1) for n in range(count)]).tobytes())
        self.alphas = cython.cast(Floats, self.memory.zeroed(2 * count * cython.sizeof(f32)))
        self.shares = self.alphas + count
        for member in range(count):
            self.alphas[member] = self.is_majority
            self.shares[member] = self.is_adaptive

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs(width=settings.boosting or 1, sweeps=True)

    def state(self) -> dict[str, Any]:
        return {"steps": self.steps, "alphas_and_shares": [self.alphas[i] for i in range(2 * self.members.count)]}

    def restore(self, state: dict[str, Any]) -> None:
        self.steps = state["steps"]
        for i in range(2 * self.members.count):
            self.alphas[i] = state["alphas_and_shares"][i]

    def predict(self, example: Example, problem: u32, score: Scores) -> Fallible:
        self.base.predict_all(example, problem * self.members.count, self.members.count, self.members.scores)
        stop: f32 = self.random.uniform() if self.is_adaptive else 0
        total = passed = cython.cast(f32, 0)
        for member in range(self.members.count):
            if passed <= stop:
                total += self.alphas[member] * self.members.scores[member].output
            passed += self.shares[member]
        score[0] = Score(raw=total, clipped=total, output=total)

    def learn(self, example: Example, problem: u32, target: Target, score: Scores) -> Fallible:
        count, scores, targets = self.members.count, self.members.scores, self.members.targets
        # One member's step changes the next one's score only through the bounds or a penalty.
        run: u32 = 1 if self.is_penalised or not self.bounds.is_steady(target.label) else count
        self.steps += 1
        if self.is_adaptive:
            self.random.uniform()
        total = margin = all_shares = cython.cast(f32, 0)
        for start in range(count // run):
            self.base.predict_all(example, problem * count + start, run, scores + start)
            for member in range(start, start + run):
                targets[member] = Target(label=target.label, weight=target.weight * self.importance(member, margin))
                total += self.alphas[member] * scores[member].output
                margin = self.credit(member, target.label, margin)
                all_shares += self.shares[member]
            self.base.learn_all(example, problem * count + start, run, targets + start, scores + start)
        for member in range(count if all_shares else 0):
            self.shares[member] /= all_shares
        score[0] = Score(raw=total, clipped=total, output=total)

    def importance(self, member: u32, margin: f32) -> f32:
        if not self.is_majority:
            return sigmoid(-margin)
        # The chance that this member's vote will decide, if each later one is right by `gamma` over a half.
        later: u32 = self.members.count - 1 - member
        right = floorf((cython.cast(f32, later + 1) - margin) / TWO)
        if not 0 <= right <= later:
            return 0
        factorials = cython.cast(Doubles, self.log_factorials.data)
        wrong: u32 = later - cython.cast(u32, right)
        ways = factorials[later] - factorials[later - wrong] - factorials[wrong]
        return exp(ways + right * log(0.5 + self.gamma) + (wrong * log(0.5 - self.gamma) if wrong else 0))

    def credit(self, member: u32, label: f32, margin: f32) -> f32:
        """Add a member's vote to the margin, and adjust its say and its share by the result."""
        vote = label * self.members.scores[member].output
        margin += vote * self.alphas[member]
        if not self.is_majority:
            alpha = self.alphas[member] + ALPHA_RATE / sqrtf(self.steps) * vote / (ONE + expf(margin))
            self.alphas[member] = min(max(alpha, -LARGEST_ALPHA), LARGEST_ALPHA)
        if margin < 0:
            self.shares[member] *= PENALTY_FOR_ERROR
        return margin
