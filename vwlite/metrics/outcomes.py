"""Predictions beside their truth: what every metric is computed from."""

import dataclasses
import mmap
from collections.abc import Iterator, Sequence
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray

from vwlite.errors import InputError

Array = NDArray[Any]
TaskName = Literal["binary", "multiclass", "multilabel", "regression"]

# Matrices are visited this many cells at a time, which bounds the memory of every metric.
BLOCK_CELLS = 1 << 22
# Where the engine clips the scores of logistic loss.
LARGEST_LOGIT = 50


@dataclasses.dataclass(frozen=True, eq=False)
class Outcomes:
    """What a model said of n rows, and what was true.

    | task       | labels             | truth, decisions | scores, probabilities      |
    |------------|--------------------|------------------|----------------------------|
    | binary     | negative, positive | n booleans       | n, for the positive label  |
    | multiclass | K names            | n indices        | n by K                     |
    | multilabel | K names            | n by K booleans  | n by K                     |
    | regression | none               | n numbers        | none: decisions are all    |

    A higher score means a likelier label. Where there are only probabilities, they are the scores too.

    The truth may have labels that the model does not know. They come last in `labels` and have no column. A
    multiclass truth indexes them as usual; a multilabel one counts them for each row in `unknown_counts`.
    """

    task: TaskName
    labels: Sequence[str]
    truth: Array
    decisions: Array
    scores: Array | None = None
    probabilities: Array | None = None
    weights: Array | None = None
    unknown_counts: Array | None = None

    def __post_init__(self) -> None:
        if self.scores is None:
            object.__setattr__(self, "scores", self.probabilities)
        if self.task in {"binary", "multilabel"} and not self.truth.dtype == self.decisions.dtype == bool:
            raise ValueError(f"the truth and decisions of a {self.task} task must be booleans")
        if self.truth.shape != self.decisions.shape or any(len(each) != len(self) for each in self.arrays().values()):
            raise ValueError("the arrays of outcomes must have the same rows")
        for rows in self.row_blocks():
            for name, array in self.arrays().items():
                if array.dtype.kind == "f" and np.isnan(array[rows].min()):
                    row = rows.start + np.argwhere(np.isnan(array[rows]))[0, 0]
                    raise InputError(f"cannot score row {row + 1}: a value among its {name} is not a number")

    def __len__(self) -> int:
        return len(self.truth)

    @property
    def columns(self) -> int:
        """How many labels are scored: one for a binary task."""
        matrix = self.truth if self.scores is None else self.scores
        if matrix.ndim == 2:
            return int(matrix.shape[1])
        return len(self.labels) if self.task == "multiclass" else 1

    @property
    def total_weight(self) -> float:
        return len(self) if self.weights is None else float(self.weights.sum(dtype=float))

    def take(self, rows: Array | slice) -> Self:
        changes: dict[str, Any] = {name: array[rows] for name, array in self.arrays().items()}
        return dataclasses.replace(self, **changes)

    def decided_at(self, threshold: float, keep_top: bool = False) -> Self:
        """Give the same outcomes with decisions made anew from the scores."""
        assert self.scores is not None
        decisions = np.empty(self.truth.shape, self.truth.dtype)
        for rows in self.row_blocks():
            decisions[rows] = decide(self.task, self.scores[rows], threshold, keep_top)
        return dataclasses.replace(self, decisions=decisions)

    def mean(self, values: Array) -> float:
        """Average a value for each row by the rows' weights."""
        total = self.total_weight
        weighted = values if self.weights is None else np.multiply(values, self.weights, dtype=float)
        return float(weighted.sum(dtype=float)) / total if total else np.nan

    def row_blocks(self, times_smaller: int = 1) -> Iterator[slice]:
        return row_blocks(len(self), self.columns * times_smaller, *self.arrays().values())

    def truth_matrix(self, rows: slice) -> Array:
        """Say for each of these rows and each scored label whether the label is true."""
        if self.task == "multiclass":
            return np.equal.outer(self.truth[rows], np.arange(self.columns))
        return self.truth[rows].reshape(-1, self.columns)

    def score_matrix(self, rows: slice) -> Array:
        """Give the numbers by which rows are ranked for each label."""
        # The classes of a row compete, so a class's raw score says less than its probability.
        competing = self.task == "multiclass" and self.probabilities is not None
        scores = self.probabilities if competing else self.scores
        assert scores is not None
        return scores[rows].reshape(-1, self.columns)

    def weights_of(self, rows: slice) -> Array | None:
        return None if self.weights is None else self.weights[rows].astype(float)

    def arrays(self) -> dict[str, Array]:
        return {name: value for name, value in vars(self).items() if isinstance(value, np.ndarray)}


def row_blocks(rows: int, columns: int, *arrays: Array) -> Iterator[slice]:
    """Cut a matrix's rows into blocks. Of the arrays, those that map a file give back their pages after each."""
    step = max(1, BLOCK_CELLS // max(1, columns))
    owners: list[object] = [array.base for array in arrays if not array.flags.writeable]
    for start in range(0, rows, step):
        yield slice(start, start + step)
        for owner in owners:
            if isinstance(owner, mmap.mmap):
                owner.madvise(mmap.MADV_DONTNEED)


def decide(task: TaskName, scores: Array, threshold: float = 0.0, keep_top: bool = False) -> Array:
    """Turn scores into decisions: the best class, or the labels that score above the threshold."""
    if task == "regression":
        return scores
    if task == "multiclass":
        return np.asarray(scores.argmax(axis=1))
    # As a Python float, the threshold would be rounded to the precision of the scores.
    decisions = scores > np.float64(threshold)
    if keep_top and task == "multilabel":
        decisions[np.arange(len(scores)), scores.argmax(axis=1)] = True
    return decisions


def ratio(part: Array | float, whole: Array | float) -> Array:
    """Divide, giving 0 where there is nothing to divide by, as scikit-learn does."""
    part, whole = np.broadcast_arrays(part, whole)
    return np.asarray(np.divide(part, whole, out=np.zeros(part.shape), where=whole != 0))


def sigmoid(logits: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-logits.clip(-LARGEST_LOGIT, LARGEST_LOGIT))))
