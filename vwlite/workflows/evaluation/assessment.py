"""All the figures of an evaluation, from which the text, the JSON and the report are made."""

import dataclasses
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from vwlite.errors import OptionError
from vwlite.metrics import Threshold, best_threshold, decide, metric_named, summarise
from vwlite.metrics.counts import PRECISION, RECALL, confusion_matrix
from vwlite.metrics.outcomes import Array, Outcomes
from vwlite.metrics.scorer import Scorer
from vwlite.workflows.evaluation.evidence import Evidence, Pile

# `{f}` is F1, and also the F-score of any other beta that is asked for.
METRICS_BY_TASK = {
    "binary": "auc pr_auc gini log_loss accuracy precision recall {f} lift lift_at_10",
    "multiclass": "accuracy {f}_macro precision_macro recall_macro auc pr_auc gini log_loss",
    "multilabel": (
        "{f}_samples {f}_micro {f}_macro precision_samples recall_samples accuracy "
        "precision_at_1 precision_at_3 precision_at_5 auc pr_auc log_loss"
    ),
    "regression": "rmse mae r2",
}
NAMES_SHOWN = 5
MOST_CLASSES_IN_JSON_MATRIX = 1000


class Wishes(NamedTuple):
    beta: float = 1.0
    threshold: float | None = None
    keep_top: bool = False
    metrics: Sequence[str] = ()  # to compute besides the usual ones


class Confusion(NamedTuple):
    labels: list[str]
    weights: Array  # true label by predicted label


