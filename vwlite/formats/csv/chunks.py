"""Chunks of CSV that any thread can parse, since each carries its file's header."""

from collections.abc import Callable

from vwlite.core.buffer import Buffer
from vwlite.formats.csv.parser import CsvParser
from vwlite.formats.streams import DataStream
from vwlite.formats.text.chunks import TextChunks


class HeaderCarrier:
    """Is shown the chunks of one file or connection in order."""

    def __init__(self, find_header: Callable[[Buffer], bytes]) -> None:
        self._find_header = find_header
        self._header = b""

    def pass_on(self, chunk: Buffer) -> None:
        if not self._header:
            self._header = self._find_header(chunk)
            return
        size = chunk.size
        chunk.extend(self._header)
        view = chunk.view()
        view[len(self._header) :] = view[:size]
        view[: len(self._header)] = self._header


class CsvChunks(TextChunks):
    def __init__(self, stream: DataStream, chunk_bytes: int, is_multiline: bool, parser: CsvParser) -> None:
        super().__init__(stream, chunk_bytes, is_multiline, parser.end_of_last_example)
        self._carrier = HeaderCarrier(parser.header_to_carry)

    def fill(self, chunk: Buffer) -> bool:
        if not super().fill(chunk):
            return False
        self._carrier.pass_on(chunk)
        return True
