"""Out-of-fold scores that have been checked to be of the same rows, with their labels in one order."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from vwlite.engine.folds import Folds, is_grouped
from vwlite.errors import InputError
from vwlite.metrics.outcomes import Array, Outcomes
from vwlite.tables.origins import HARMLESS_ROUNDING
from vwlite.workflows.margins import margins_of
from vwlite.workflows.out_of_fold import OutOfFold, read_out_of_fold

ROUNDING = 1e-6  # of an amount that another program has printed, or kept in float32


class Members(NamedTuple):
    files: list[OutOfFold]
    columns: list[list[int]]  # for each member, which of its labels is each label of the first
    margins: Array  # by member, row and label
    folds: Folds

    @property
    def truth(self) -> Outcomes:
        return self.files[0].outcomes


def read_members(paths: Sequence[str], are_same_rows: bool, warn: Callable[[str], None]) -> Members:
    first = read_out_of_fold(paths[0], None, warn)
    files = [first, *(read_out_of_fold(path, first.about, warn) for path in paths[1:])]
    for other in files[1:]:
        _check_same_rows(first, other)
        if other.folds is not None and first.folds is not None and (other.folds != first.folds).any():
            warn(f"{other.path} has other folds than {first.path}, whose folds score the blend")
    columns = [_match_labels(first, each) for each in files]
    unproven = [other for other in files[1:] if other.about.data is None or other.about.data != first.about.data]
    if unproven and not are_same_rows and is_grouped(first.outcomes.truth):
        raise InputError(
            f"{first.path} and {unproven[0].path} may not be of the same rows: they do not come from one data file, "
            "and their truth is sorted, so it would agree anyway. If the rows are in one order, give --same_rows"
        )
    margins = [in_order(margins_of(each.outcomes), order) for each, order in zip(files, columns, strict=True)]
    return Members(files, columns, np.array(margins), _folds_of(first))


def in_order(margins: Array, columns: Sequence[int]) -> Array:
    """Put a member's scores in the blend's order of labels. One score is for the second of two labels."""
    if margins.shape[1] == 1:
        return -margins if list(columns) == [1, 0] else margins
    return margins[:, columns]


def _folds_of(first: OutOfFold) -> Folds:
    numbers, of_row = np.unique([] if first.folds is None else first.folds, return_inverse=True)
    if len(numbers) < 2:
        raise InputError(f"{first.path} needs a column `fold` with two or more folds")
    # Where the rows are in order, the first fold has no earlier one by which to be scored.
    skipped = int(first.about.ordered)
    return Folds(of_row - skipped, len(numbers) - skipped, first.about.ordered)


def _not_same_rows(first: OutOfFold, other: OutOfFold, cause: str) -> InputError:
    return InputError(f"{first.path} and {other.path} are not of the same rows: {cause}")


def _check_same_rows(first: OutOfFold, other: OutOfFold) -> None:
    ours, theirs = first.outcomes, other.outcomes
    if ours.task != theirs.task:
        raise _not_same_rows(first, other, f"one task is {ours.task} and the other {theirs.task}")
    if first.about.ordered != other.about.ordered:
        raise _not_same_rows(first, other, "only one was made with --ordered")
    if len(ours) != len(theirs):
        raise _not_same_rows(first, other, f"they have {len(ours):,} and {len(theirs):,}")
    for file in (first, other):
        if file.rows is not None and (np.diff(file.rows) == 0).any():
            raise InputError(f"{file.path} has row {file.rows[np.argmin(np.diff(file.rows))]:.0f} twice")
    weights = [np.ones(len(each)) if each.weights is None else each.weights for each in (ours, theirs)]
    if not np.allclose(weights[0], weights[1]):
        raise _not_same_rows(first, other, "their weights differ")


def _match_labels(first: OutOfFold, other: OutOfFold) -> list[int]:
    """Match labels by name or, as `ham` and `-1` must be, by the rows that have them."""
    ours, theirs = first.outcomes, other.outcomes
    if ours.task == "regression":
        rounding = np.minimum(ROUNDING * abs(ours.truth), HARMLESS_ROUNDING * (np.ptp(ours.truth) or np.inf))
        differs = abs(ours.truth - theirs.truth) > rounding
        columns = []
    else:
        our_marks, their_marks = _label_marks(ours), _label_marks(theirs)
        if our_marks.shape != their_marks.shape:
            raise _not_same_rows(first, other, f"they have {len(ours.labels):,} and {len(theirs.labels):,} labels")
        if sorted(ours.labels) == sorted(theirs.labels):
            our_keys, their_keys = list(ours.labels), list(theirs.labels)
        else:
            our_keys, their_keys = _as_keys(our_marks), _as_keys(their_marks)
        ranks = np.argsort(np.argsort(our_keys, kind="stable"))
        columns = np.argsort(their_keys, kind="stable")[ranks].tolist()
        differs = (our_marks != their_marks[:, columns]).any(axis=1)
    if differs.any():
        row = differs.argmax() + 1 if first.rows is None else first.rows[differs.argmax()]
        raise _not_same_rows(first, other, f"the truth differs in {differs.sum():,} of them, first in row {row:.0f}")
    return columns


def _as_keys(marks: Array) -> list[str]:
    return [np.packbits(column).tobytes().hex() for column in marks.T]


def _label_marks(outcomes: Outcomes) -> Array:
    if outcomes.task == "multilabel":
        return outcomes.truth
    return np.equal.outer(outcomes.truth, np.arange(len(outcomes.labels)))
