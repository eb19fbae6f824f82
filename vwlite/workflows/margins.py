"""Scores on a scale on which it makes sense to add those of several models."""

import dataclasses
from typing import Any

import numpy as np

from vwlite.engine.model import Model
from vwlite.metrics.outcomes import Array, Outcomes, TaskName

# As near to 0 and 1 as a float32 probability is worth telling apart from them.
LEAST_PROBABILITY = 1e-12
GREATEST_PROBABILITY = 1 - 1e-8


def log_odds(probabilities: Array) -> Array:
    bounded = np.clip(probabilities.astype(float), LEAST_PROBABILITY, GREATEST_PROBABILITY)
    return np.asarray(np.log(bounded / (1 - bounded)))


def comparable(outcomes: Outcomes, model: Model) -> Outcomes:
    """Put a VW-style model's scores for label sets in log odds, and its classes in rising order."""
    if outcomes.task == "multilabel" and outcomes.scores is not None:
        return dataclasses.replace(outcomes, scores=log_odds(outcomes.scores))
    classes = model.task.class_labels()
    if outcomes.task != "multiclass" or classes == sorted(classes):
        return outcomes
    # A class 0 that first came after learning had begun is last.
    matrices = {name: getattr(outcomes, name) for name in ("scores", "probabilities")}
    changes: dict[str, Any] = {name: np.roll(each, 1, axis=1) for name, each in matrices.items() if each is not None}
    changes |= {name: (getattr(outcomes, name) + 1) % len(classes) for name in ("truth", "decisions")}
    return dataclasses.replace(outcomes, labels=[outcomes.labels[-1], *outcomes.labels[:-1]], **changes)


def margins_of(outcomes: Outcomes) -> Array:
    """Give a row for each row: a score for each label, or one number. Without scores, a choice is 1."""
    if outcomes.scores is not None:
        margins = outcomes.scores
    elif outcomes.task == "multiclass":
        margins = np.equal.outer(outcomes.decisions, np.arange(len(outcomes.labels)))
    else:
        margins = outcomes.decisions
    return margins.astype(margin_type(outcomes.task)).reshape(len(outcomes), outcomes.columns)


def margin_type(task: TaskName) -> type:
    """Amounts may differ only in digits that float32 drops."""
    return np.float64 if task == "regression" else np.float32
