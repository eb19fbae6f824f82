"""The search without a grid: one axis at a time from the defaults, then two at a time, until nothing helps."""

import itertools
import random
from collections.abc import Iterable, Sequence

from vwlite.workflows.tuning.subject import Axis, Candidate
from vwlite.workflows.tuning.trials import Trial, Trials

Point = tuple[int, ...]  # a step on each axis

# How far a move goes along an ordered axis.
REACH = 2
HEAT_FOLDS = 2
PAIRED_MOVES = 24
PAIRED_MOVES_PER_HEAT = 6
# A smaller share of the score is no gain.
LEAST_GAIN = 1e-4


class Search:
    """Rivals first meet the leader in a heat of two folds. Only the better half of those that win one go on."""

    def __init__(self, trials: Trials, axes: Sequence[Axis], seed: int) -> None:
        self._trials = trials
        self._axes = axes
        self._random = random.Random(seed)
        self._point: Point = tuple(axis.steps.index({}) if {} in axis.steps else 0 for axis in axes)
        self._leader = trials.add(self._candidate(self._point))
        self._heats = 0

    def run(self) -> None:
        trials = self._trials
        trials.run([self._leader], range(trials.folds.total))
        while True:
            gains = [self._race(self._moves(self._point, axis)) for axis in range(len(self._axes))]
            if not any(gains) and not any(map(self._race, self._paired_heats())):
                return

    def _candidate(self, point: Point) -> Candidate:
        steps = (axis.steps[step] for axis, step in zip(self._axes, point, strict=True))
        return {name: value for step in steps for name, value in step.items()}

    def _moves(self, point: Point, axis: int) -> list[Point]:
        steps, is_ordered = self._axes[axis]
        near = [step for step in range(len(steps)) if abs(step - point[axis]) <= REACH or not is_ordered]
        return [(*point[:axis], step, *point[axis + 1 :]) for step in near if step != point[axis]]

    def _paired_heats(self) -> list[list[Point]]:
        """Draw moves along two axes at once, such as more passes at a lower rate."""
        points = [
            point
            for first, second in itertools.combinations(range(len(self._axes)), 2)
            for moved in self._moves(self._point, first)
            for point in self._moves(moved, second)
            if self._candidate(point) not in self._trials
        ]
        drawn = self._random.sample(points, min(len(points), PAIRED_MOVES))
        return [drawn[start : start + PAIRED_MOVES_PER_HEAT] for start in range(0, len(drawn), PAIRED_MOVES_PER_HEAT)]

    def _race(self, points: Iterable[Point]) -> bool:
        """Try those of the points that are new, and say whether one has taken the lead by a fair margin."""
        trials, folds = self._trials, range(self._trials.folds.total)
        rivals = {trials.add(each): point for point in points if (each := self._candidate(point)) not in trials}
        # Each heat has other folds, so that no one fold decides what is dropped.
        heat = [(self._heats + i) % len(folds) for i in range(min(HEAT_FOLDS, len(folds) - 1))]
        self._heats += len(heat)
        trials.run(list(rivals), heat)
        hopeful = [trial for trial in rivals if not trial.error and self._wins_a_fold(trial, heat)]
        finalists = sorted(hopeful, key=lambda trial: -trials.merit(trial, heat))[: (len(rivals) + 1) // 2]
        for trial in rivals.keys() - finalists:
            trial.outcomes.clear()
        trials.run(finalists, [fold for fold in folds if fold not in heat])
        if trials.winner not in rivals:
            return False
        former, self._leader, self._point = self._leader, trials.winner, rivals[trials.winner]
        return bool(former.error) or self._beats(self._leader.mean, former.mean)

    def _wins_a_fold(self, trial: Trial, heat: list[int]) -> bool:
        leader = self._leader
        return bool(leader.error) or any(self._beats(trial.scores[fold], leader.scores[fold]) for fold in heat)

    def _beats(self, score: float, other: float) -> bool:
        return self._trials.sign * (score - other) > LEAST_GAIN * abs(other)
