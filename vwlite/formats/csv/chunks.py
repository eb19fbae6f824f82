"""Chunks of CSV that any thread can parse, since each carries its file's header."""

from collections.abc import Callable

from vwlite.core.buffer import Buffer
from vwlite.formats.csv.parser import header_to_carry
from vwlite.formats.streams import DataStream
from vwlite.formats.text.chunks import TextChunks


class HeaderCarrier:
    """Is shown the chunks of one file or connection in order."""

    def __init__(self, separator: str) -> None:
        self._separator = separator
        self.line = b""  # empty until the header has been seen

    def pass_on(self, chunk: Buffer) -> None:
        if not self.line:
            self.line = header_to_carry(chunk, self._separator)
            return
        size = chunk.size
        chunk.extend(self.line)
        view = chunk.view()
        view[len(self.line) :] = view[:size]
        view[: len(self.line)] = self.line


class CsvChunks(TextChunks):
    def __init__(
        self,
        stream: DataStream,
        chunk_bytes: int,
        is_multiline: bool,
        find_end: Callable[[Buffer, int], int],
        carrier: HeaderCarrier,
    ) -> None:
        super().__init__(stream, chunk_bytes, is_multiline, find_end)
        self._carrier = carrier

    def fill(self, chunk: Buffer) -> bool:
        if not super().fill(chunk):
            return False
        self._carrier.pass_on(chunk)
        return True
