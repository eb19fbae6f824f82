"""Metrics of the order that scores give: ROC and precision-recall curves, their areas, and lift.

These curves turn only at the scores of positives. So it is enough to keep those, and to count the negatives at and
above each, a block of rows at a time. That is exact, and needs little memory where positives are rare.
"""

import numpy as np

from vwlite.metrics.counts import Counts, marked_cells
from vwlite.metrics.outcomes import Array, Outcomes, ratio


class Ranking:
    """The weight of positives and negatives around each `level`: a distinct score of a positive, highest first."""

    def __init__(self, scores: Array, weights: Array | None) -> None:
        """Start from the positives. `add_negatives` then takes the rest, in any number of parts."""
        levels, places = np.unique(scores, return_inverse=True)
        self._ascending_levels = levels
        self.levels = levels[::-1]
        self.positives_at = np.bincount(places, weights, len(levels))[::-1]
        self.positives = float(self.positives_at.sum())
        self.negatives = 0.0
        self.negatives_above = np.zeros(len(levels))
        self.negatives_from = np.zeros(len(levels))  # at the level or above it

    def add_negatives(self, scores: Array, weights: Array | None) -> None:
        if not len(scores):
            return
        if weights is None:
            scores, weight_from = np.sort(scores), None
        else:
            order = np.argsort(scores)
            scores, weight_from = scores[order], np.append(np.cumsum(weights[order][::-1])[::-1], 0)
        self.negatives += len(scores) if weight_from is None else weight_from[0]
        first_from = scores.searchsorted(self._ascending_levels)
        first_above = first_from.copy()
        tied = np.flatnonzero(scores.take(first_from, mode="clip") == self._ascending_levels)
        first_above[tied] = scores.searchsorted(self._ascending_levels[tied], "right")
        for total, first in ((self.negatives_from[::-1], first_from), (self.negatives_above[::-1], first_above)):
            total += len(scores) - first if weight_from is None else weight_from[first]

    @property
    def has_both(self) -> bool:
        return bool(self.positives > 0 and self.negatives > 0)

    def counts(self) -> Counts:
        """Count the outcome of accepting each level and all above it."""
        hits = np.cumsum(self.positives_at)
        return Counts(hits, np.full(len(hits), self.positives), hits + self.negatives_from)

    def roc_auc(self) -> float:
        """Give the chance that a positive outscores a negative, with ties counting half."""
        if not self.has_both:
            return np.nan
        outscored_by = (self.negatives_above + self.negatives_from) / 2
        return float(1 - (self.positives_at * outscored_by).sum() / (self.positives * self.negatives))

    def average_precision(self) -> float:
        if not self.positives:
            return np.nan
        counts = self.counts()
        return float((self.positives_at * ratio(counts.hits, counts.predicted)).sum() / self.positives)

    def lift(self, share: float) -> float:
        """Say how many times richer in positives the best-scored share of the weight is than the whole."""
        if not self.positives:
            return np.nan
        negatives, positives = self.corners()
        found = np.interp(share * (self.positives + self.negatives), negatives + positives, positives)
        return float(found / self.positives / share)

    def corners(self) -> tuple[Array, Array]:
        """Give the ROC curve, as the weights of negatives and of positives accepted at each corner."""
        negatives = np.column_stack([self.negatives_above, self.negatives_from]).ravel()
        positives = np.repeat(np.append(0, np.cumsum(self.positives_at)), 2)
        return np.concatenate([[0], negatives, [self.negatives]]), positives


def rank_by_label(outcomes: Outcomes) -> list[Ranking]:
    """Rank the rows for each scored label."""
    columns, scores, weights = positive_cells(outcomes)
    groups = np.split(np.argsort(columns), np.cumsum(np.bincount(columns, minlength=outcomes.columns))[:-1])
    rankings = [Ranking(scores[group], None if weights is None else weights[group]) for group in groups]
    for rows in outcomes.row_blocks():
        weights = outcomes.weights_of(rows)
        by_label = zip(
            rankings, outcomes.score_matrix(rows).T.copy(), (~outcomes.truth_matrix(rows)).T.copy(), strict=True
        )
        for ranking, scores, is_negative in by_label:
            ranking.add_negatives(scores[is_negative], None if weights is None else weights[is_negative])
    return rankings


def rank_pooled(outcomes: Outcomes) -> Ranking:
    """Rank all pairs of a row and a label together, as micro averages do."""
    ranking = Ranking(*positive_cells(outcomes)[1:])
    for rows in outcomes.row_blocks():
        is_negative, weights = ~outcomes.truth_matrix(rows), outcomes.weights_of(rows)
        if weights is not None:
            weights = np.repeat(weights, is_negative.sum(axis=1))
        ranking.add_negatives(outcomes.score_matrix(rows)[is_negative], weights)
    return ranking


def positive_cells(outcomes: Outcomes) -> tuple[Array, Array, Array | None]:
    """Give the column, score and weight of every true label."""
    row_parts, column_parts, score_parts = [], [], []
    for rows in outcomes.row_blocks():
        row, column = marked_cells(outcomes.truth_matrix(rows))
        row_parts.append(row + rows.start)
        column_parts.append(column)
        score_parts.append(outcomes.score_matrix(rows)[row, column])
    weights = None if outcomes.weights is None else outcomes.weights[np.concatenate(row_parts)].astype(float)
    return np.concatenate(column_parts), np.concatenate(score_parts), weights
