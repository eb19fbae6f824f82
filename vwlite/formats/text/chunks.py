"""Cut a stream of text into chunks of whole lines or, for multi-line examples, whole examples."""

import codecs
from collections.abc import Callable

from vwlite.core.buffer import Buffer
from vwlite.formats.streams import DataStream, UnreadableError
from vwlite.formats.text.marks import end_of_last_blank_line, end_of_last_line
from vwlite.options.limits import LONGEST_LINE

SAMPLE_BYTES = 8192
WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class TextChunks:
    """A source for the pipeline. On a pipe it hands over the lines that have arrived, however few."""

    def __init__(
        self,
        stream: DataStream,
        chunk_bytes: int,
        is_multiline: bool = False,
        end_of_last_example: Callable[[Buffer, int], int] = end_of_last_blank_line,
    ) -> None:
        self.may_wait = stream.may_wait
        self.is_utf8 = True
        self._stream = stream
        self._chunk_bytes = chunk_bytes
        self._is_multiline = is_multiline
        self._find_end = end_of_last_example if is_multiline else end_of_last_line
        self._unfinished = b""
        self._is_at_start = True
        self._ended_with_cr = False
        self._is_exhausted = False
        self._error: UnreadableError | None = None

    def fill(self, chunk: Buffer) -> bool:
        """Put the next lines into `chunk`, or return False if there are no more."""
        chunk.size = 0
        chunk.extend(self._unfinished)
        end = 0
        while not (self._is_exhausted or self._error):
            searched = end if self._is_multiline else chunk.size
            try:
                self._is_exhausted = not self._read_into(chunk)
            except UnreadableError as error:
                # The whole lines before the trouble go first, so that the message can name the last of them.
                self._error = error
                break
            end = self._find_end(chunk, searched) or end
            if end and (chunk.size >= self._chunk_bytes or not self._stream.has_more_waiting()):
                break
            if chunk.size - end > LONGEST_LINE:
                unit = "example, which no blank line ends," if self._is_multiline else "line"
                raise UnreadableError(f"the next {unit} is longer than the limit of {LONGEST_LINE >> 20} MiB")
        if self._error and not end:
            raise self._error
        if self._is_exhausted and chunk.size > end:
            chunk.extend(b"" if chunk.view()[-1] in b"\r\n" else b"\n")
            end = chunk.size
        self._unfinished = bytes(chunk.view()[end:])
        chunk.size = end
        return end > 0

    def fraction_done(self) -> float | None:
        return self._stream.fraction_done()

    def _read_into(self, chunk: Buffer) -> bool:
        start = chunk.size
        # A long line is read in ever larger steps, so that searching it again costs little.
        room = max(self._chunk_bytes - start, start // 2 + 1)
        if not chunk.read_from(self._stream.readinto, room):
            return False
        view = chunk.view()
        if self._is_at_start:
            self._inspect(bytes(view[:SAMPLE_BYTES]))
        # The LF of a CRLF can arrive after the line that its CR ended has been handed over.
        is_late_lf = self._ended_with_cr and start == 0 and view[0] == ord("\n")
        self._ended_with_cr = view[-1] == ord("\r")
        if is_late_lf:
            view[:-1] = view[1:]
            chunk.size -= 1
        return True

    def _inspect(self, sample: bytes) -> None:
        self._is_at_start = False
        for mark, encoding in WIDE_MARKS.items():
            if sample.startswith(mark):
                raise UnreadableError(f"the data is {encoding.upper()} text; pass --encoding {encoding}")
        if b"\0" in sample:
            line = sample.partition(b"\0")[0].count(b"\n") + 1
            raise UnreadableError(
                f"line {line} has a NUL byte, so this is binary data; if it is UTF-16, pass --encoding"
            )
        try:
            codecs.getincrementaldecoder("utf-8")().decode(sample)
        except UnicodeDecodeError:
            self.is_utf8 = False
