"""Binary, multiclass and multilabel classification."""

# ruff: noqa: N803 (`X` is scikit-learn's name)

import dataclasses
from typing import Any, Self

import numpy as np
import numpy.typing as npt
from scipy import sparse, special
from sklearn.base import ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets, is_multilabel
from sklearn.utils.validation import column_or_1d, validate_data

from vwlite.sklearn.base import MATRIX_FORM, Estimator, checked_weights, learns_online
from vwlite.sklearn.learner import Floats, Matrix, Targets

Array = npt.NDArray[Any]
LOSSES_FOR_AMOUNTS = {"quantile", "expectile", "poisson"}


def _is_logistic(classifier: "VWClassifier") -> bool:
    if classifier.loss_function != "logistic" or classifier.boosting:
        raise AttributeError("probabilities need loss_function='logistic', and no boosting")
    return True


@dataclasses.dataclass(kw_only=True, repr=False, eq=False)
class VWClassifier(ClassifierMixin, Estimator):
    """A linear classifier, learned as the command line does it. Several classes are learned each against all others.

    `y` holds a class for each row, of any type, or is a matrix of 0 and 1 with a column for each label.
    The parameters are the options' long names, apart from `class_weight`, which is as in scikit-learn.
    """

    loss_function: str = "logistic"
    boosting: int | None = None
    class_weight: dict[Any, float] | str | None = None

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        self._forget()
        matrix, truth = self._validated(X, y, reset=True)
        self._set_classes(truth, None)
        self._fit(matrix, self._targets(truth, sample_weight), self._task())
        return self

    @available_if(learns_online)
    def partial_fit(self, X: Any, y: Any, classes: Any = None, sample_weight: Any = None) -> Self:
        """Learn from each row once, in order. Unless `y` is a matrix, the first call must list all `classes`."""
        is_first = not self.__sklearn_is_fitted__()
        matrix, truth = self._validated(X, y, reset=is_first)
        if self.class_weight == "balanced":
            raise ValueError("class_weight='balanced' needs all the data; for partial_fit give a dict")
        if is_first and classes is None and truth.ndim == 1:
            raise ValueError("classes must be passed on the first call to partial_fit")
        if is_first:
            self._set_classes(truth, classes)
        elif classes is not None and not np.array_equal(np.unique(classes), self.classes_):
            raise ValueError(f"classes={classes!r} is not the same as on the first call, {self.classes_!r}")
        self._partial_fit(matrix, self._targets(truth, sample_weight), self._task())
        return self

    def decision_function(self, X: Any) -> Floats:
        """Give each class's or label's raw score or, with two classes, that of the second."""
        scores = self._answers(X, "scores")
        return scores[:, 0] if self._is_binary() else scores

    def predict(self, X: Any) -> Array:
        scores = self.decision_function(X)
        if self._label_type is not None:
            return (scores > 0).astype(self._label_type)
        classes: Array = self.classes_[(scores > 0).astype(np.intp) if self._is_binary() else scores.argmax(axis=1)]
        return classes

    @available_if(_is_logistic)
    def predict_proba(self, X: Any) -> Floats:
        probabilities: Floats = np.exp(self.predict_log_proba(X))
        return probabilities

    @available_if(_is_logistic)
    def predict_log_proba(self, X: Any) -> Floats:
        scores = self.decision_function(X)
        logs: Floats = special.log_expit(np.column_stack([-scores, scores]) if self._is_binary() else scores)
        return logs if self._is_binary() or self._label_type is not None else special.log_softmax(logs, axis=1)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_label = True
        return tags

    def _validated(self, rows: Any, truth: Any, reset: bool) -> tuple[Matrix, Any]:
        matrix, truth = validate_data(self, rows, truth, reset=reset, multi_output=True, **MATRIX_FORM)
        if not is_multilabel(truth):
            truth = column_or_1d(truth, warn=True)
            check_classification_targets(truth)
        elif truth.min() < 0 or truth.max() > 1:
            raise ValueError("a matrix of labels must hold only 0 and 1")
        return matrix, truth

    def _set_classes(self, truth: Any, classes: Any) -> None:
        self._label_type = truth.dtype if truth.ndim == 2 else None  # only with several labels for each row
        if truth.ndim == 2:
            self.classes_ = np.arange(truth.shape[1])
        else:
            self.classes_ = np.unique(truth if classes is None else classes)
        if len(self.classes_) < 2:
            raise ValueError("a classifier needs at least two classes, but there is only one class")

    def _is_binary(self) -> bool:
        return len(self.classes_) == 2 and self._label_type is None

    def _task(self) -> dict[str, object]:
        if self.loss_function in LOSSES_FOR_AMOUNTS:
            raise ValueError(f"{self.loss_function} loss is for VWRegressor")
        if self._label_type is not None:
            return {"multilabel_oaa": len(self.classes_)}
        return {} if self._is_binary() else {"oaa": len(self.classes_), "indexing": 0}

    def _targets(self, truth: Any, sample_weight: Any) -> Targets:
        rows = truth.shape[0]
        weights = checked_weights(sample_weight, rows)
        if truth.shape[1:] != (() if self._label_type is None else self.classes_.shape):
            raise ValueError(f"y has the shape {truth.shape}, which does not fit the first call's")
        if truth.ndim == 2:
            if self.class_weight is not None:
                raise ValueError("class_weight does not apply to a matrix of labels")
            return Targets(np.zeros(rows), weights, sparse.csr_array(truth != 0).sorted_indices())
        numbers = self._numbers_of(truth)
        if self.class_weight is not None:
            of_class = compute_class_weight(self.class_weight, classes=self.classes_, y=truth)
            weights = checked_weights(weights * of_class[numbers], rows)
        if self._is_binary():
            return Targets(2.0 * numbers - 1, weights)
        marks = sparse.csr_array((np.ones(rows, np.bool_), numbers, np.arange(rows + 1)), (rows, len(self.classes_)))
        return Targets(numbers.astype(np.float32), weights, marks)

    def _numbers_of(self, truth: Array) -> npt.NDArray[np.intp]:
        numbers = np.searchsorted(self.classes_, truth).clip(max=len(self.classes_) - 1)
        if len(unknown := truth[self.classes_[numbers] != truth]):
            raise ValueError(f"y has the class {unknown[0]}, which is not among the classes of the first call")
        return numbers
