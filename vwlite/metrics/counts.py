"""Metrics of decisions, all of which come from counting hits."""

import math
from typing import NamedTuple

import numpy as np

from vwlite.metrics.outcomes import Array, Outcomes, ratio

# Precision and recall are the two ends of the F-beta family.
PRECISION = 0.0
RECALL = math.inf


class Counts(NamedTuple):
    """For each label or for each row: how much was true, how much was predicted, and how much was both."""

    hits: Array
    actual: Array
    predicted: Array

    def f_score(self, beta: float = 1.0) -> Array:
        """Give (1 + beta^2) hits / (beta^2 actual + predicted)."""
        share = 1 / (1 + beta * beta)
        return ratio(self.hits, (1 - share) * self.actual + share * self.predicted)

    def pooled(self) -> "Counts":
        return Counts(*(each.sum(keepdims=True) for each in self))


def count_by_label(outcomes: Outcomes) -> Counts:
    """Count by weight, for every label that has a name. Those of a binary task are the negative and the positive."""
    if outcomes.task == "multilabel":
        return _count_columns(outcomes)
    truth, decisions, size = outcomes.truth, outcomes.decisions, len(outcomes.labels)
    weights = np.ones(len(outcomes)) if outcomes.weights is None else outcomes.weights
    return Counts(
        np.bincount(truth, weights * (truth == decisions), size),
        np.bincount(truth, weights, size),
        np.bincount(decisions, weights, size),
    )


def _count_columns(outcomes: Outcomes) -> Counts:
    totals = np.zeros((len(Counts._fields), len(outcomes.labels)))
    for rows in outcomes.row_blocks():
        truth, decisions, weights = outcomes.truth[rows], outcomes.decisions[rows], outcomes.weights_of(rows)
        for total, marks in zip(totals, (truth & decisions, truth, decisions), strict=True):
            row, column = marked_cells(marks)
            total += np.bincount(column, None if weights is None else weights[row], len(total))
    return Counts(*totals)


def count_by_row(outcomes: Outcomes) -> Counts:
    """Count the labels of each row of a multilabel task."""
    totals = np.zeros((len(Counts._fields), len(outcomes)), np.int32)
    for rows in outcomes.row_blocks():
        truth, decisions = outcomes.truth[rows], outcomes.decisions[rows]
        totals[:, rows] = [marks.sum(axis=1, dtype=np.int32) for marks in (truth & decisions, truth, decisions)]
    hits, actual, predicted = totals
    return Counts(hits, actual if outcomes.unknown_counts is None else actual + outcomes.unknown_counts, predicted)


def marked_cells(marks: Array) -> tuple[Array, Array]:
    """Give the row and column of each true cell, several times faster than `np.nonzero`."""
    return np.divmod(np.flatnonzero(marks), marks.shape[1])


def confusion_matrix(outcomes: Outcomes, shown: Array | None = None) -> Array:
    """Give the weight of each true class (row) by predicted class (column).

    With `shown`, only those classes have a row and column, and one more stands for all the rest.
    """
    truth, decisions, size = outcomes.truth.astype(np.intp), outcomes.decisions.astype(np.intp), len(outcomes.labels)
    if shown is not None:
        places = np.full(size, len(shown))
        places[shown] = np.arange(len(shown))
        truth, decisions, size = places[truth], places[decisions], len(shown) + 1
    return np.bincount(truth * size + decisions, outcomes.weights, size * size).reshape(size, size)


def mistaken_labels(outcomes: Outcomes, shown: Array) -> Array:
    """Give a multilabel task's nearest thing to a confusion matrix, for some of its labels.

    The diagonal holds the hits. Cell (i, j) holds the weight of rows that miss label i and wrongly have label j.
    """
    matrix = np.zeros((len(shown), len(shown)))
    for rows in outcomes.row_blocks():
        truth, decisions, weights = (
            outcomes.truth[rows][:, shown],
            outcomes.decisions[rows][:, shown],
            outcomes.weights_of(rows),
        )
        weighted = truth * (1.0 if weights is None else weights[:, None])
        matrix += (weighted * ~decisions).T @ (decisions & ~truth) + np.diag((weighted * decisions).sum(axis=0))
    return matrix


def hits_in_top(outcomes: Outcomes, k: int) -> Array:
    """Count the true labels among each row's k best. Labels that tie for the last places share them."""
    hits = np.empty(len(outcomes))
    k = min(k, outcomes.columns)
    for rows in outcomes.row_blocks():
        scores = outcomes.score_matrix(rows)
        last = np.partition(scores, -k, axis=1)[:, -k, None]
        above, tied = (
            np.bincount(marked_cells(marks)[0], minlength=len(scores)) for marks in (scores > last, scores == last)
        )
        row, column = marked_cells(outcomes.truth_matrix(rows) & (scores >= last))
        credit = np.where(scores[row, column] > last[row, 0], 1, ((k - above) / tied)[row])
        hits[rows] = np.bincount(row, credit, len(scores))
    return hits
