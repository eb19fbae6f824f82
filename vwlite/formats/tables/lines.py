"""A stream cut into pieces of whole lines, whichever of the three line ends it has."""

import codecs

from vwlite.errors import InputError
from vwlite.formats.streams import DataStream, UnreadableError
from vwlite.options.limits import LONGEST_LINE

PIECE_BYTES = 1 << 20


def count_line_ends(text: bytes) -> int:
    feeds = text.count(b"\n")
    return feeds + text.count(b"\r") - text.count(b"\r\n") if b"\r" in text else feeds


class Lines:
    """Look ahead with `peek`, and then `take` as much as turned out to be whole rows."""

    def __init__(self, stream: DataStream) -> None:
        self.stream = stream
        self.number = 1  # of the next line
        self._pending = b""
        self._has_ended = False

    def skip_byte_order_mark(self) -> None:
        if self.peek_bytes(PIECE_BYTES).startswith(codecs.BOM_UTF8):
            self.take_bytes(len(codecs.BOM_UTF8))

    def rewind(self) -> None:
        """Go back to the first line. A pipe cannot."""
        self.stream.rewind()
        self.number, self._pending, self._has_ended = 1, b"", False
        self.skip_byte_order_mark()

    def peek_bytes(self, size: int) -> bytes:
        """Give what is pending: at least this much, unless the stream ends."""
        if len(self._pending) < size and not self._has_ended:
            self._fill(size)
        return self._pending

    def peek(self, size: int = 0) -> bytes:
        """Give a piece of whole lines, of about `size` bytes if that is more than usual. It is empty at the end."""
        size = max(size, PIECE_BYTES)
        while True:
            pending = self.peek_bytes(size + 1)
            if self._has_ended and len(pending) <= size:
                return pending
            # A last `\r` may be half of a line end.
            if end := max(pending.rfind(b"\n", 0, size), pending.rfind(b"\r", 0, size - 1)) + 1:
                return pending[:end]
            size = self.more_than(size, "the line is")

    def more_than(self, size: int, subject: str) -> int:
        """Give the next size to try when a row does not fit in a piece."""
        if size >= LONGEST_LINE:
            raise self.error(f"{subject} longer than the limit of {LONGEST_LINE >> 20} MiB")
        return min(2 * max(size, PIECE_BYTES), LONGEST_LINE)

    def is_all(self, piece: bytes) -> bool:
        return self._has_ended and len(piece) == len(self._pending)

    def take_bytes(self, size: int) -> bytes:
        taken, self._pending = self._pending[:size], self._pending[size:]
        return taken

    def take(self, size: int) -> bytes:
        """Pass over some text, and give it."""
        try:
            codecs.utf_8_decode(memoryview(self._pending)[:size], None, True)
        except UnicodeDecodeError as error:
            advice = "name its encoding, as in --encoding cp1252 or --encoding utf-16"
            raise self.error(f"the text is not UTF-8; {advice}", error.start) from None
        taken = self.take_bytes(size)
        self.number += count_line_ends(taken)
        return taken

    def error(self, cause: str, offset: int = 0) -> InputError:
        """Describe a fault at this distance into what is pending."""
        return InputError(f"{self.stream.name}:{self.number + count_line_ends(self._pending[:offset])}: {cause}")

    def _fill(self, size: int) -> None:
        room = memoryview(bytearray(size - len(self._pending)))
        filled = 0
        try:
            while filled < len(room) and not self._has_ended:
                count = self.stream.readinto(room[filled:])
                self._has_ended = not count
                filled += count
        except UnreadableError as error:
            self._pending += room[:filled]
            raise self.error(str(error), len(self._pending)) from None
        self._pending += room[:filled]
