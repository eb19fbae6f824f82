"""The metrics of one set of outcomes, with the work that several share done once."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from vwlite.metrics.counts import PRECISION, Counts, count_by_label, count_by_row, hits_in_top
from vwlite.metrics.outcomes import Array, Outcomes, ratio
from vwlite.metrics.ranking import Ranking, rank_by_label, rank_pooled

USUAL_AVERAGE = {"binary": "binary", "multiclass": "macro", "multilabel": "samples"}


class Scorer:
    def __init__(self, outcomes: Outcomes) -> None:
        self.outcomes = outcomes

    @cached_property
    def by_label(self) -> Counts:
        return count_by_label(self.outcomes)

    @cached_property
    def by_row(self) -> Counts:
        return count_by_row(self.outcomes)

    @cached_property
    def rankings(self) -> list[Ranking]:
        return rank_by_label(self.outcomes)

    @cached_property
    def pooled_ranking(self) -> Ranking:
        return self.rankings[0] if self.outcomes.task == "binary" else rank_pooled(self.outcomes)

    def accuracy(self) -> float:
        """Give the share of rows that are wholly right."""
        if self.outcomes.task == "multilabel":
            hits, actual, predicted = self.by_row
            return self.outcomes.mean((hits == actual) & (hits == predicted))
        return self.outcomes.mean(self.outcomes.truth == self.outcomes.decisions)

    def f_score(self, beta: float, average: str | None = None) -> float:
        match average or USUAL_AVERAGE[self.outcomes.task]:
            case "binary":
                return float(self.by_label.f_score(beta)[1])
            case "samples":
                return self.outcomes.mean(self.by_row.f_score(beta))
            case "micro":
                return float(self._pooled_counts().f_score(beta)[0])
            case _:
                return float(self.by_label.f_score(beta)[self._averaged_labels()].mean())

    def lift(self) -> float:
        """Say how many times likelier a row that is predicted positive is to be so than any row."""
        base_rate = self.outcomes.mean(self.outcomes.truth)
        return self.f_score(PRECISION) / base_rate if base_rate else np.nan

    def area(self, measure: Callable[[Ranking], float], average: str | None = None) -> float:
        """Average an area over the labels for which it is defined, or take that of all labels pooled."""
        if average == "micro":
            return measure(self.pooled_ranking)
        areas = [area for area in map(measure, self.rankings) if not np.isnan(area)]
        return float(np.mean(areas)) if areas else np.nan

    def precision_at(self, k: int) -> float:
        return self.outcomes.mean(hits_in_top(self.outcomes, k)) / k

    def recall_at(self, k: int) -> float:
        actual = self.by_row.actual if self.outcomes.task == "multilabel" else 1
        return self.outcomes.mean(ratio(hits_in_top(self.outcomes, k), actual))

    def _pooled_counts(self) -> Counts:
        if self.outcomes.task == "multilabel":
            # Only the counts by row include the labels that the model does not know.
            return Counts(*(np.array([self.outcomes.mean(each)]) for each in self.by_row))
        return self.by_label.pooled()

    def _averaged_labels(self) -> Array | slice:
        """Follow scikit-learn: every column of a multilabel task, but only the classes that occur."""
        if self.outcomes.task == "multilabel":
            return slice(None)
        size = len(self.outcomes.labels)
        truth, decisions = self.outcomes.truth, self.outcomes.decisions
        return np.flatnonzero(np.bincount(truth, minlength=size) + np.bincount(decisions, minlength=size))
