"""A table in memory, as a source for the table reader."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from vwlite.errors import InputError
from vwlite.formats.tables.arrays import strings
from vwlite.formats.tables.source import Block, TableSource, distinct_names
from vwlite.formats.tables.spelling import value_as_text

BLOCK_ROWS = 8192


class FrameSource(TableSource):
    """Takes a data frame, an Arrow table, a dict of columns, or an iterable of rows that are dicts."""

    name = "the table"

    def __init__(self, table: Any, wanted: Sequence[str]) -> None:
        """Only the `wanted` columns are converted, so the others may hold anything."""
        columns = _columns_of(table, wanted)
        self.names = distinct_names(str(name) for name, _ in columns)
        used = set(map(self.position, wanted))
        arrays = {position: _to_arrow(*column) for position, column in enumerate(columns) if position in used}
        lengths = {len(array) for array in arrays.values()}
        if len(lengths) > 1:
            raise InputError(f"the columns of the table differ in length, from {min(lengths)} to {max(lengths)}")
        self._rows = max(lengths, default=0)
        self._columns = [arrays.get(position, pa.nulls(self._rows)) for position in range(len(columns))]

    def blocks(self) -> Iterator[Block]:
        whole = Block(self._columns, np.arange(1, self._rows + 1))
        return (whole.slice(start, BLOCK_ROWS) for start in range(0, self._rows, BLOCK_ROWS))

    def place(self, line: int) -> str:
        return f"row {line}"

    def fraction_done(self) -> None:
        return None

    def close(self) -> None:
        pass


def _columns_of(table: Any, wanted: Sequence[str]) -> list[tuple[object, Any]]:
    if isinstance(table, Mapping):
        return list(table.items())
    if hasattr(table, "columns"):
        return [(name, table[name]) for name in getattr(table, "column_names", table.columns)]
    rows = list(table)
    if not all(isinstance(row, Mapping) for row in rows):
        raise TypeError("a table is a path, a data frame, a dict of columns, or rows that are dicts")
    names = dict.fromkeys(name for row in rows for name in row) if rows else wanted
    return [(name, [row.get(name) for row in rows]) for name in names]


def _to_arrow(name: object, column: Any) -> pa.Array:
    if isinstance(column, str) or not isinstance(column, Iterable):
        raise TypeError(f"column {name!r} is one value, not a list of them; for a single row, call predict()")
    if len(getattr(column, "shape", [0])) != 1:
        raise InputError(f"the table has several columns named {name!r}")
    try:
        array = column if isinstance(column, pa.Array | pa.ChunkedArray) else pa.array(column, from_pandas=True)
    except (pa.ArrowException, OverflowError):
        # Cells of several types are read as a file would spell them. NaN is not equal to itself.
        return strings("" if isinstance(cell, float) and cell != cell else value_as_text(cell) for cell in column)
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array
