"""Between Arrow and NumPy, through their buffers.

`pa.array`, `pa.scalar`, `to_numpy` and Python values as arguments of compute functions all import pandas if it is
installed, which takes longer than reading 100,000 rows. These functions do not.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Flags: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.int32]


@dataclass(frozen=True)
class Cells:
    """A column of text in Arrow's layout: cell `i` is the UTF-8 in `data[offsets[i]:offsets[i + 1]]`."""

    offsets: Indices
    data: NDArray[np.uint8]

    @classmethod
    def of(cls, texts: Iterable[str]) -> Self:
        encoded = [text.encode(errors="replace") for text in texts]
        return cls(offsets_of([len(each) for each in encoded]), np.frombuffer(b"".join(encoded), np.uint8))

    @classmethod
    def from_arrow(cls, text: pa.Array) -> Self:
        """View an array of strings that has no nulls."""
        _, offset_buffer, data = text.buffers()
        offsets = np.frombuffer(offset_buffer, np.int32, len(text) + 1, text.offset * 4)
        start, end = int(offsets[0]), int(offsets[-1])
        return cls(offsets - start if start else offsets, np.frombuffer(data or b"", np.uint8)[start:end])

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @property
    def lengths(self) -> Indices:
        return self.offsets[1:] - self.offsets[:-1]

    def to_arrow(self) -> pa.Array:
        return pa.Array.from_buffers(pa.string(), len(self), [None, *map(pa.py_buffer, (self.offsets, self.data))])

    def tolist(self) -> list[str]:
        content = self.data.tobytes()
        return [content[start:end].decode() for start, end in pairwise(self.offsets.tolist())]

    def first_bytes(self) -> NDArray[np.uint8]:
        """An empty cell gives a byte of its neighbour, so this and the tests below only rule things out."""
        return self._bytes_at(self.offsets[:-1])

    def any_starts_with(self, characters: bytes) -> bool:
        return _has_any(self.first_bytes(), characters)

    def any_ends_with(self, characters: bytes) -> bool:
        return _has_any(self._bytes_at(self.offsets[1:] - 1), characters)

    def _bytes_at(self, positions: Indices) -> NDArray[np.uint8]:
        return self.data.take(positions, mode="clip") if len(self.data) else np.zeros(len(positions), np.uint8)


def _has_any(data: NDArray[np.uint8], characters: bytes) -> bool:
    return len(data.tobytes().translate(None, characters)) < len(data)


def offsets_of(lengths: NDArray[np.integer[Any]] | NDArray[np.bool_] | list[int]) -> Indices:
    offsets = np.zeros(len(lengths) + 1, np.int32)
    offsets[1:] = np.cumsum(lengths)
    return offsets


def strings(texts: Iterable[str]) -> pa.Array:
    return Cells.of(texts).to_arrow()


def literal(text: str) -> pa.Scalar:
    return strings([text])[0]


def to_arrow(values: NDArray[Any]) -> pa.Array:
    if values.dtype == np.bool_:
        return pa.Array.from_buffers(pa.bool_(), len(values), [None, _bitmap(values)])
    buffers = [None, pa.py_buffer(np.ascontiguousarray(values))]
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), buffers)


def to_indices(array: pa.Array) -> Indices:
    """View an array of int32 that has no nulls."""
    return np.frombuffer(array.buffers()[1] or b"", np.int32, len(array), array.offset * 4)


def to_numbers(array: pa.Array) -> Numbers:
    """Convert numbers, or strings that spell them. Nulls become NaN."""
    doubles = array.cast(pa.float64(), safe=False)
    values = np.frombuffer(doubles.buffers()[1] or b"", np.float64, len(doubles), doubles.offset * 8)
    return np.where(to_flags(doubles.is_null()), np.nan, values) if doubles.null_count else values


def to_flags(array: pa.Array) -> Flags:
    """Convert an array of booleans that has no nulls."""
    bits = np.unpackbits(np.frombuffer(array.buffers()[1] or b"", np.uint8), bitorder="little")
    return bits[array.offset : array.offset + len(array)].view(np.bool_)


def null_unless(cells: Cells, is_kept: Flags) -> pa.Array:
    buffers = [_bitmap(is_kept), pa.py_buffer(cells.offsets), pa.py_buffer(cells.data)]
    return pa.Array.from_buffers(pa.string(), len(cells), buffers)


def matches(text: pa.Array, pattern: str) -> Flags:
    """Say in which cells a regular expression, in RE2's syntax, is found."""
    return to_flags(pc.match_substring_regex(text, pattern))


def _bitmap(flags: NDArray[Any]) -> pa.Buffer:
    return pa.py_buffer(np.packbits(flags, bitorder="little"))
