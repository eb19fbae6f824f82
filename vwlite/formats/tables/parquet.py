"""Parquet."""

import contextlib
import io
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from vwlite.errors import InputError
from vwlite.formats.outputs import reporting, scratch_file, write_all
from vwlite.formats.tables.lines import PIECE_BYTES, Lines
from vwlite.formats.tables.source import Block, TableSource, distinct_names

BLOCK_ROWS = 8192
# Where pandas stores an index that has no name.
INDEX_PREFIX = "__index_level_"


class ParquetSource(TableSource):
    """Parquet's index is at its end, so a pipe or a compressed file is first copied to a temporary file."""

    def __init__(self, lines: Lines, plain_path: str | None) -> None:
        self.name = lines.stream.name
        self._rows_read = 0
        with self._reporting():
            self._file = pa.OSFile(plain_path) if plain_path else _copied(lines)
            self._parquet = pq.ParquetFile(self._file, buffer_size=PIECE_BYTES, pre_buffer=False)
            stored = self._parquet.schema_arrow.names
        lines.stream.close()
        self.names = distinct_names("" if name.startswith(INDEX_PREFIX) else name for name in stored)

    def blocks(self) -> Iterator[Block]:
        with self._reporting():
            for batch in self._parquet.iter_batches(BLOCK_ROWS, use_threads=False):
                batch.validate(full=True)
                first = self._rows_read + 1
                self._rows_read += len(batch)
                if len(batch):
                    yield Block(batch.columns, np.arange(first, first + len(batch)))

    def fraction_done(self) -> float | None:
        return self._rows_read / max(int(self._parquet.metadata.num_rows), 1)

    def place(self, line: int) -> str:
        return f"{self.name}, row {line}"

    def close(self) -> None:
        self._file.close()

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (pa.ArrowException, OSError, UnicodeError) as error:
            raise InputError(f"cannot read {self.name} as Parquet: {' '.join(str(error).split())}") from None


def _copied(lines: Lines) -> io.FileIO:
    copy = scratch_file()
    while content := lines.take_bytes(len(lines.peek_bytes(PIECE_BYTES))):
        with reporting("a temporary file"):
            write_all(copy, content)
    return copy
