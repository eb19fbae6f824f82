"""Which rows validate which model. Folds depend on nothing but the truth and a seed."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vwlite.engine.store import Integers, Mask

NEVER_SCORED = -1
SET_HASH_BITS = 31
FEWER_CHANGES_IF_GROUPED = 5


class Folds(NamedTuple):
    of_row: Integers  # the fold that scores each row
    total: int
    is_ordered: bool = False

    def scored(self, fold: int) -> Mask:
        return np.equal(self.of_row, fold)

    def training(self, fold: int) -> Mask:
        return np.less(self.of_row, fold) if self.is_ordered else np.not_equal(self.of_row, fold)


def stratified_folds(strata: NDArray[Any], count: int, seed: int = 0) -> Folds:
    """Deal the rows of each stratum, such as a class, at random but evenly: its shares differ by a row at most."""
    shuffled = np.random.default_rng(seed).permutation(len(strata))
    of_row = np.empty(len(strata), np.int64)
    of_row[shuffled[np.argsort(strata[shuffled], kind="stable")]] = np.arange(len(strata)) % count
    return Folds(of_row, count)


def ordered_folds(rows: int, count: int) -> Folds:
    """Cut the rows into one stretch more than there are folds. Each but the first is scored by those before it."""
    return Folds(np.arange(rows, dtype=np.int64) * (count + 1) // max(rows, 1) + NEVER_SCORED, count, True)


def number_strata(values: NDArray[Any], count: int) -> Integers:
    """Put together each `count` rows that are neighbours by value, and all rows of one value."""
    return np.searchsorted(np.sort(values), values).astype(np.int64) // count


def label_set_strata(bounds: NDArray[Any], labels: NDArray[Any]) -> Integers:
    """Group rows by their rarest label, and within that by their whole set.

    Row `i` has `labels[bounds[i]:bounds[i + 1]]`, as in a CSR matrix.
    """
    frequencies = np.bincount(labels)
    rarity = np.argsort(np.argsort(frequencies, kind="stable"))
    codes = np.random.default_rng(0).integers(1 << SET_HASH_BITS, size=len(frequencies))
    strata = np.full(len(bounds) - 1, -1, np.int64)
    has_labels = np.diff(bounds) > 0
    if has_labels.any():
        starts = bounds[:-1][has_labels]
        set_hash = np.add.reduceat(codes[labels], starts) % (1 << SET_HASH_BITS)
        strata[has_labels] = np.minimum.reduceat(rarity[labels], starts) << SET_HASH_BITS | set_hash
    return strata


def is_grouped(truth: NDArray[Any]) -> bool:
    """Say whether rows with the same truth, which may be a row of a matrix, mostly lie together."""

    def changes(values: NDArray[Any]) -> int:
        return int(np.count_nonzero((values[1:] != values[:-1]).any(axis=1)))

    rows = truth.reshape(len(truth), -1)
    return FEWER_CHANGES_IF_GROUPED * changes(rows) < changes(np.random.default_rng(0).permutation(rows))
