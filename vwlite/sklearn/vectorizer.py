"""The text features of `vwlite train`, hashed into a sparse matrix."""

# ruff: noqa: N803 (`X` is scikit-learn's name)

import contextlib
import dataclasses
from collections.abc import Iterable, Iterator
from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils import Tags

from vwlite.api.options import plain
from vwlite.formats.tables.arrays import Cells, strings
from vwlite.formats.tables.spelling import composed
from vwlite.options.settings import Settings
from vwlite.sklearn.base import value_errors
from vwlite.sklearn.columns import IntoColumns, SparseRows
from vwlite.tables.features.feed import text_options, tokenised
from vwlite.tables.features.slab import Slab, cut_into_slabs

TEXTS_AT_ONCE = 4096
# SciPy's 32-bit indices are signed, and must hold the number of columns too.
MOST_BITS = 30


@dataclasses.dataclass(kw_only=True, repr=False, eq=False)
class VWVectorizer(TransformerMixin, BaseEstimator):
    """Turns each text into a row of 2^`bit_precision` columns. It learns nothing, and so needs no `fit`.

    A row has two blocks: the words with their runs of up to `ngram`, at half weight, and the runs of characters whose
    lengths `chars` gives, or none if that is 0. A feature that occurs n times has the value 1 + log n. With
    `norm="l2"`, each block is then scaled to a length of 1. No value is negative.
    """

    ngram: int = 2
    chars: str | int = "2-5"
    bit_precision: int = 20
    norm: str | None = "l2"
    threads: int | None = None

    def fit(self, X: Iterable[str], y: Any = None) -> Self:
        """Only check the parameters."""
        self._settings()
        return self

    def transform(self, X: Iterable[str]) -> "sparse.csr_matrix[np.float32]":
        settings, texts, rows = self._settings(), _checked_texts(X), SparseRows()
        batches = tokenised(
            _slabs(texts), settings, make_step=lambda: IntoColumns(settings.bit_precision, self.norm == "l2").apply
        )
        with value_errors(), contextlib.closing(batches):
            for batch, _ in batches:
                rows.add(batch)
        starts = np.append(0, np.cumsum(np.frombuffer(rows.lengths, np.uint32), dtype=np.int64))
        arrays = (np.frombuffer(rows.values, np.float32), np.frombuffer(rows.columns, np.int32), starts)
        matrix = sparse.csr_matrix(arrays, shape=(len(texts), 1 << settings.bit_precision))
        matrix.has_canonical_format = True
        return matrix

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags

    def _settings(self) -> Settings:
        if self.norm not in {"l2", None}:
            raise ValueError(f"norm is 'l2' or None, not {self.norm!r}")
        options = {"ngram": str(self.ngram), "chars": str(self.chars)}
        with value_errors():
            settings = Settings(**plain({**options, "bit_precision": self.bit_precision, "threads": self.threads}))
            text_options(settings)
        if settings.bit_precision > MOST_BITS:
            raise ValueError(f"bit_precision must be at most {MOST_BITS}")
        return settings


def _checked_texts(given: Iterable[str]) -> list[str]:
    # Iterating over a data frame would give the names of its columns.
    if isinstance(given, str) or len(getattr(given, "shape", [0])) != 1:
        raise ValueError("X must be a list or a single column of texts")
    texts = list(given)
    for number, text in enumerate(texts):
        if not isinstance(text, str):
            raise ValueError(f"text {number} of X is {text!r:.60}, which is not a str")
    return texts


def _slabs(texts: list[str]) -> Iterator[tuple[Slab, None]]:
    for start in range(0, len(texts), TEXTS_AT_ONCE):
        cells = Cells.from_arrow(composed(strings(texts[start : start + TEXTS_AT_ONCE])))
        for slab in cut_into_slabs(len(cells), [cells], [], []):
            yield slab, None
