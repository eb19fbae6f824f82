"""Platt's scaling: a logistic regression from held-out scores to their truth, shared by all labels.

It has two bends. Squared hinge loss makes a score estimate 2p - 1, so the log odds rise faster towards -1 and 1 than
in the middle. With several labels it also sees how far a score is behind the row's best.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from vwlite.metrics.outcomes import sigmoid

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]

BEND = np.float32(0.5)
# The coefficients that a handful of rows is drawn towards, in the order of `_terms` and then the intercept.
USUAL_FOR_ONE = (4.0, 2.5, 4.0, 0.0)
USUAL_FOR_SEVERAL = (4.0, 2.5, 4.0, 0.5, 0.0)
PULL_ON_SLOPES = 1.0
PULL_ON_INTERCEPT = 0.1
# Probabilities must rank rows as the scores do.
LEAST_SLOPE = 1e-3
# The unlikely false labels are most of the cells, and a sample of them tells as much.
CELLS_PER_SAMPLE = 20_000
MOST_STEPS = 50
PRECISION = 1e-5


def logits_of(scores: Floats, coefficients: Sequence[float]) -> Floats:
    logits = np.full(scores.shape, coefficients[-1], np.float32)
    for term, coefficient in zip(_terms(scores), coefficients, strict=False):
        logits += term * np.float32(coefficient)
    return logits


def calibrate(scores: Floats, truth: NDArray[np.bool_], weights: Doubles | None) -> tuple[tuple[float, ...], float]:
    """Give the coefficients for `logits_of`, and the log loss that they leave in each row."""
    cells, counts = _sample(scores, truth)
    if weights is not None:
        counts = counts * (weights / weights.mean())[cells // scores.shape[1]]
    design = np.column_stack([*(term.ravel()[cells] for term in _terms(scores)), np.ones(len(cells))])
    regression = _Regression(design, truth.ravel()[cells], counts)
    coefficients = regression.solve()
    return tuple(coefficients.tolist()), regression.loss(coefficients) / len(scores)


def _terms(scores: Floats) -> list[Floats]:
    pieces = [np.minimum(scores + BEND, 0), scores.clip(-BEND, BEND), np.maximum(scores - BEND, 0)]
    return pieces if scores.shape[1] == 1 else [*pieces, scores - scores.max(axis=1, keepdims=True)]


def _sample(scores: Floats, truth: NDArray[np.bool_]) -> tuple[NDArray[np.intp], Doubles]:
    """Choose the true cells, the highest others and some of the rest, and say how many each stands for."""
    flat = scores.ravel()
    if len(flat) <= 2 * CELLS_PER_SAMPLE:
        return np.arange(len(flat)), np.ones(len(flat))
    is_kept = truth.ravel() | (flat > np.partition(flat, -CELLS_PER_SAMPLE)[-CELLS_PER_SAMPLE])
    kept, rest = np.flatnonzero(is_kept), np.flatnonzero(~is_kept)
    drawn = np.random.default_rng(0).choice(rest, min(len(rest), CELLS_PER_SAMPLE), replace=False)
    return np.append(kept, drawn), np.append(np.ones(len(kept)), np.full(len(drawn), len(rest) / max(len(drawn), 1)))


class _Regression:
    """A small logistic regression whose slopes stay positive, solved by Newton's method."""

    def __init__(self, design: Doubles, truth: NDArray[np.bool_], counts: Doubles) -> None:
        self._design, self._truth, self._counts = design, truth, counts
        self._usual = np.array(USUAL_FOR_ONE if design.shape[1] == len(USUAL_FOR_ONE) else USUAL_FOR_SEVERAL)
        slopes = len(self._usual) - 1
        self._pulls = np.array([PULL_ON_SLOPES] * slopes + [PULL_ON_INTERCEPT])
        self._floors = np.array([LEAST_SLOPE] * slopes + [-np.inf])

    def solve(self) -> Doubles:
        coefficients, loss = self._usual, self.loss(self._usual)
        for _ in range(MOST_STEPS):
            step = self._newton_step(coefficients)
            while abs(step).max() > PRECISION:
                tried = np.maximum(coefficients + step, self._floors)
                if (tried_loss := self.loss(tried)) < loss:
                    break
                step /= 2
            else:
                break
            coefficients, loss = tried, tried_loss
        return coefficients

    def loss(self, coefficients: Doubles) -> float:
        logits = self._design @ coefficients
        losses = np.maximum(logits, 0) + np.log1p(np.exp(-abs(logits))) - logits * self._truth
        return float(self._counts @ losses + self._pulls @ (coefficients - self._usual) ** 2 / 2)

    def _newton_step(self, coefficients: Doubles) -> Doubles:
        probabilities = sigmoid(self._design @ coefficients)
        gradient = (self._counts * (probabilities - self._truth)) @ self._design
        gradient += self._pulls * (coefficients - self._usual)
        curvature = self._counts * probabilities * (1 - probabilities)
        hessian = (self._design.T * curvature) @ self._design + np.diag(self._pulls)
        is_free = (coefficients > self._floors) | (gradient < 0)
        step = np.zeros(len(coefficients))
        step[is_free] = -np.linalg.solve(hessian[np.ix_(is_free, is_free)], gradient[is_free])
        return step
