"""A table that has been read and tokenised once, to be learned from many times."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Self

import numpy as np

from vwlite.engine.store import Store
from vwlite.options.settings import Settings
from vwlite.tables.choices import Role
from vwlite.tables.features.feed import text_options, tokenised
from vwlite.tables.features.slab import Slab, cut_into_slabs
from vwlite.tables.features.vocabulary import FeatureVocabulary
from vwlite.tables.origins import Origins
from vwlite.tables.reading import TableReader
from vwlite.tables.truth import TruthCollector

MEMORY = 64 << 20


class Corpus:
    """Of the settings, it depends on `text_options` alone. Nothing in it is fitted, so folds can share it.

    The features of the rows go to a scratch file once they fill `memory` bytes. `on_progress` is told the share of
    the table that has been read, if that is known, and the number of rows.
    """

    def __init__(
        self,
        table: TableReader,
        settings: Settings,
        memory: int = MEMORY,
        on_progress: Callable[[float | None, int], object] = lambda fraction, rows: None,
    ) -> None:
        self.name = table.name
        self.text_options = text_options(settings)
        self.store = Store(memory)
        self.vocabulary = FeatureVocabulary()
        self.feature_count = 0
        self.has_whole_numbers = False  # which may be codes
        self.origins = Origins(len(table.schema.named(Role.NUMBER)))
        labels = TruthCollector()

        def slabs() -> Iterator[tuple[Slab, float | None]]:
            for chunk in table:
                labels.add(chunk)
                self.has_whole_numbers = self.has_whole_numbers or any(
                    (np.rint(column) == column).any() for column in chunk.numbers
                )
                self.origins.settle(chunk.numbers)
                for slab in cut_into_slabs(
                    len(chunk), chunk.texts, chunk.categories, chunk.numbers, self.origins.values
                ):
                    yield slab, table.fraction_done()

        with contextlib.ExitStack() as on_failure:
            on_failure.enter_context(self.store)
            with contextlib.closing(tokenised(slabs(), settings, keeps_names=True)) as batches:
                for batch, fraction_done in batches:
                    self.vocabulary.learn(batch)
                    self.store.add(batch)
                    self.feature_count += batch.features.count
                    on_progress(fraction_done, len(self.store))
            self.schema = table.finish()
            assert self.schema.task is not None
            self.truth = labels.truth(self.schema.task, table.label_positions())
            on_failure.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.store.close()

    def __len__(self) -> int:
        return len(self.store)

    def column_count(self, role: Role) -> int:
        return len(self.schema.named(role))
