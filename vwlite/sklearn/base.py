"""What the classifier and the regressor share: their parameters, and the steps of fitting."""

import contextlib
import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import numpy.typing as npt
from sklearn.base import BaseEstimator
from sklearn.utils import Tags
from sklearn.utils.validation import check_array, check_is_fitted, validate_data

from vwlite.api.options import plain
from vwlite.errors import OptionError, VwliteError
from vwlite.options import limits, syntax
from vwlite.options.settings import OPTIONS, Settings
from vwlite.reductions.stack import Blueprint
from vwlite.sklearn.learner import Floats, Matrix, MatrixLearner, Targets

MATRIX_FORM = {"accept_sparse": "csr", "dtype": (np.float64, np.float32), "order": "C"}
LARGEST_NUMBER = 1.8e19
# By default a fit takes about this many steps, within these numbers of passes.
DEFAULT_STEPS = 100_000
FEWEST_PASSES, MOST_PASSES = 5, 100
# So many columns, if a power of two, are hashed features: one more collision is better than twice the memory.
FEWEST_HASHED_COLUMNS = 1 << 17
INTERACTION_BITS = Settings.bit_precision.default
HOLDOUT_OPTIONS = {"holdout_period", "holdout_after", "early_terminate"}


@dataclasses.dataclass(kw_only=True, repr=False, eq=False)
class Estimator(BaseEstimator):
    """Each parameter is the command line's option of that name. None leaves it to its default."""

    loss_function: str = "squared"
    learning_rate: float | None = None
    power_t: float | None = None
    initial_t: float | None = None
    decay_learning_rate: float | None = None
    l1: float | None = None
    l2: float | None = None

    passes: int | None = None
    shuffle: bool = True
    random_seed: int | None = None
    holdout_off: bool | None = None
    holdout_period: int | None = None
    holdout_after: int | None = None
    early_terminate: int | None = None

    sgd: bool = False
    adaptive: bool = False
    normalized: bool = False
    invariant: bool = False
    ftrl: bool = False
    coin: bool = False
    pistol: bool = False
    ftrl_alpha: float | None = None
    ftrl_beta: float | None = None
    bfgs: bool = False
    mem: int | None = None
    termination: float | None = None
    no_bias_regularization: bool = False

    noconstant: bool = False
    quadratic: str | None = None
    cubic: str | None = None
    nn: int | None = None
    inpass: bool = False
    bootstrap: int | None = None
    min_prediction: float | None = None
    max_prediction: float | None = None

    bit_precision: int | None = None
    sparse_weights: bool = False
    threads: int | None = None

    @property
    def coef_(self) -> Floats:
        """The weight of each column: a row for each class or label, or one row for two classes."""
        return self._linear_learner().coefficients(self.n_features_in_)

    @property
    def intercept_(self) -> Floats:
        return self._linear_learner().intercepts()

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "_learner")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags

    def _forget(self) -> None:
        """A fit that fails must not leave the old weights beside the new classes and columns."""
        vars(self).pop("_learner", None)

    def _fit(self, matrix: Matrix, targets: Targets, task: Mapping[str, object]) -> None:
        if not targets.weights.any():
            raise ValueError("sample_weight must not be all zero")
        with value_errors():
            learner = MatrixLearner(self._settings(matrix, task))
            self.n_iter_, self.held_out_loss_ = learner.fit(matrix, targets)
        self._learner, self._fitted_options = learner, self._options()

    def _partial_fit(self, matrix: Matrix, targets: Targets, task: Mapping[str, object]) -> None:
        with value_errors():
            if not self.__sklearn_is_fitted__():
                self._learner, self._fitted_options = MatrixLearner(self._settings(matrix, task)), self._options()
            for name, value in self._options().items():
                if value != self._fitted_options[name]:
                    raise ValueError(f"{name} has changed since learning began; call fit(), or start with a clone")
            self._learner.learn(matrix, targets)
        self.n_iter_, self.held_out_loss_ = 1, None

    def _answers(self, rows: Any, field: str) -> npt.NDArray[np.float64]:
        check_is_fitted(self)
        with value_errors():
            return self._learner.answers(validate_data(self, rows, reset=False, **MATRIX_FORM), field)

    def _linear_learner(self) -> MatrixLearner:
        check_is_fitted(self)
        settings = self._learner.model.settings
        if settings.nn or settings.bootstrap or settings.boosting or settings.quadratic or settings.cubic:
            raise AttributeError("only a model that is linear in the columns has coef_ and intercept_")
        return self._learner

    def _options(self) -> dict[str, Any]:
        return {name: value for name, value in self.get_params(deep=False).items() if name in OPTIONS}

    def _settings(self, matrix: Matrix, task: Mapping[str, object]) -> Settings:
        rows, columns = matrix.shape
        settings = Settings(**plain({**self._options(), **task}))
        _check_crosses(settings)
        if self.holdout_off is None:
            settings = settings.replace(holdout_off=not settings.given.keys() & HOLDOUT_OPTIONS)
        if "passes" not in settings.given:
            passes = MOST_PASSES if settings.bfgs else min(max(DEFAULT_STEPS // rows, FEWEST_PASSES), MOST_PASSES)
            settings = settings.replace(passes=passes)
        if "bit_precision" not in settings.given:
            settings = settings.replace(bit_precision=bits_for(columns, settings))
        return settings


def _check_crosses(settings: Settings) -> None:
    for name, wildcards in (("quadratic", "::"), ("cubic", ":::")):
        for term in getattr(settings, name):
            if set(syntax.groups(term)) - {syntax.WILDCARD, syntax.DEFAULT_GROUP}:
                raise OptionError(f"{name}={term!r} would cross nothing: a matrix is one namespace; use {wildcards!r}")


def bits_for(columns: int, settings: Settings) -> int:
    """Give the fewest bits with which each column and the constant have a row of the table to themselves."""
    is_hashed = columns >= FEWEST_HASHED_COLUMNS and columns.bit_count() == 1
    row_bits = (columns - is_hashed).bit_length()
    if settings.quadratic or settings.cubic or settings.nn:
        row_bits = max(row_bits, INTERACTION_BITS)
    bits = row_bits + Blueprint(settings).shape.row_width.bit_length() - 1
    if bits > limits.MOST_BITS:
        raise OptionError(f"a weight for each column and class needs {bits} bits; set bit_precision to share weights")
    return bits


def checked_weights(sample_weight: Any, rows: int) -> Floats:
    if sample_weight is None or np.isscalar(sample_weight):
        sample_weight = np.full(rows, 1 if sample_weight is None else sample_weight)
    weights: Floats = check_array(sample_weight, ensure_2d=False, dtype=np.float64, input_name="sample_weight")
    if weights.shape != (rows,):
        raise ValueError(f"sample_weight.shape == {weights.shape}, expected {(rows,)}")
    if weights.min() < 0 or weights.max() > LARGEST_NUMBER:
        raise ValueError(f"sample_weight must lie between 0 and {LARGEST_NUMBER:g}")
    return weights


@contextlib.contextmanager
def value_errors() -> Iterator[None]:
    """Raise what scikit-learn's users catch."""
    try:
        yield
    except VwliteError as error:
        raise ValueError(str(error)) from error


def learns_online(estimator: Estimator) -> bool:
    if estimator.bfgs:
        raise AttributeError("bfgs needs all the data for each step, so it has no partial_fit")
    return True
