"""A generalised linear model whose output is a matrix, with a row for each row and a column for each label."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vwlite.metrics.outcomes import Array, TaskName, sigmoid

# How a term's features and coefficients give scores, for np.einsum: f is a feature, n a row and k a label.
SHARED = ("fnk", "f")
BY_LABEL = ("fnk", "fk")
ACROSS_LABELS = ("nf", "fk")
MOST_STEPS = 200
# The search ends when a step lowers the mean loss by a smaller share.
TOLERANCE = 1e-6


class Term(NamedTuple):
    form: tuple[str, str]
    features: Array
    penalty: float  # L2, against the summed loss
    least: float = -np.inf
    is_fitted: Array | bool = True  # for all labels or for each; the coefficients of the others stay 0

    def scores(self, coefficients: Array) -> Array:
        return _contract(f"{self.form[0]},{self.form[1]}->nk", self.features, coefficients.astype(np.float32))

    def gather(self, by_cell: Array) -> Array:
        """Sum, for each coefficient, its feature times a number for each cell."""
        sums = _contract(f"{self.form[0]},nk->{self.form[1]}", self.features, by_cell)
        return np.asarray(sums * self.is_fitted)


def _contract(formula: str, first: Array, second: Array) -> Array:
    # Optimising hands the work to BLAS, which gains nothing where each label has a product of its own.
    return np.asarray(np.einsum(formula, first, second, optimize=formula.count("k") < 3))


def expected(task: TaskName, scores: Array) -> Array:
    """Give the probabilities that scores stand for or, in a regression, the scores."""
    if task == "multiclass":
        powers = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(powers / powers.sum(axis=1, keepdims=True))
    return scores if task == "regression" else sigmoid(scores)


def _row_losses(task: TaskName, scores: Array, targets: Array) -> Array:
    if task == "regression":
        return np.asarray(((scores - targets) ** 2).sum(axis=1) / 2)
    if task == "multiclass":
        top = scores.max(axis=1)
        totals = top + np.log(np.exp(scores - top[:, None]).sum(axis=1))
        return np.asarray(totals * targets.sum(axis=1) - (scores * targets).sum(axis=1))
    return np.asarray((np.maximum(scores, 0) + np.log1p(np.exp(-np.abs(scores))) - scores * targets).sum(axis=1))


class _Units:
    """Coordinates in which the loss starts equally curved in all directions, so that L-BFGS needs few steps."""

    def __init__(self, term: Term, curvature: Array) -> None:
        self._turn: Array | None = None
        # Shared features are few, and much alike. A bound, though, must stay on one coordinate.
        if term.form == SHARED and term.least == -np.inf:
            hessian = np.array([term.gather(feature * curvature) for feature in term.features], float)
            curvatures, self._turn = np.linalg.eigh(hessian)
        else:
            curvatures = term._replace(features=term.features**2).gather(curvature).astype(float)
        self.scales: Array = (np.abs(curvatures) + term.penalty) ** -0.5

    def coefficients(self, point: Array) -> Array:
        scaled = point.reshape(self.scales.shape) * self.scales
        return np.asarray(scaled if self._turn is None else self._turn @ scaled)

    def slopes(self, by_coefficient: Array) -> Array:
        return np.asarray((by_coefficient if self._turn is None else by_coefficient @ self._turn) * self.scales)


def solve(task: TaskName, terms: Sequence[Term], base: Array, targets: Array, weights: Array) -> list[Array]:
    """Find the coefficients with which `base` plus the terms has the least log loss, or squared error."""
    from scipy.optimize import Bounds, minimize

    start = expected(task, base)
    curvature = weights[:, None] * (np.ones_like(start) if task == "regression" else start * (1 - start))
    units = [_Units(term, curvature) for term in terms]
    cuts = np.cumsum([unit.scales.size for unit in units])[:-1]
    total = float(weights.sum())

    def unpacked(point: Array) -> list[Array]:
        return [unit.coefficients(part) for part, unit in zip(np.split(point, cuts), units, strict=True)]

    def objective(point: Array) -> tuple[float, Array]:
        found = list(zip(terms, unpacked(point), units, strict=True))
        scores = base + sum(term.scores(each) for term, each, _ in found)
        loss = (weights * _row_losses(task, scores, targets)).sum(dtype=float)
        loss += sum(term.penalty * (each**2).sum() / 2 for term, each, _ in found)
        errors = weights[:, None] * (expected(task, scores) - targets)
        slopes = [unit.slopes(term.gather(errors) + term.penalty * each) for term, each, unit in found]
        return loss / total, np.concatenate(slopes, axis=None) / total

    least = np.concatenate([term.least / unit.scales for term, unit in zip(terms, units, strict=True)], axis=None)
    result = minimize(
        objective,
        np.zeros(len(least)),
        jac=True,
        bounds=Bounds(least, np.inf),
        options={"maxiter": MOST_STEPS, "ftol": TOLERANCE, "gtol": 0},
    )
    return unpacked(result.x)
