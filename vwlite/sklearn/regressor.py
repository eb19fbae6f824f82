"""Regression."""

# ruff: noqa: N803 (`X` is scikit-learn's name)

import dataclasses
import math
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
# These are given on the scale of the targets.
LEVELS = ("constant", "min_prediction", "max_prediction")


@dataclasses.dataclass(kw_only=True, repr=False, eq=False)
class VWRegressor(RegressorMixin, Estimator):
    """A linear regression, learned as the command line does it. The parameters are the options' long names.

    Without a `learning_rate`, the rate is scaled to the spread of the targets, and they are learned less their mean.
    As in VW, predictions stay within the range seen in training, unless `min_prediction` and `max_prediction` give
    another.
    """

    quantile_tau: float | None = None
    expectile_q: float | None = None
    constant: float | None = None

    @property
    def coef_(self) -> Floats:
        """The weight of each column."""
        weights: Floats = super().coef_[0]
        return weights

    @property
    def intercept_(self) -> Floats:
        return super().intercept_.astype(np.float64) + self._offset

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        self._forget()
        matrix, targets = self._validated(X, y, sample_weight, reset=True)
        task = self._task(targets)
        self._fit(matrix, self._centred(targets), task)
        return self

    @available_if(learns_online)
    def partial_fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Learn from each row once, in order."""
        is_first = not self.__sklearn_is_fitted__()
        matrix, targets = self._validated(X, y, sample_weight, reset=is_first)
        task = self._task(targets) if is_first else {}
        self._partial_fit(matrix, self._centred(targets), task)
        return self

    def predict(self, X: Any) -> Floats:
        return self._answers(X, "predictions") + self._offset

    def _validated(self, rows: Any, truth: Any, sample_weight: Any, reset: bool) -> tuple[Matrix, Targets]:
        matrix, truth = validate_data(self, rows, truth, reset=reset, y_numeric=True, **MATRIX_FORM)
        labels = np.asarray(truth, np.float64)
        if np.abs(labels).max() > LARGEST_NUMBER:
            raise ValueError(f"y has a value beyond the limit of {LARGEST_NUMBER:g}")
        if self.loss_function == "poisson" and labels.min() < 0:
            raise ValueError("poisson loss needs targets that are not negative")
        return matrix, Targets(labels, checked_weights(sample_weight, len(labels)))

    def _task(self, targets: Targets) -> dict[str, object]:
        """Give the options of a new model, and choose the offset that goes with them."""
        if self.loss_function in LOSSES_FOR_CLASSES:
            raise ValueError(f"{self.loss_function} loss is for VWClassifier")
        self._offset = 0.0
        options: dict[str, object] = {"link": "poisson"} if self.loss_function == "poisson" else {}
        is_default_rule = not any(getattr(self, name) for name in OTHER_RULES)
        return options | self._scaled_to(targets) if self.learning_rate is None and is_default_rule else options

    def _scaled_to(self, targets: Targets) -> dict[str, object]:
        """Do as well as if the targets were standardised. VW's rate suits targets near 1, and fails far from it."""
        weights = targets.weights if targets.weights.any() else None
        mean = float(np.average(targets.labels, weights=weights))
        if self.loss_function == "poisson":
            return {"constant": math.log(mean)} if mean and self.constant is None else {}
        spread = float(np.average((targets.labels - mean) ** 2, weights=weights)) ** 0.5
        rate = Schedule.of(Settings()).learning_rate * (spread or abs(mean) or 1)
        # In the constant's weight, the mean would be shrunk by the penalties and rounded to float32.
        self._offset = 0.0 if self.noconstant else mean
        levels = {name: getattr(self, name) for name in LEVELS}
        return {"learning_rate": rate} | {name: at - self._offset for name, at in levels.items() if at is not None}

    def _centred(self, targets: Targets) -> Targets:
        return targets._replace(labels=targets.labels - self._offset)
