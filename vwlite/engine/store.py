"""Rows that are parsed once and read many times: any of them, in order or shuffled, by several threads at once."""

import io
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray

from vwlite.core.batch import Batch
from vwlite.core.buffer import Buffer
from vwlite.core.pipeline import Job, Pipeline, Preparer
from vwlite.engine.stored_rows import gather_records, write_examples
from vwlite.formats.cache.records import RecordReader
from vwlite.formats.outputs import reporting, scratch_file, write_all

Mask = NDArray[np.bool_]  # one entry for each row of a store
Integers = NDArray[np.int64]
Step = Callable[[Batch], object]

DEFAULT_MEMORY = 256 << 20
CHUNK_BYTES = 1 << 19
BLOCK_BYTES = 1 << 16
# A shuffle draws this many blocks at a time, and mixes all their rows.
BLOCKS_MIXED = 1024
BLOCKS_IN_ORDER = 32
SCRATCH = "a temporary file"


class Store:
    """Holds examples as a cache's records: the first `memory` bytes in memory, and the rest in a scratch file.

    Rows are numbered from 0 as they are added, and a multi-line example is one row. Add all before reading any.
    What a reader gets depends neither on `memory` nor on how the rows were cut into batches. Records cannot
    hold interactions that are yet to be made, so those belong to a reader's steps.
    """

    def __init__(self, memory: int = DEFAULT_MEMORY) -> None:
        self.memory = Buffer()
        self._budget = memory
        self._file: io.FileIO | None = None
        self._records = Buffer()
        self._bounds = Buffer()
        self._bounds.extend(np.int64(0).tobytes())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @property
    def bounds(self) -> Integers:
        """Where each row's records start, and where the last end. It is valid until the next `add`."""
        return np.frombuffer(self._bounds.view(), np.int64)

    def add(self, batch: Batch, labelled_only: bool = False) -> None:
        """Copy the batch's examples, readable or not. Empty lines are no rows."""
        write_examples(batch, labelled_only, self._records, self._bounds)
        records = self._records.view()
        if self._file is None and self.memory.size + len(records) <= self._budget:
            self.memory.extend(bytes(records))
            return
        self._file = self._file or scratch_file()
        with reporting(SCRATCH):
            write_all(self._file, records)

    def batches(
        self,
        rows: Mask | None = None,
        *,
        shuffle: int | Sequence[int] | None = None,
        make_step: Callable[[], Step] | None = None,
        threads: int = 1,
        chunk_bytes: int = CHUNK_BYTES,
    ) -> Generator[Batch]:
        """Yield the chosen rows in batches, each the reader's own to change until it asks for the next.

        `shuffle` seeds the order, as `(seed, pass_number)` does. `make_step` is called for each of the `threads`,
        and what it gives is applied to each batch ahead of the reader. Close the generator if you leave it early.
        """

        def make_preparer() -> Preparer:
            reader = RecordReader(False)
            step = make_step() if make_step else None

            def prepare(job: Job) -> None:
                reader.read(job.chunk, job.batch)
                if step:
                    step(job.batch)

            return prepare

        with Pipeline(Selection(self, rows, shuffle, chunk_bytes), [make_preparer() for _ in range(threads)]) as jobs:
            for job in jobs:
                yield job.batch

    def fetch(self, start: int, end: int, target: Buffer) -> None:
        """Append records that are not in memory."""
        assert self._file is not None
        descriptor, offset = self._file.fileno(), start - self.memory.size
        with reporting(SCRATCH):
            if target.read_from(lambda room: os.preadv(descriptor, [room], offset), end - start) != end - start:
                raise OSError("it has been cut short")

    def close(self) -> None:
        if self._file:
            self._file.close()


class Selection:
    """One reading of some of a store's rows, as a pipeline's source of records.

    Up to 64 MB, a shuffle is uniform. Beyond that each 64 MB comes from a thousand random places.
    """

    may_wait = False

    def __init__(
        self,
        store: Store,
        rows: Mask | None = None,
        shuffle: int | Sequence[int] | None = None,
        chunk_bytes: int = CHUNK_BYTES,
    ) -> None:
        self._store = store
        self._bounds = store.bounds
        self._rows = np.ones(len(store), np.bool_) if rows is None else rows
        self._random = None if shuffle is None else np.random.default_rng(shuffle)
        self._fetched = Buffer()
        self._chunks = self._places_by_chunk(chunk_bytes)
        self._given, self._total = 0, int(np.count_nonzero(self._rows))

    def fill(self, chunk: Buffer) -> bool:
        places = next(self._chunks, None)
        if places is not None:
            gather_records(places.tobytes(), self._store.memory, self._fetched, chunk)
            self._given += len(places)
        return places is not None

    def fraction_done(self) -> float:
        return self._given / self._total

    def _places_by_chunk(self, chunk_bytes: int) -> Iterator[Integers]:
        for blocks in self._stretches():
            self._fetched.size = 0
            places = np.concatenate([self._places_in(first, end) for first, end in blocks])
            if self._random:
                places = places[self._random.permutation(len(places))]
            chunk_of_row = (np.cumsum(places[:, 1]) - places[:, 1]) // chunk_bytes
            yield from filter(len, np.split(places, np.flatnonzero(np.diff(chunk_of_row)) + 1))

    def _stretches(self) -> list[Integers]:
        """Give the blocks that are read together, each as its first row and the row after its last."""
        starts = np.arange(0, self._bounds[-1], BLOCK_BYTES)
        edges = np.unique(np.append(np.searchsorted(self._bounds, starts), len(self._rows)))
        blocks = np.column_stack([edges[:-1], edges[1:]])
        if not len(blocks):
            return []
        if self._random is None:
            stretches = np.split(blocks, range(BLOCKS_IN_ORDER, len(blocks), BLOCKS_IN_ORDER))
            return [np.array([[stretch[0, 0], stretch[-1, 1]]]) for stretch in stretches]
        if len(blocks) <= BLOCKS_MIXED:
            return [np.array([[0, len(self._rows)]])]
        drawn = np.array_split(self._random.permutation(len(blocks)), -(-len(blocks) // BLOCKS_MIXED))
        return [blocks[np.sort(each)] for each in drawn]

    def _places_in(self, first: int, end: int) -> Integers:
        """Give the start and length of each chosen row among these, having fetched those that are in the file."""
        chosen = first + np.flatnonzero(self._rows[first:end])
        starts, ends = self._bounds[chosen], self._bounds[chosen + 1]
        places = np.column_stack([starts, ends - starts])
        in_file = np.flatnonzero(starts >= self._store.memory.size)
        if len(in_file):
            start = int(starts[in_file[0]])
            places[in_file, 0] += self._store.memory.size + self._fetched.size - start
            self._store.fetch(start, int(ends[-1]), self._fetched)
        return places
