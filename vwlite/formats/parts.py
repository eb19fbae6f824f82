"""A stream over a URL, or over the whole lines in a range of a file's bytes."""

import io
import os
from typing import Any, BinaryIO, NamedTuple

from vwlite.errors import InputError
from vwlite.formats.blocks import checksum
from vwlite.formats.cache.files import stamp_of
from vwlite.formats.locations import file_system, is_url, reaching, shown
from vwlite.formats.streams import DataStream
from vwlite.options.limits import LONGEST_LINE

# What various file systems call the facts that change whenever the content does.
VERSION_FACTS = {"etag", "mtime", "lastmodified", "last-modified", "last_modified", "generation", "md5", "crc"}


class Span(NamedTuple):
    """Each end moves on to the next break between examples, so that neighbouring spans share no line."""

    start: int
    end: int
    is_multiline: bool = False
    is_json: bool = False

    def ends_example(self, line: bytes) -> bool:
        """Say so of a line of multi-line examples."""
        return line.isspace() or (self.is_json and b'"_multi"' in line)


class PartStream(DataStream):
    size: int | None  # of the whole file, if its server says

    def __init__(
        self, path: str, encoding: str | None = None, span: Span | None = None, assumed_stamp: list[int] | None = None
    ) -> None:
        """The `assumed_stamp` serves if the file system cannot tell one content of the file from another."""
        self._path, self._span, self._assumed_stamp = path, span, assumed_stamp
        super().__init__(path, encoding)
        self.name = shown(path)
        self.identity = part_digest(path, span)

    def rewind(self) -> None:
        # Not every server can seek.
        self.close()
        self._file = self._open(self._path)
        super().rewind()

    def stamp(self) -> list[int] | None:
        return self._stamp or self._assumed_stamp

    def fraction_done(self) -> float | None:
        return self._window.position / self._window.length if self._window.length else None

    def is_compressed(self) -> bool:
        with reaching(self._path):
            return self._decompressed() is not self._file

    def _open(self, path: str | None) -> io.BufferedReader:
        with reaching(self._path):
            file = self._open_url() if is_url(self._path) else self._open_file()
            try:
                self._window = _Window(file, *self._bounds(file))
            except BaseException:
                file.close()
                raise
        return io.BufferedReader(self._window)

    def _open_file(self) -> BinaryIO:
        file = open(self._path, "rb")  # noqa: SIM115 (closed with the stream)
        status = os.fstat(file.fileno())
        self.size, self._stamp = status.st_size, stamp_of(status)
        return file

    def _open_url(self) -> BinaryIO:
        # An archive closes its files once its file system is gone.
        self._system, path = file_system(self._path)
        facts = self._system.info(path)
        versions = sorted((name, str(value)) for name, value in facts.items() if name.lower() in VERSION_FACTS)
        self.size = facts["size"]
        self._stamp = [*checksum(repr((self.size, versions)).encode(), 0)] if versions else None
        # Not every web server gives ranges, and all of a file needs none.
        options = {"block_size": 0} if self._span is None and "http" in self._system.protocol else {}
        return io.BufferedReader(_Window(self._system.open(path, "rb", **options), 0, None))

    def _bounds(self, file: BinaryIO) -> tuple[int, int | None]:
        if self._span is None:
            return 0, self.size
        start, end = (self._next_break(file, position, self._span) for position in self._span[:2])
        file.seek(start)
        return start, end - start

    def _next_break(self, file: BinaryIO, position: int, span: Span) -> int:
        if position == 0:
            return 0
        file.seek(position - 1)
        line = file.readline(LONGEST_LINE)
        while span.is_multiline and line and file.tell() - position < LONGEST_LINE:
            if span.ends_example(line := file.readline(LONGEST_LINE)):
                break
        if file.tell() - position >= LONGEST_LINE - 1:
            raise InputError(
                f"{shown(self._path)} cannot be cut: no example ends in the {LONGEST_LINE >> 20} MiB "
                f"after byte {position:,}; pass --shards 1"
            )
        return file.tell()

    def _decompressed(self) -> io.BufferedIOBase:
        # Only plain files are cut, and a line may happen to start as a compressed file does.
        return self._file if self._span else super()._decompressed()


def part_digest(path: str, span: Span | None = None) -> str:
    """Tell a part from all others, without giving away any secret in its URL."""
    return checksum(os.fsencode(f"{path if is_url(path) else os.path.abspath(path)} {span and [*span]}"), 0)[:8].hex()


class _Window(io.RawIOBase):
    """Some of the bytes of a file, which stands at the first of them."""

    def __init__(self, file: BinaryIO, start: int, length: int | None) -> None:
        self._file, self._start = file, start
        self.length = length
        self.position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (self.position if whence == os.SEEK_CUR else 0)
        if position != self.position:
            self._file.seek(self._start + position)
        self.position = position
        return position

    def readinto(self, target: Any) -> int:
        wanted = len(target) if self.length is None else min(len(target), self.length - self.position)
        content = self._file.read(wanted) if wanted else b""
        if wanted and not content and self.length is not None:
            raise OSError("it has become shorter")
        target[: len(content)] = content
        self.position += len(content)
        return len(content)

    def close(self) -> None:
        self._file.close()
        super().close()
