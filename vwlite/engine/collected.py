"""What a `Collector` has kept, as NumPy arrays."""

from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt

from vwlite.core.buffer import Buffer
from vwlite.engine.collector import Collector

# The records of reductions/answer.pxd and core/layout.pxd.
ENTRY = np.dtype(
    [
        *[("line", np.int64), ("prediction", np.float64)],
        *[(name, np.float32) for name in ("label", "weight", "loss")],
        *[(name, np.uint32) for name in ("truth_count", "listed_count")],
        *[(name, np.bool_) for name in ("is_labelled", "is_readable")],
    ],
    align=True,
)
COST = np.dtype([("label", np.int32), ("cost", np.float32)])

Flags = npt.NDArray[np.bool_]
Floats = npt.NDArray[np.float32]


class Lists(NamedTuple):
    """A list of classes for each example, each class with a number. Example i has `starts[i]` to `starts[i + 1]`."""

    starts: npt.NDArray[np.int64]
    labels: npt.NDArray[np.int32]
    values: Floats

    def owners(self) -> npt.NDArray[np.int64]:
        """Give the example of each listed class."""
        return np.repeat(np.arange(len(self.starts) - 1), np.diff(self.starts))

    def indicators(self, classes: int) -> Flags:
        """Give a row for each example and a column for each class, counted from 0."""
        matrix = np.zeros((len(self.starts) - 1, classes), np.bool_)
        matrix[self.owners(), self.labels] = True
        return matrix


class Collected(NamedTuple):
    """One row for each example. A number that an example or its task does not have is NaN."""

    lines: npt.NDArray[np.int64]
    weights: Floats  # as written, without --classweight
    is_readable: Flags
    is_labelled: Flags
    labels: Floats  # the true number or class
    truth: Lists  # the classes that the label lists, with their costs if it has any
    predictions: npt.NDArray[np.float64]  # the number after the link, or the class
    listed: Lists  # the chosen labels with their probabilities, or the candidates with their scores
    losses: Floats  # as they count towards the average loss, times the importance
    classes: npt.NDArray[np.int64]  # in rising order, which is that of the columns below; empty for numbers
    scores: Floats  # raw: one column for a number, one for each class, or none if the task has no such scores
    probabilities: Floats | None  # what -p lists for each class with --probabilities or --scores


def drain(collector: Collector) -> Collected:
    """Copy out all that a collector holds, and leave it empty."""
    entries = _copy(collector.entries, ENTRY)
    classes = np.array(collector.model.task.class_labels(), np.int64)

    def matrix(numbers: Buffer) -> Floats:
        columns = _copy(numbers, np.dtype(np.float32)).reshape(len(entries), collector.width)
        # A class 0 that first comes after learning has begun has the last sub-problem.
        return np.roll(columns, 1, axis=1) if len(classes) and classes[0] > classes[-1] else columns

    collected = Collected(
        lines=entries["line"],
        weights=entries["weight"],
        is_readable=entries["is_readable"],
        is_labelled=entries["is_labelled"],
        labels=entries["label"],
        truth=_lists(collector.truth, entries["truth_count"]),
        predictions=entries["prediction"],
        listed=_lists(collector.listed, entries["listed_count"]),
        losses=entries["loss"],
        classes=np.sort(classes),
        scores=matrix(collector.scores),
        probabilities=matrix(collector.probabilities) if collector.has_probabilities else None,
    )
    collector.clear()
    return collected


def _copy(buffer: Buffer, kind: np.dtype[Any]) -> npt.NDArray[Any]:
    return np.frombuffer(buffer.view(), np.uint8).copy().view(kind)


def _lists(buffer: Buffer, counts: npt.NDArray[np.uint32]) -> Lists:
    items = _copy(buffer, COST)
    return Lists(np.concatenate([[0], np.cumsum(counts, dtype=np.int64)]), items["label"], items["cost"])
