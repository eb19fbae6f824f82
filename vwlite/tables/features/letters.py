"""Text as the features see it: in lower case, with single spaces, and cut into words."""

import unicodedata

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.interning import NumberIndex
from cython.cimports.vwlite.core.layout import Span, Spans
from cython.cimports.vwlite.core.machine import Bytes, Fallible, Uints, load64, store64, u32, u64
from cython.cimports.vwlite.tables.features.kinds import ALONE, DIGIT, JOINER, LETTER, PUNCTUATION, SPACE, SUFFIX

ASCII = cython.declare(cython.const[u32], 128)
# An entry is a character's lower case in UTF-8, then the length of that in a byte, and its kind in the next.
LENGTH_SHIFT = cython.declare(cython.const[u32], 32)
KIND_SHIFT = cython.declare(cython.const[u32], 40)
# A stray byte becomes the replacement character, which takes three.
MOST_GROWTH = cython.declare(cython.const[u64], 3)
# The quotes and dashes that word processors put in.
PLAIN_MARKS = dict(zip("\u2018\u2019\u201c\u201d\u2010\u2011\u2013\u2014", "''\"\"----", strict=True))


def kind_of(character: str) -> int:
    category = unicodedata.category(character)
    if character.isspace() or category == "Cc":
        return SPACE
    # Chinese and Japanese have no spaces, so their words are found as runs of single signs. Emoji stand alone too.
    is_wide = category in {"Lo", "So"} and unicodedata.east_asian_width(character) == "W"
    if character == "|" or (is_wide and "HANGUL" not in unicodedata.name(character, "")):
        return ALONE
    if category[0] in "LMN" or character == "_":
        return DIGIT if category == "Nd" else LETTER
    return SUFFIX if character in "#+" else JOINER if character in ":." else PUNCTUATION


def describe_character(sequence: int) -> int:
    """Make the entry of a character, whose bytes are given as one little-endian number."""
    character = sequence.to_bytes(4, "little").decode(errors="replace")[0]
    kind = kind_of(character)
    lower = b" " if kind == SPACE else PLAIN_MARKS.get(character, character).lower()[0].encode()
    return int.from_bytes(lower + bytes(4 - len(lower)) + bytes([len(lower), kind]), "little")


class Letters:
    """The characters and words of one row, as places in a text that the caller owns.

    Every cell stands between spaces. `starts` has one more entry than there are characters.
    """

    count: u32
    starts: Uints
    kinds: Bytes
    start_memory: Buffer
    kind_memory: Buffer
    entries: Buffer  # of the characters met so far
    word_memory: Buffer
    known: NumberIndex

    def __init__(self) -> None:
        self.start_memory, self.kind_memory, self.word_memory = Buffer(), Buffer(), Buffer()
        self.entries, self.known = Buffer(), NumberIndex()
        for code in range(ASCII):
            self.known.intern(code)
            store64(self.entries.claim(8), describe_character(code))

    def clear(self) -> cython.void:
        self.count = self.word_memory.size = 0

    def add(self, cell: Bytes, length: u32, text: Buffer) -> Fallible:
        """Append a cell to the text, and list its characters and words."""
        first = count = self.count
        room: u64 = cython.cast(u64, count) + length + 3
        starts = self.starts = cython.cast(Uints, self.start_memory.reserve(room * cython.sizeof(u32)))
        kinds = self.kinds = self.kind_memory.reserve(room)
        text.reserve(MOST_GROWTH * length + 2)
        target, end = text.data, text.size
        target[end], starts[count], kinds[count] = ord(" "), end, SPACE
        end += 1
        count += 1
        at: u32 = 0
        while at <= length:
            sequence: u32 = cell[at] if at < length else ord(" ")
            size: u32 = 1 if sequence < ASCII else min(bytes_in_character(sequence), length - at)
            if size > 1:
                memcpy(cython.address(sequence), cell + at, size)
            at += size
            entry = self.entry_of(sequence)
            kinds[count] = entry >> KIND_SHIFT
            if kinds[count] != SPACE or kinds[count - 1] != SPACE:
                store64(target + end, entry)
                starts[count] = end
                end += entry >> LENGTH_SHIFT & 0xFF
                count += 1
        starts[count] = text.size = end
        self.count = count
        self.find_words(first)

    def entry_of(self, sequence: u32) -> u64:
        position: u64 = sequence if sequence < ASCII else self.known.intern(sequence)
        if 8 * position == self.entries.size:
            with cython.gil:
                store64(self.entries.claim(8), describe_character(sequence))
        return load64(self.entries.data + 8 * position)

    def find_words(self, first: u32) -> Fallible:
        kinds, at = self.kinds, first
        while at < self.count:
            start = at
            at += 1
            if kinds[start] in (LETTER, DIGIT):
                while carries_on_word(kinds + at):
                    at += 1
            elif kinds[start] != ALONE:
                continue
            word = cython.cast(Spans, self.word_memory.claim(cython.sizeof(Span)))
            word[0] = Span(start=self.starts[start], count=self.starts[at] - self.starts[start])

    def words(self) -> Spans:
        return cython.cast(Spans, self.word_memory.data)

    def word_count(self) -> u32:
        return self.word_memory.size // cython.sizeof(Span)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def bytes_in_character(first_byte: u32) -> u32:
    return 2 if first_byte < 0xE0 else 3 if first_byte < 0xF0 else 4


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def carries_on_word(kind: Bytes) -> cython.bint:
    return kind[0] in (LETTER, DIGIT, SUFFIX) or (kind[0] == JOINER and kind[-1] == DIGIT and kind[1] == DIGIT)
