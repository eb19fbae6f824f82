"""Measures of how well predictions match the truth. Each equals scikit-learn's, but needs only NumPy."""

from vwlite.metrics.outcomes import Outcomes, TaskName, decide
from vwlite.metrics.registry import Metric, default_metric, metric_named
from vwlite.metrics.summary import format_scores, summarise
from vwlite.metrics.thresholds import Threshold, best_threshold

__all__ = [
    "Metric",
    "Outcomes",
    "TaskName",
    "Threshold",
    "best_threshold",
    "decide",
    "default_metric",
    "format_scores",
    "metric_named",
    "summarise",
]
