"""The labels and weights of a table's rows, in the forms that learning and scoring need."""

import dataclasses
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from vwlite.engine.folds import label_set_strata, number_strata
from vwlite.engine.store import Integers, Mask
from vwlite.metrics import Outcomes
from vwlite.metrics.label_lists import label_matrix, single_labels
from vwlite.tables.calibration import Doubles
from vwlite.tables.choices import Task
from vwlite.tables.decider import Answers
from vwlite.tables.labels import Labels
from vwlite.tables.reading import Chunk


@dataclasses.dataclass(frozen=True)
class Truth:
    """Row i has the classes `classes[bounds[i]:bounds[i + 1]]`, in rising order, or else the amount `amounts[i]`."""

    task: Task
    bounds: Integers
    classes: Integers
    amounts: Doubles  # NaN where there is none
    weights: Doubles | None

    def __len__(self) -> int:
        return len(self.amounts)

    @property
    def counts(self) -> Integers:
        return np.diff(self.bounds)

    @property
    def is_labelled(self) -> Mask:
        if self.task is Task.MULTILABEL:
            return np.ones(len(self), np.bool_)
        return ~np.isnan(self.amounts) if self.task is Task.REGRESSION else self.counts > 0

    @property
    def is_usable(self) -> Mask:
        """Say which rows can be learned from."""
        return self.is_labelled if self.weights is None else self.is_labelled & (self.weights > 0)

    def take(self, rows: Mask) -> Self:
        bounds, classes = np.append(0, self.counts[rows].cumsum()), self.classes[np.repeat(rows, self.counts)]
        weights = None if self.weights is None else self.weights[rows]
        return dataclasses.replace(self, bounds=bounds, classes=classes, amounts=self.amounts[rows], weights=weights)

    def single_classes(self) -> Integers:
        """Give each row's one class, or -1."""
        return single_labels(self.bounds, self.classes)

    def strata(self, folds: int) -> Integers:
        if self.task is Task.REGRESSION:
            return number_strata(self.amounts, folds)
        return label_set_strata(self.bounds, self.classes) if self.task is Task.MULTILABEL else self.single_classes()

    def beside(self, answers: Answers, labels: Sequence[str]) -> Outcomes:
        """Set a model's answers for these rows, which must all be labelled, beside their truth."""
        truth: NDArray[Any] = self.amounts
        unknown = None
        if self.task is Task.MULTILABEL:
            truth, unknown = label_matrix(self.bounds, self.classes, answers.decisions.shape[1])
        elif self.task is not Task.REGRESSION:
            truth = self.classes == 1 if self.task is Task.BINARY else self.classes
        return Outcomes(
            self.task.value,
            labels,
            truth,
            answers.decisions,
            answers.scores,
            answers.probabilities,
            self.weights,
            unknown,
        )


class TruthCollector:
    """Keeps the labels and weights of chunks until the task is known."""

    def __init__(self) -> None:
        self._pieces: list[Labels] = []
        self._weights: list[Doubles] = []

    def add(self, chunk: Chunk) -> Self:
        self._pieces += filter(None, [chunk.labels])
        self._weights += [] if chunk.weights is None else [chunk.weights]
        return self

    def truth(self, task: Task, positions: NDArray[Any] | None = None) -> Truth:
        """`positions` gives each id its class, where those differ."""
        pieces, weights = self._pieces, np.concatenate(self._weights) if self._weights else None
        none = np.zeros(0, np.int64)
        if task is Task.REGRESSION:
            amounts = np.concatenate([np.zeros(0), *(piece.targets for piece in pieces if piece.targets is not None)])
            return Truth(task, np.zeros(len(amounts) + 1, np.int64), none, amounts, weights)
        counts = np.concatenate([none, *(np.diff(piece.offsets) for piece in pieces if piece.offsets is not None)])
        ids = np.concatenate([none, *(piece.ids for piece in pieces if piece.ids is not None)])
        classes = ids if positions is None else positions[ids].astype(np.int64)
        in_order = np.lexsort((classes, np.repeat(np.arange(len(counts)), counts)))
        return Truth(
            task, np.append(0, counts.cumsum()), classes[in_order], np.broadcast_to(np.nan, len(counts)), weights
        )
