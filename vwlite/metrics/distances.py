"""Metrics of distance from the truth: those of probabilities and of numbers."""

import numpy as np

from vwlite.metrics.outcomes import Array, Outcomes


def log_loss(outcomes: Outcomes) -> float:
    """Give the mean of -ln(probability of the truth); for a multilabel task, the mean over labels as well."""
    assert outcomes.probabilities is not None
    # A certainty that proves wrong costs as much as the least probability that the numbers can tell from none.
    least = float(np.finfo(outcomes.probabilities.dtype).eps)
    losses = np.empty(len(outcomes))
    for rows in outcomes.row_blocks():
        truth = outcomes.truth_matrix(rows)
        given = outcomes.probabilities[rows].reshape(truth.shape)
        if outcomes.task == "multiclass":
            of_truth = given.sum(axis=1, where=truth, keepdims=True, dtype=float)
        else:
            of_truth = np.subtract(~truth, given, dtype=float)
            np.abs(of_truth, out=of_truth)
        losses[rows] = -np.log(of_truth.clip(least, 1 - least, out=of_truth), out=of_truth).mean(axis=1)
    return outcomes.mean(losses)


def residuals(outcomes: Outcomes) -> Array:
    return np.asarray(np.subtract(outcomes.decisions, outcomes.truth, dtype=float))


def mean_squared_error(outcomes: Outcomes) -> float:
    return outcomes.mean(residuals(outcomes) ** 2)


def mean_absolute_error(outcomes: Outcomes) -> float:
    return outcomes.mean(np.abs(residuals(outcomes)))


def r_squared(outcomes: Outcomes) -> float:
    """Give the share of the truth's variance that is explained. A constant truth gives 1 if it is met, else 0."""
    if len(outcomes) < 2:
        return np.nan
    # Measured from one of its values, a constant truth has a variance of exactly 0.
    truth = np.subtract(outcomes.truth, outcomes.truth[0], dtype=float)
    variance = outcomes.mean((truth - outcomes.mean(truth)) ** 2)
    error = mean_squared_error(outcomes)
    return 1 - error / variance if variance else float(error == 0)