class Assessment:
    def __init__(self, evidence: Evidence, wishes: Wishes) -> None:
        self.evidence = evidence
        self.beta = wishes.beta
        self.f_name = f"f{np.format_float_positional(wishes.beta, trim='-')}"
        self.threshold = evidence.threshold if wishes.threshold is None else wishes.threshold
        self.keeps_top = evidence.keeps_top or wishes.keep_top
        outcomes = evidence.outcomes
        if outcomes.weights is not None and (outcomes.weights == 1).all():
            outcomes = dataclasses.replace(outcomes, weights=None)
        self.outcomes = outcomes
        self.scale = "score" if outcomes.probabilities is None else "probability"
        self.has_threshold = outcomes.task in {"binary", "multilabel"} and outcomes.scores is not None
        if wishes.threshold is not None or wishes.keep_top:
            self.outcomes = dataclasses.replace(outcomes, decisions=self._decide_anew(wishes))
        self.scorer = Scorer(self.outcomes)
        self.notes = [*evidence.notes, *_unknown_labels(outcomes), *_empty_rows(self.scorer)]
        self.scores = {**summarise(self.scorer, self._metric_names(wishes.metrics)), **evidence.extra_scores}
        self.best: Threshold | None = None
        if self.has_threshold:
            self.best = best_threshold(self.on_threshold_scale(), beta=self.beta, keep_top=self.keeps_top)

    def on_threshold_scale(self) -> Outcomes:
        """Give the outcomes with the numbers that thresholds apply to as their scores."""
        outcomes = self.outcomes
        is_as_is = self.scale == "score" or outcomes.scores is outcomes.probabilities
        return outcomes if is_as_is else dataclasses.replace(outcomes, scores=None)

    def commonest_labels(self, most: int) -> Array:
        return np.argsort(-self.scorer.by_label.actual, kind="stable")[:most]

    def label_columns(self) -> dict[str, Array]:
        """Give the figures of each label, with NaN for those that are undefined."""
        counts, outcomes = self.scorer.by_label, self.outcomes
        columns = {
            "true": counts.actual,
            "predicted": counts.predicted,
            "hits": counts.hits,
            "precision": counts.f_score(PRECISION),
            "recall": counts.f_score(RECALL),
            self.f_name: counts.f_score(self.beta),
        }
        if outcomes.scores is not None and outcomes.task != "binary":
            columns["auc"] = np.array([ranking.roc_auc() for ranking in self.scorer.rankings])
        # The labels of a multilabel task that the model does not know are counted only by row.
        size = outcomes.columns if outcomes.task == "multilabel" else len(outcomes.labels)
        return {name: np.append(column, np.full(size, np.nan))[:size] for name, column in columns.items()}

    def confusion(self, most: int) -> Confusion:
        """Give the confusion matrix of the commonest classes, and of the rest as one."""
        labels = list(self.outcomes.labels)
        if len(labels) <= most:
            return Confusion(labels, confusion_matrix(self.outcomes))
        shown = np.sort(self.commonest_labels(most - 1))
        names = [*(labels[label] for label in shown), f"({len(labels) - len(shown):,} others)"]
        return Confusion(names, confusion_matrix(self.outcomes, shown))

    def to_json(self) -> dict[str, Any]:
        outcomes = self.outcomes
        result: dict[str, Any] = {
            "task": outcomes.task,
            "rows": len(outcomes),
            "unscored_rows": self.evidence.unscored_rows,
            "weight": _plain(outcomes.total_weight),
            "metrics": {name: _plain(value) for name, value in self.scores.items()},
        }
        if outcomes.task == "binary":
            result["positive_label"] = outcomes.labels[1]
        if self.best:
            result["threshold_scale"] = self.scale
            result["threshold"] = self.threshold
            result["keeps_top_label"] = self.keeps_top
            result["best_threshold"] = {"threshold": _plain(self.best.value), self.f_name: self.best.f_score}
        if outcomes.task != "regression":
            columns = self.label_columns()
            result["labels"] = [
                {"label": label, **dict(zip(columns, map(_plain, row), strict=True))}
                for label, *row in zip(outcomes.labels, *columns.values(), strict=False)
            ]
        if outcomes.task in {"binary", "multiclass"}:
            labels, weights = self.confusion(MOST_CLASSES_IN_JSON_MATRIX)
            result["confusion_matrix"] = {"labels": labels, "rows": weights.tolist()}
        return {**result, "notes": self.notes}

    def _decide_anew(self, wishes: Wishes) -> Array:
        outcomes, threshold = self.on_threshold_scale(), wishes.threshold
        if wishes.keep_top and not (self.has_threshold and outcomes.task == "multilabel"):
            raise OptionError("--keep_top needs the scores or probabilities of a multilabel task")
        if not self.has_threshold:
            raise OptionError("--threshold needs the scores or probabilities of a binary or multilabel task")
        if threshold is not None and self.scale == "probability" and not 0 <= threshold <= 1:
            raise OptionError(f"--threshold {threshold:g}: it applies to probabilities, so it must be from 0 to 1")
        pile = Pile()
        for rows in outcomes.row_blocks():
            assert outcomes.scores is not None
            decisions = decide(
                outcomes.task, outcomes.scores[rows], np.inf if threshold is None else threshold, self.keeps_top
            )
            pile.add(decisions | outcomes.decisions[rows] if threshold is None else decisions)
        return pile.whole()

    def _metric_names(self, wanted: Sequence[str]) -> list[str]:
        outcomes = self.outcomes
        for name in wanted:
            metric_named(name).check_available(outcomes)
        usual = [name.format(f=f) for name in METRICS_BY_TASK[outcomes.task].split() for f in ("f1", self.f_name)]
        too_deep = {f"precision_at_{k}" for k in (3, 5) if k >= outcomes.columns}
        return list(dict.fromkeys([*(name for name in usual if name not in too_deep), *wanted]))


def _unknown_labels(outcomes: Outcomes) -> list[str]:
    names = outcomes.labels[outcomes.columns :] if outcomes.task in {"multiclass", "multilabel"} else ()
    shown = ", ".join(map(repr, names[:NAMES_SHOWN])) + f" and {len(names) - NAMES_SHOWN:,} more" * (
        len(names) > NAMES_SHOWN
    )
    return [f"the model does not know these labels of the truth, so they count as missed: {shown}"] * bool(names)


def _empty_rows(scorer: Scorer) -> list[str]:
    if scorer.outcomes.task != "multilabel" or not (is_empty := scorer.by_row.actual == 0).any():
        return []
    rewarded = scorer.f_score(1) + scorer.outcomes.mean(is_empty & (scorer.by_row.predicted == 0))
    return [
        f"rows with no true label ({is_empty.sum():,} here) score 0 in the means over rows, as in scikit-learn; "
        f"if those that rightly get none scored 1, f1_samples would be {rewarded:.4f}"
    ]


def _plain(number: float) -> float | None:
    """JSON has neither NaN nor infinity."""
    return float(number) if math.isfinite(number) else None
