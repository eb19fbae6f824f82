"""Regression."""

# ruff: noqa: N803 (`X` is scikit-learn's name)

import dataclasses
from typing import Any, Self

import numpy as np
from sklearn.base import RegressorMixin
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import validate_data

from vwlite.options.schedule import Schedule
from vwlite.options.settings import Settings
from vwlite.sklearn.base import LARGEST_NUMBER, MATRIX_FORM, Estimator, checked_weights, learns_online
from vwlite.sklearn.learner import Floats, Matrix, Targets

LOSSES_FOR_CLASSES = {"logistic", "hinge", "squared_hinge"}
OTHER_RULES = ("sgd", "adaptive", "normalized", "invariant", "ftrl", "coin", "pistol", "bfgs", "nn")


@dataclasses.dataclass(kw_only=True, repr=False, eq=False)
class VWRegressor(RegressorMixin, Estimator):
    """A linear regression, learned as the command line does it. The parameters are the options' long names.

    Without a `learning_rate`, the rate is scaled to the spread of the targets, and the constant starts at their mean.
    As in VW, predictions stay within the range of 0 and the targets seen, unless `min_prediction` and
    `max_prediction` give another.
    """

    quantile_tau: float | None = None
    expectile_q: float | None = None
    constant: float | None = None

    @property
    def coef_(self) -> Floats:
        """The weight of each column."""
        weights: Floats = super().coef_[0]
        return weights

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        matrix, targets = self._validated(X, y, sample_weight, reset=True)
        self._fit(matrix, targets, self._task(targets))
        return self

    @available_if(learns_online)
    def partial_fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Learn from each row once, in order."""
        matrix, targets = self._validated(X, y, sample_weight, reset=not self.__sklearn_is_fitted__())
        self._partial_fit(matrix, targets, self._task(targets))
        return self

    def predict(self, X: Any) -> Floats:
        return self._answers(X, "predictions")

    def _validated(self, rows: Any, truth: Any, sample_weight: Any, reset: bool) -> tuple[Matrix, Targets]:
        matrix, truth = validate_data(self, rows, truth, reset=reset, y_numeric=True, **MATRIX_FORM)
        labels = np.asarray(truth, np.float64)
        if np.abs(labels).max() > LARGEST_NUMBER:
            raise ValueError(f"y has a value beyond the limit of {LARGEST_NUMBER:g}")
        if self.loss_function == "poisson" and labels.min() < 0:
            raise ValueError("poisson loss needs targets that are not negative")
        return matrix, Targets(labels, checked_weights(sample_weight, len(labels)))

    def _task(self, targets: Targets) -> dict[str, object]:
        if self.loss_function in LOSSES_FOR_CLASSES:
            raise ValueError(f"{self.loss_function} loss is for VWClassifier")
        if self.loss_function == "poisson":
            return {"link": "poisson"}
        is_default_rule = not any(getattr(self, name) for name in OTHER_RULES)
        return self._scaled_to(targets) if self.learning_rate is None and is_default_rule else {}

    def _scaled_to(self, targets: Targets) -> dict[str, object]:
        """Do as well as if the targets were standardised. VW's rate suits targets near 1, and fails far from it."""
        weights = targets.weights if targets.weights.any() else None
        mean = float(np.average(targets.labels, weights=weights))
        spread = float(np.average((targets.labels - mean) ** 2, weights=weights)) ** 0.5
        rate = Schedule.of(Settings()).learning_rate * (spread or abs(mean) or 1)
        return {"learning_rate": rate, "constant": mean if self.constant is None else self.constant}
