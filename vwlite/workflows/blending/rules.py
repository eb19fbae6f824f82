"""Choosing the threshold of a blend."""

import dataclasses
import re

import numpy as np

from vwlite.metrics import Metric, best_threshold
from vwlite.metrics.outcomes import Outcomes, sigmoid
from vwlite.tables.choices import Task
from vwlite.tables.decider import Decider

SCANNED_THRESHOLDS = sigmoid(np.linspace(-5, 3, 41)).tolist()
SCANNED_SHARES = np.linspace(0.05, 0.95, 19).tolist()


def choose_rule(outcomes: Outcomes, metric: Metric) -> Decider:
    """Serve the metric, if it weighs precision against recall. Else take even odds or, for label sets, the best F1."""
    usual = Decider(Task(outcomes.task), ())
    scores = outcomes.scores
    if scores is None or outcomes.task == "multiclass":
        return usual
    f_score = re.fullmatch(r"f([\d.]+)(_\w+)?", metric.name)
    if outcomes.task == "multilabel":
        usual = usual.with_best_rule(outcomes, has_empty_rows=not outcomes.truth.any(axis=1).all())
        if metric.name in {"f1", "f1_samples"} or not (f_score or metric.name == "accuracy"):
            return usual
    elif not f_score:
        return usual
    elif not f_score[2]:
        best = best_threshold(outcomes, beta=float(f_score[1]))
        return dataclasses.replace(usual, threshold=float(sigmoid(np.array(best.value))))
    rules = [dataclasses.replace(usual, threshold=each, share_of_best=None) for each in SCANNED_THRESHOLDS]
    rules += [dataclasses.replace(usual, share_of_best=each) for each in SCANNED_SHARES if usual.min_labels]
    return max([usual, *rules], key=lambda rule: metric(dataclasses.replace(outcomes, decisions=rule.decide(scores))))


def describe_rule(decider: Decider) -> str | None:
    if decider.task not in {Task.BINARY, Task.MULTILABEL}:
        return None
    if decider.share_of_best is not None:
        return f"{decider.share_of_best:.2f} of the row's greatest probability"
    return f"{decider.threshold:.3g}" + ", and always the best label" * decider.min_labels
