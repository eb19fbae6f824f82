"""A stretch of a table's rows, in a form that compiled code can read."""

from collections.abc import Iterator, Sequence
from typing import Protocol

import cython
import numpy as np
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Bytes, Doubles, f64, load64, u32, u64
from numpy.typing import NDArray

# A byte of text makes about four features, so this is a batch of a few megabytes.
SLAB_BYTES = 1 << 16
BYTES_PER_CELL = 1


class Strings(Protocol):
    """A column in Arrow's layout: row i is `data[offsets[i]:offsets[i + 1]]`, in UTF-8."""

    @property
    def offsets(self) -> NDArray[np.int32]: ...
    @property
    def data(self) -> NDArray[np.uint8]: ...


class Slab:
    """Columns of strings are numbered from 0, those of text before those of categories."""

    rows: u32
    texts: u32
    categories: u32
    numbers: u32
    bounds: Buffer  # in `content`, column by column, each with one more than there are rows
    content: Buffer
    values: Buffer  # row by row
    origins: Buffer  # from which the number columns are measured, if any are given

    def __init__(
        self,
        texts: Sequence[Strings],
        categories: Sequence[Strings],
        numbers: NDArray[np.float64],
        rows: range,
        origins: Sequence[float] = (),
    ) -> None:
        self.rows, self.texts, self.categories, self.numbers = len(rows), len(texts), len(categories), numbers.shape[1]
        self.bounds, self.content, self.values, self.origins = Buffer(), Buffer(), Buffer(), Buffer()
        for column in (*texts, *categories):
            offsets = column.offsets[rows.start : rows.stop + 1].astype(np.int64)
            self.bounds.extend((offsets - offsets[0] + self.content.size).tobytes())
            self.content.extend(column.data[offsets[0] : offsets[-1]].tobytes())
        self.values.extend(numbers[rows.start : rows.stop].tobytes())
        self.origins.extend(np.array(origins, np.float64).tobytes())

    def cell(self, column: u32, row: u32) -> Bytes:
        return self.content.data + self.start(column, row)

    def length(self, column: u32, row: u32) -> u32:
        return self.start(column, row + 1) - self.start(column, row)

    def numbers_of(self, row: u32) -> Doubles:
        return cython.cast(Doubles, self.values.data) + cython.cast(u64, row) * self.numbers

    def origin(self, column: u32) -> f64:
        return cython.cast(Doubles, self.origins.data)[column] if column * cython.sizeof(f64) < self.origins.size else 0

    def start(self, column: u32, row: u32) -> u64:
        return load64(self.bounds.data + 8 * (cython.cast(u64, column) * (self.rows + 1) + row))


def cut_into_slabs(
    rows: int,
    texts: Sequence[Strings],
    categories: Sequence[Strings],
    numbers: Sequence[NDArray[np.float64]],
    origins: Sequence[float] = (),
) -> Iterator[Slab]:
    """Cut columns of so many rows into slabs that each make about as many features."""
    matrix = np.column_stack([np.empty((rows, 0)), *numbers]).astype(np.float64, copy=False)
    size_before = np.arange(rows) * (BYTES_PER_CELL * (len(texts) + len(categories) + len(numbers) + 1))
    for column in texts:
        size_before += column.offsets[:-1]
    starts = np.unique(size_before // SLAB_BYTES, return_index=True)[1].tolist()
    for start, end in zip(starts, [*starts[1:], rows], strict=False):
        yield Slab(texts, categories, matrix, range(start, end), origins)
