"""The one threshold on scores that gives the best F-score.

Accepting a false label never raises an F-score, so the best cut lies just below the score of some true label. The
search is exact over those.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vwlite.metrics.counts import Counts, marked_cells
from vwlite.metrics.outcomes import Array, Outcomes
from vwlite.metrics.ranking import positive_cells, rank_pooled

# Low cuts accept most cells of the matrix, and are seldom good. The search stops at the first of these shares of
# the true labels' scores below which no cut can win.
SEARCH_DEPTHS = (0.75, 0.82, 0.9, 1.0)
# A sweep may keep a dozen numbers for each cell, so its blocks are this many times smaller than usual.
SWEEP_BLOCK_DIVISOR = 8
# F-scores that differ by less are equal but for rounding, and the highest cut among them wins.
ROUNDING = 1e-12
PRINTED_DIGITS = range(4, 18)


class Threshold(NamedTuple):
    value: float  # labels that score above it are accepted
    f_score: float


class Rule(NamedTuple):
    """How the rows of a multilabel task are decided and scored, besides the threshold."""

    keep_top: bool = False  # a row's best label is accepted whatever its score
    reward_empty: bool = False  # a row that rightly gets no label scores 1, where scikit-learn gives 0


def best_threshold(
    outcomes: Outcomes, *, beta: float = 1.0, keep_top: bool = False, reward_empty: bool = False
) -> Threshold:
    """Maximise F-beta: that of the positive label, or for a multilabel task its mean over rows. See `Rule`.

    The threshold lies midway between the last score accepted and the first refused.
    """
    if outcomes.task == "binary":
        ranking = rank_pooled(outcomes)
        levels, f_scores = np.append(np.inf, ranking.levels), np.append(0, ranking.counts().f_score(beta))
    else:
        levels, f_scores = _search_rows(outcomes, beta, Rule(keep_top, reward_empty))
    best = np.argmax(f_scores >= f_scores.max() - ROUNDING)
    return Threshold(_just_below(outcomes, float(levels[best])), float(f_scores[best]))


def _search_rows(outcomes: Outcomes, beta: float, rule: Rule) -> tuple[Array, Array]:
    candidates = np.append(np.inf, np.unique(positive_cells(outcomes)[1])[::-1])
    for depth in SEARCH_DEPTHS:
        levels = candidates[: 1 + int(depth * len(candidates))]
        (f_scores,), (ceiling,) = sweep_rows(outcomes, levels, [beta], rule)
        if ceiling <= f_scores.max():
            break
    return levels, f_scores


def sweep_rows(outcomes: Outcomes, levels: Array, betas: Sequence[float], rule: Rule) -> tuple[Array, Array]:
    """Give, for each beta, the mean F-score of rows when scores from each of the falling levels up are accepted.

    Also give for each beta a ceiling that no lower level can exceed.
    """
    gains, ceilings = np.zeros((len(betas), len(levels))), np.zeros(len(betas))
    for rows in outcomes.row_blocks(SWEEP_BLOCK_DIVISOR):
        weights = outcomes.weights_of(rows)
        steps = _Steps(outcomes, rows, levels, rule.keep_top)
        weights = np.ones(len(steps.actual)) if weights is None else weights
        for place, beta in enumerate(betas):
            at_start = (steps.actual == 0) * float(rule.reward_empty)
            after = steps.counts.f_score(beta)
            before = np.where(steps.counts.predicted == 1, at_start[steps.row], np.roll(after, 1))
            np.add.at(gains[place], steps.level, (after - before) * weights[steps.row])
            gains[place, 0] += (at_start * weights).sum()
            ceilings[place] += (np.maximum(steps.at_best.f_score(beta), at_start) * weights).sum()
    total = outcomes.total_weight or 1
    return gains.cumsum(axis=1) / total, ceilings / total


class _Steps:
    """The labels that a block of rows accepts as the threshold falls: row by row, and the best first in each."""

    def __init__(self, outcomes: Outcomes, rows: slice, levels: Array, keep_top: bool) -> None:
        scores, truth = outcomes.score_matrix(rows), outcomes.truth[rows]
        if keep_top:
            scores = scores.astype(np.result_type(scores, np.float32))
            scores[np.arange(len(scores)), scores.argmax(axis=1)] = np.inf
        row, column = marked_cells(scores >= levels[-1])
        accepted = scores[row, column]
        by_score = np.argsort(accepted)
        level = len(levels) - levels[::-1].searchsorted(accepted[by_score], "right")
        # Labels that enter at the same level may do so in any order, so one sort of packed keys is enough.
        keys = np.sort((row[by_score] * len(levels) + level) * 2 + truth[row, column][by_score])
        self.row, self.level = np.divmod(keys >> 1, len(levels))

        known = truth.sum(axis=1, dtype=np.int32)
        self.actual = known if outcomes.unknown_counts is None else known + outcomes.unknown_counts[rows]
        bounds = np.append(0, np.bincount(row, minlength=len(scores)).cumsum())
        hits_before = np.append(0, (keys & 1).cumsum())
        start = bounds[self.row]
        self.counts = Counts(
            hits_before[1:] - hits_before[start], self.actual[self.row], np.arange(1, len(keys) + 1) - start
        )
        # At best, lower levels add all the remaining true labels and no false one.
        false_labels = np.diff(bounds) - np.diff(hits_before[bounds])
        self.at_best = Counts(known, self.actual, known + false_labels)


def _just_below(outcomes: Outcomes, level: float) -> float:
    below = -np.inf
    for rows in outcomes.row_blocks():
        scores = outcomes.score_matrix(rows)
        below = max(below, float(np.where(scores < level, scores, -np.inf).max()))
    if level == np.inf:
        return below
    if below == -np.inf:
        below = level - max(1.0, abs(level)) / 1000
    # A number that is short to print, from the middle half of the gap.
    middle, quarter = (level + below) / 2, (level - below) / 4
    rounded = (float(f"{middle:.{digits}g}") for digits in PRINTED_DIGITS)
    return next((each for each in rounded if abs(each - middle) <= quarter and each < level), below)
