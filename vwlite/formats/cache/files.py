"""Cache files: blocks of records, under a header that says where they came from."""

import io
import os
import time
from typing import Any, NamedTuple

from vwlite.core.buffer import Buffer
from vwlite.errors import DamagedFileError, describe
from vwlite.formats.blocks import BlockReader, BlockWriter
from vwlite.formats.outputs import OutputFile, reporting, scratch_file, write_all

SIGNATURE = b"\x89vwlite cache\r\n\x1a"
# Raise it whenever the records change, or the parser reads any line differently.
FORMAT_VERSION = 5
SECOND = 10**9


class NotACacheError(DamagedFileError):
    """The file does not even begin as vwlite's caches do, so it may be something else of value."""


class CacheHeader(NamedTuple):
    source: str | None  # relative to the cache's folder; None for a pipe
    stamp: list[int] | None  # of the source when it was read; None if that says nothing
    parsing: dict[str, Any]  # the options that shaped the records
    bits: int
    has_names: bool
    is_utf8: bool
    format: int = FORMAT_VERSION


def stamp_of(status: os.stat_result) -> list[int] | None:
    """Sum up a file so that any change to it changes the result."""
    # Where times are whole seconds, a file that has only just changed can change again unseen.
    if status.st_ctime_ns % SECOND == 0 and time.time_ns() - status.st_ctime_ns < 2 * SECOND:
        return None
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino]


class CacheReader:
    """A source for the pipeline. It holds the file open, so another run may replace it meanwhile."""

    may_wait = False

    def __init__(self, file: io.FileIO, name: str) -> None:
        self.name = name
        self._size = os.fstat(file.fileno()).st_size
        self._file = file
        try:
            self.rewind()
        except BaseException:
            file.close()
            raise

    def rewind(self) -> None:
        self._file.seek(0)
        start = self._file.read(len(SIGNATURE))
        if not SIGNATURE.startswith(start):
            raise NotACacheError("it does not begin as a vwlite cache does")
        self._blocks = BlockReader(self._file.readinto)
        try:
            self.header = CacheHeader(**self._blocks.header)
        except TypeError:
            raise DamagedFileError("another version of vwlite wrote it") from None
        if self.header.format != FORMAT_VERSION:
            raise DamagedFileError("another version of vwlite wrote it")
        source, _, parsing, bits, *_ = self.header
        if not (isinstance(source, str | None) and isinstance(parsing, dict) and isinstance(bits, int)):
            raise DamagedFileError("its header makes no sense")

    def fill(self, chunk: Buffer) -> bool:
        try:
            return self._blocks.fill(chunk)
        except OSError as error:
            raise DamagedFileError(describe(error)) from None

    def fraction_done(self) -> float:
        return self._file.tell() / self._size

    def close(self) -> None:
        self._file.close()


class CacheWriter:
    """A cache being written: for `path`, or with no path only for the later passes of this run."""

    def __init__(self, path: str | None, header: CacheHeader) -> None:
        self.name = path or "the temporary cache"
        self._output = OutputFile(path) if path else None
        self._file = io.FileIO(os.dup(self._output.file.fileno()), "r+") if self._output else scratch_file()
        try:
            self._blocks = BlockWriter(self._write, SIGNATURE, header._asdict())
        except BaseException:
            self.discard()
            raise

    def add(self, records: Buffer) -> None:
        self._blocks.add(records.view())

    def finish(self, is_whole: bool) -> CacheReader:
        """End the file and open it for reading. It takes its name only if it holds all of its source."""
        self._blocks.finish()
        if self._output and is_whole:
            self._output.commit()
        reader = CacheReader(io.FileIO(os.dup(self._file.fileno()), "r"), self.name)
        self.discard()
        return reader

    def discard(self) -> None:
        self._file.close()
        if self._output:
            self._output.discard()

    def _write(self, content: bytes | memoryview) -> None:
        with reporting(self.name):
            write_all(self._file, content)
