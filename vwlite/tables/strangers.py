"""Noticing a column that a model can make nothing of, as when its values are spelled otherwise than in training."""

import contextlib
import threading
from collections.abc import Iterator, Sequence

import numpy as np

from vwlite.core.batch import Batch
from vwlite.engine.store import Mask
from vwlite.formats.tables.source import listed
from vwlite.tables.choices import Role
from vwlite.tables.features.census import count_strangers
from vwlite.tables.learning import Linear
from vwlite.tables.schema import Schema

FEWEST_ROWS_TO_JUDGE = 10
SUSPECT_EXCESS = 0.4


class Strangers:
    """Counts, column by column, the categories that are marked as strange and the numbers that are missing."""

    def __init__(self, schema: Schema, is_strange: Mask) -> None:
        self._categories, self._numbers = schema.named(Role.CATEGORY), schema.named(Role.NUMBER)
        self._marks = is_strange.tobytes()
        self._rows = 0
        self._counts = np.zeros(len(self._categories) + len(self._numbers), np.int64)
        self._adding = threading.Lock()

    def add(self, batch: Batch) -> None:
        """Any thread may do this, once the batch's features have their numbers."""
        counts = count_strangers(batch, self._marks, len(self._categories), len(self._numbers))
        with self._adding:
            self._counts += np.frombuffer(counts, np.uint32)
            self._rows += batch.count

    def shares(self) -> list[float]:
        return [round(count / max(self._rows, 1), 3) for count in self._counts.tolist()]

    def complaints(self, usual_shares: Sequence[float]) -> Iterator[str]:
        columns = zip([*self._categories, *self._numbers], self.shares(), usual_shares, strict=True)
        for name, share, usual in columns if self._rows >= FEWEST_ROWS_TO_JUDGE else []:
            if share > usual + SUSPECT_EXCESS:
                what = "a value that the model has never seen" if name in self._categories else "no number"
                yield f"in {share:.0%} of the rows, column {listed([name])} has {what}; about {usual:.0%} is usual"


def usual_strangers(linear: Linear) -> list[float]:
    """Estimate the shares for new rows like those of training: a value that one row has stands for an unseen one."""
    corpus, factors = linear.corpus, linear.factors
    assert factors.frequencies is not None
    is_strange = np.ones(len(corpus.vocabulary), np.bool_)
    is_strange[factors.numbers] = factors.frequencies == 1
    strangers = Strangers(corpus.schema, is_strange)
    if strangers.shares():
        with contextlib.closing(corpus.store.batches()) as batches:
            for batch in batches:
                strangers.add(batch)
    return strangers.shares()
