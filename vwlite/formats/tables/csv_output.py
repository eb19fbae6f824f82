"""Writing a table as CSV, a chunk at a time."""

from collections.abc import Sequence
from typing import Any, Self, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from vwlite.formats.outputs import OutputFile
from vwlite.formats.tables.arrays import Cells, Indices, literal, to_arrow
from vwlite.formats.tables.formulas import guarded
from vwlite.formats.tables.row_printer import RowPrinter
from vwlite.formats.tables.spelling import as_text, in_quotes

# Few enough that their text stays in the processor's cache.
CELLS_AT_ONCE = 1 << 15

Part: TypeAlias = Cells | NDArray[Any]


class CsvWriter:
    """A CSV file with a header or, with no path, standard output. A file takes its name at `commit`."""

    def __init__(self, path: str | None, header: Sequence[str]) -> None:
        self._output = OutputFile(path or "stdout", streams=True)
        self._printer = RowPrinter()
        self._width = len(header)
        try:
            self.write([Cells.of([name]) for name in header])
        except BaseException:
            self._output.discard()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._output.discard()

    def write(self, parts: Sequence[Part]) -> None:
        """Write rows, given from left to right as text columns, vectors of numbers, and matrices of float32."""
        held = [_printable(part) for part in parts]
        layout = np.array([_address(part) for part in held], np.uint64)
        rows = len(held[0])
        if layout[:, -1].sum() != self._width or any(len(part) != rows for part in held):
            raise ValueError("the parts do not make whole rows")
        step = max(CELLS_AT_ONCE // self._width, 1)
        for start in range(0, rows, step):
            self._output.write(self._printer.print_rows(layout.tobytes(), start, min(start + step, rows)))

    def commit(self) -> None:
        self._output.commit()


def joined_labels(names: Cells, offsets: NDArray[Any] | None, ids: Indices) -> Cells:
    """Name each row's labels, with commas between them. With no offsets, each row has one.

    If a name has a comma of its own, all names in lists are put in quotes.
    """
    needs_quotes = offsets is not None and b"," in names.data.tobytes()
    text = (in_quotes(names.to_arrow()) if needs_quotes else names.to_arrow()).take(to_arrow(ids))
    if offsets is not None:
        text = pc.binary_join(pa.ListArray.from_arrays(to_arrow(offsets.astype(np.int32)), text), literal(","))
    return Cells.from_arrow(text)


def _printable(part: Part) -> Part:
    if isinstance(part, Cells):
        return guarded(Cells(np.ascontiguousarray(part.offsets, np.int32), np.ascontiguousarray(part.data)))
    if part.ndim == 1 and part.dtype != np.float32:
        return Cells.from_arrow(as_text(to_arrow(part)))
    return np.ascontiguousarray(part if part.ndim > 1 else part[:, None], np.float32)


def _address(part: Part) -> tuple[int, int, int]:
    if isinstance(part, Cells):
        return part.data.ctypes.data, part.offsets.ctypes.data, 1
    return part.ctypes.data, 0, part.shape[1]
