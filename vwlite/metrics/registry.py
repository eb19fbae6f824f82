"""Metrics by name."""

import math
import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from vwlite.errors import OptionError
from vwlite.metrics import distances
from vwlite.metrics.counts import PRECISION, RECALL
from vwlite.metrics.outcomes import Outcomes, TaskName
from vwlite.metrics.ranking import Ranking
from vwlite.metrics.scorer import Scorer

BINARY: tuple[TaskName, ...] = ("binary",)
MULTILABEL: tuple[TaskName, ...] = ("multilabel",)
MANY_LABELS: tuple[TaskName, ...] = ("multiclass", "multilabel")
CLASSIFICATION = BINARY + MANY_LABELS
REGRESSION: tuple[TaskName, ...] = ("regression",)

DEFAULTS = {"binary": "auc", "multiclass": "accuracy", "multilabel": "f1", "regression": "rmse"}
ALIASES = {
    "roc_auc": "auc",
    "average_precision": "pr_auc",
    "logloss": "log_loss",
    "mean_f1": "f1_samples",
    "micro_f1": "f1_micro",
    "macro_f1": "f1_macro",
}
FAMILIES = (
    "precision, recall, f1 or any other F-beta such as f0.5, each also with _micro, _macro or _samples; "
    "precision_at_K, recall_at_K and lift_at_PERCENT"
)


class Metric(NamedTuple):
    name: str
    tasks: tuple[TaskName, ...]
    compute: Callable[[Scorer], float]
    needs: Literal["decisions", "scores", "probabilities"] = "decisions"
    higher_is_better: bool = True

    def __call__(self, outcomes: Outcomes) -> float:
        """Compute this metric alone. It is NaN where it is undefined, as AUC is with one class."""
        self.check_available(outcomes)
        return self.of(Scorer(outcomes))

    def of(self, scorer: Scorer) -> float:
        return self.compute(scorer) if scorer.outcomes.total_weight else math.nan

    def is_available(self, outcomes: Outcomes) -> bool:
        return outcomes.task in self.tasks and getattr(outcomes, self.needs) is not None

    def check_available(self, outcomes: Outcomes) -> None:
        self.check_fits(outcomes.task)
        if not self.is_available(outcomes):
            raise OptionError(f"the metric {self.name} needs {self.needs}, which these predictions lack")

    def check_fits(self, task: TaskName) -> None:
        if task not in self.tasks:
            raise OptionError(
                f"the metric {self.name} is for {' or '.join(self.tasks)} tasks, but this one is {task}; "
                f"try {DEFAULTS[task]}"
            )


def _error(name: str, compute: Callable[[Outcomes], float]) -> Metric:
    return Metric(name, REGRESSION, lambda scorer: compute(scorer.outcomes), higher_is_better=False)


METRICS = {
    metric.name: metric
    for metric in (
        Metric("accuracy", CLASSIFICATION, Scorer.accuracy),
        Metric("auc", CLASSIFICATION, lambda scorer: scorer.area(Ranking.roc_auc), "scores"),
        Metric("auc_micro", MANY_LABELS, lambda scorer: scorer.area(Ranking.roc_auc, "micro"), "scores"),
        Metric("pr_auc", CLASSIFICATION, lambda scorer: scorer.area(Ranking.average_precision), "scores"),
        Metric("pr_auc_micro", MANY_LABELS, lambda scorer: scorer.area(Ranking.average_precision, "micro"), "scores"),
        Metric("gini", CLASSIFICATION, lambda scorer: 2 * scorer.area(Ranking.roc_auc) - 1, "scores"),
        Metric("lift", BINARY, Scorer.lift),
        Metric("log_loss", CLASSIFICATION, lambda scorer: distances.log_loss(scorer.outcomes), "probabilities", False),
        _error("rmse", lambda outcomes: math.sqrt(distances.mean_squared_error(outcomes))),
        _error("mse", distances.mean_squared_error),
        _error("mae", distances.mean_absolute_error),
        Metric("r2", REGRESSION, lambda scorer: distances.r_squared(scorer.outcomes)),
    )
}


def metric_named(name: str, task: TaskName | None = None) -> Metric:
    """Find a metric, and check that it fits the task if one is given."""
    spelled = name.lower().replace("-", "_").replace("@", "_at_")
    spelled = ALIASES.get(spelled, spelled)
    metric = METRICS.get(spelled) or _f_score(spelled) or _at_cutoff(spelled)
    if metric is None:
        raise OptionError(f"unknown metric '{name}'; there are {', '.join(METRICS)}; {FAMILIES}")
    if task:
        metric.check_fits(task)
    return metric


def default_metric(task: TaskName) -> Metric:
    return metric_named(DEFAULTS[task])


def _f_score(name: str) -> Metric | None:
    match = re.fullmatch(r"(precision|recall|f\d+(?:\.\d+)?)(?:_(micro|macro|samples))?", name)
    if not match:
        return None
    kind, average = match.groups()
    ends = {"precision": PRECISION, "recall": RECALL}
    beta = ends[kind] if kind in ends else float(kind[1:])
    return Metric(
        name, MULTILABEL if average == "samples" else CLASSIFICATION, lambda scorer: scorer.f_score(beta, average)
    )


def _at_cutoff(name: str) -> Metric | None:
    match = re.fullmatch(r"(precision|recall|lift)_at_([1-9]\d{0,8})", name)
    if not match:
        return None
    kind, cutoff = match[1], int(match[2])
    if kind != "lift":
        measure = Scorer.precision_at if kind == "precision" else Scorer.recall_at
        return Metric(name, MANY_LABELS, lambda scorer: measure(scorer, cutoff), "scores")
    if cutoff > 100:
        return None
    return Metric(name, BINARY, lambda scorer: scorer.pooled_ranking.lift(cutoff / 100), "scores")
