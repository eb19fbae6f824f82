"""How a piece of delimited text uses quotes, and where its last whole row ends.

A CSV parser takes an unclosed quote for a cell that swallows the following rows. In a file that was written without
quoting, as many TSV files are, such a quote is just text. So the quotes of each piece are checked before it is parsed.
"""

import enum
import re
from typing import NamedTuple

import numpy as np

# Rows from a writer that quotes all text have quotes, whatever one damaged row suggests.
MOST_QUOTED_LINES_IN_PLAIN_TEXT = 0.5


class Quoting(enum.Enum):
    NONE = rb""
    DOUBLED = rb'"[^"]*+(?:""[^"]*+)*'
    BACKSLASH = rb'"[^"\\]*+(?:\\.[^"\\]*+)*'


class Scan(NamedTuple):
    quoting: Quoting
    rows_end: int
    bad_quote: int | None = None  # where a cell starts that is not closed as it should be
    may_close_later: bool = False


class QuoteScanner:
    """`is_padded` says that spaces follow separators, as in `a, "b, c"`."""

    def __init__(self, separator: str, is_padded: bool) -> None:
        self._separator = ord(separator)
        self._is_padded = is_padded
        # Text with commas cannot be written between commas unquoted.
        self._is_known_to_quote = separator == "," or is_padded
        edge = re.escape(separator).encode() + rb"\r\n"
        self._at_start, self._at_end = rb"(?<![^%b])" % edge, rb" *(?![^%b])" % edge
        self._simple_cell = rb'%b"[^"%b]*+(?:""[^"%b]*+)*"%b' % (self._at_start, edge, edge, self._at_end)

    def without_padding(self, text: bytes) -> bytes:
        if not self._is_padded:
            return text
        return re.sub(rb'%b *+(%b")?' % (self._at_start, Quoting.DOUBLED.value), rb"\1", text)

    def scan(self, text: bytes, width: int, is_last: bool) -> Scan:
        """Choose the reading under which the text is whole rows of `width` cells."""
        if b'"' not in text:
            return Scan(Quoting.NONE, len(text))
        scan = self._scan_as(Quoting.DOUBLED, text, is_last)
        if scan.bad_quote is not None and not scan.may_close_later and b'\\"' in text:
            escaped = self._scan_as(Quoting.BACKSLASH, text, is_last)
            scan = escaped if escaped.bad_quote is None else scan
        is_sound = scan.bad_quote is None
        if (is_sound and width == 1) or (self._is_known_to_quote and (is_sound or scan.may_close_later)):
            return scan
        rows = text[: scan.rows_end] if is_sound else text
        if is_sound and (scan.quoting is Quoting.BACKSLASH or self._has_escaped_quotes(rows)):
            self._is_known_to_quote = True
        elif not self._has_one_row_a_line(rows, width):
            self._is_known_to_quote |= is_sound
        elif self._has_stray_quotes(rows):
            return Scan(Quoting.NONE, len(rows))
        return scan

    def _scan_as(self, quoting: Quoting, text: bytes, is_last: bool) -> Scan:
        start = self._at_start + rb" *+" * self._is_padded
        quoted = rb'%b%b"%b|(?!%b)"' % (start, quoting.value, self._at_end, self._at_start)
        # Going from quote to quote is several times faster than from row to row.
        if not self._is_padded and _quotes_are_within(quoted, text):
            return Scan(quoting, len(text))
        unquoted = rb'[^"\r\n]++'
        if self._is_padded:
            unquoted = rb'(?!%b")(?:[^"\r\n%b]++|%b)' % (start, *[re.escape(bytes([self._separator]))] * 2)
        row = rb"(?>(?:%b|%b)*)" % (unquoted, quoted)
        rows_end = _match_end(rb"(?:%b[\r\n])*" % row, text, 0)
        stop = _match_end(row, text, rows_end)
        if stop == len(text):
            return Scan(quoting, stop)
        is_open = not is_last and _match_end(rb" *%b" % quoting.value, text, stop) == len(text)
        return Scan(quoting, rows_end) if is_open and rows_end else Scan(quoting, rows_end, stop, is_open)

    def _has_one_row_a_line(self, text: bytes, width: int) -> bool:
        data = np.frombuffer(text, np.uint8)
        ends = np.append(np.flatnonzero((data == ord("\n")) | (data == ord("\r"))), len(data))
        separators = np.diff(np.searchsorted(np.flatnonzero(data == self._separator), ends), prepend=0)
        is_empty = np.diff(ends, prepend=-1) == 1
        return bool(np.all((separators == width - 1) | is_empty))

    def _has_escaped_quotes(self, text: bytes) -> bool:
        """Say whether all quotes enclose cells or are doubled inside them, and some are."""
        cell = rb'%b%b"%b' % (self._at_start, Quoting.DOUBLED.value, self._at_end)
        return b'""' in text and _quotes_are_within(cell, text)

    def _has_stray_quotes(self, text: bytes) -> bool:
        """Say whether some quotes do not enclose a cell of one line, and most lines have none that do."""
        if _quotes_are_within(self._simple_cell, text):
            return False
        lines = [line for line in text.splitlines() if line]
        is_quoted = re.compile(self._simple_cell).search
        quoted = sum(1 for line in lines if b'"' in line and is_quoted(line))
        return quoted <= MOST_QUOTED_LINES_IN_PLAIN_TEXT * len(lines)


def _quotes_are_within(cell: bytes, text: bytes) -> bool:
    return _match_end(rb'(?:[^"]++|%b)*' % cell, text, 0) == len(text)


def _match_end(pattern: bytes, text: bytes, start: int) -> int:
    found = re.compile(pattern, re.DOTALL).match(text, start)
    return found.end() if found else start
