"""The few scores that say how good a model is, and their text."""

import math
from collections.abc import Iterable, Mapping

from vwlite.metrics.outcomes import Outcomes
from vwlite.metrics.registry import metric_named
from vwlite.metrics.scorer import Scorer

HEADLINES = {
    "binary": ("auc", "pr_auc", "accuracy", "f1", "log_loss"),
    "multiclass": ("accuracy", "f1_macro", "log_loss"),
    "multilabel": ("f1", "f1_micro", "f1_macro", "precision_at_1"),
    "regression": ("rmse", "mae", "r2"),
}
# Four decimals suit scores between these sizes.
FIXED_POINT_RANGE = (0.01, 1e6)


def summarise(outcomes: Outcomes | Scorer, names: Iterable[str] | None = None) -> dict[str, float]:
    """Compute those of the named metrics that the outcomes allow; by default, the task's main ones."""
    scorer = outcomes if isinstance(outcomes, Scorer) else Scorer(outcomes)
    metrics = map(metric_named, HEADLINES[scorer.outcomes.task] if names is None else names)
    return {metric.name: metric.of(scorer) for metric in metrics if metric.is_available(scorer.outcomes)}


def format_scores(scores: Mapping[str, float]) -> str:
    """Give one line, such as `auc 0.9664  accuracy 0.9012`."""
    return "  ".join(f"{name} {format_score(value)}" for name, value in scores.items())


def format_score(value: float) -> str:
    if math.isnan(value):
        return "undefined"
    least, most = FIXED_POINT_RANGE
    return f"{value:.4f}" if value == 0 or least <= abs(value) < most else f"{value:.4g}"
