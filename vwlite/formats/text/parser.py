"""Lines of VW text to a batch of hashed examples. docs/input.md gives the grammar."""

import cython
from cython.cimports.libc.math import isnan
from cython.cimports.libc.string import memchr
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.hashing import NameHasher
from cython.cimports.vwlite.core.layout import (
    BAD_SCALE,
    BLANK_LINE,
    COMMA_IN_NUMBER,
    CONSTANT_GROUP,
    CONSTANT_INDEX,
    DEFAULT_GROUP,
    EMPTY_LINE,
    NO_BAR,
    TEXT_TOUCHES_BAR,
    TOO_MANY_FEATURES,
    VALUE_IS_NAN,
    VALUE_IS_TEXT,
    VALUE_MISSING,
    VALUE_TOO_LARGE,
    Fault,
    Groups,
    Name,
    Rows,
    Span,
    Spans,
)
from cython.cimports.vwlite.core.machine import (
    OK,
    ByteMap,
    Bytes,
    Fallible,
    Floats,
    Uints,
    f32,
    is_too_large,
    load32,
    u32,
)
from cython.cimports.vwlite.formats.text.constants import THREE_BYTES
from cython.cimports.vwlite.formats.text.head import HeadReader
from cython.cimports.vwlite.formats.text.labels import LabelReader
from cython.cimports.vwlite.formats.text.marks import find_marks
from cython.cimports.vwlite.formats.text.naming import name_constant, name_in_full
from cython.cimports.vwlite.formats.text.numbers import has_grouped_digits, read_number, resembles_number
from cython.cimports.vwlite.formats.text.section import Section
from cython.cimports.vwlite.formats.text.values import read_values

from vwlite.options import limits

# Lines are taken about this many bytes at a time, so that their marks and words stay in cache.
SLICE = cython.declare(cython.const[u32], 32768)
BYTE_ORDER_MARK = cython.declare(cython.const[u32], 0xBFBBEF)
MOST_FEATURES = cython.declare(u32, limits.MOST_FEATURES)


class TextParser:
    """Walks from mark to mark: `mark` points at the position of the byte that ended the last token.

    A feature's index holds its namespace's hash at first, and `words` says where its name is, so
    that all the names of a slice can be hashed together.
    """

    hasher: NameHasher
    head: HeadReader
    keeps_names: cython.bint
    keeps_stems: cython.bint  # names without their namespaces, which can point into a copy of the text
    key_of_letter: ByteMap
    seed_of_letter: ByteMap
    last_row_of: ByteMap  # for each group, the number of the last row that had it
    mark_memory: Buffer
    word_memory: Buffer
    numbers: Buffer  # for each mark that is a colon, the number that follows it

    batch: Batch
    features: FeatureList
    text: Bytes
    mark: Uints
    words: Spans
    row: Rows
    section: Section

    def __init__(
        self, hasher: NameHasher, labels: LabelReader, keeps_names: cython.bint, keeps_stems: cython.bint = False
    ) -> None:
        self.hasher = hasher
        self.head = HeadReader(labels)
        self.keeps_names = keeps_names
        self.keeps_stems = keeps_stems and not keeps_names
        self.mark_memory = Buffer()
        self.word_memory = Buffer()
        self.numbers = Buffer()
        letter = self.word_memory.data
        for byte in range(256):
            # A namespace must not be taken for the constant, which --noconstant drops.
            self.key_of_letter[byte] = byte + 1 if byte == CONSTANT_GROUP else byte
            letter[0] = byte
            self.seed_of_letter[byte] = hasher.hash(letter, 1, hasher.seed)

    def read(self, chunk: Buffer, batch: Batch) -> None:
        """Fill a batch from whole lines."""
        if chunk.size and chunk.data[chunk.size - 1] not in b"\r\n":
            raise ValueError("a chunk must end with the end of a line")
        self.batch = batch
        self.features = batch.features
        self.text = chunk.data
        with cython.nogil:
            batch.clear(self.keeps_names or self.keeps_stems)
            self.features.text.append(chunk.data, chunk.size if self.keeps_stems else 0)
            for group in range(256):
                self.last_row_of[group] = 0
            start: u32 = 0
            while start < chunk.size:
                end: u32 = min(start + SLICE, chunk.size)
                while self.text[end - 1] not in b"\r\n":
                    end += 1
                end += end < chunk.size and is_crlf(self.text + end - 1)
                self.read_lines(start, end)
                start = end

    def read_lines(self, start: u32, end: u32) -> Fallible:
        find_marks(self.text, start, end, self.mark_memory)
        self.mark = cython.cast(Uints, self.mark_memory.data)
        # Each feature, group and constant has a mark of its own, so no more room is ever needed.
        most: u32 = self.mark_memory.size // cython.sizeof(u32) + 1
        self.features.reserve(most)
        self.features.reserve_groups(most)
        numbers = cython.cast(Floats, self.numbers.reserve(self.mark_memory.size))
        if not self.keeps_names and memchr(self.text + start, ord(":"), end - start):
            read_values(self.text, self.mark, most - 1, numbers)
        first = self.features.count
        words = cython.cast(Spans, self.word_memory.reserve(most * cython.sizeof(Span)))
        self.words = words - first
        while start < end:
            self.read_line(start)
            self.mark += self.mark[0] + 1 < end and is_crlf(self.text + self.mark[0])
            start = self.mark[0] + 1
            self.mark += 1
        for i in range(first, self.features.count if self.keeps_stems else 0):
            if self.words[i].count:
                self.features.names[i] = Name(whole=self.words[i], stem=self.words[i])
        self.hasher.hash_words(self.text, words, self.features.indices + first, self.features.count - first)

    def read_line(self, start: u32) -> Fallible:
        row = self.row = self.batch.add_row()
        if self.text[start] == 0xEF and load32(self.text + start) & THREE_BYTES == BYTE_ORDER_MARK:
            start += 3
        while self.text[self.mark[0]] not in b"|\r\n":
            self.mark += 1
        if self.text[self.mark[0]] != ord("|"):
            return self.read_barless(start, self.mark[0])
        self.head.read(self.text + start, self.mark[0] - start, row, self.batch)
        self.read_sections()
        if self.features.count == row.features.start:
            self.head.check_save_tag(row, self.batch)
        elif self.features.count - row.features.start > MOST_FEATURES:
            self.flag(TOO_MANY_FEATURES, start)
        self.add_hashed(CONSTANT_INDEX & self.hasher.mask, 1)
        if self.features.is_named:
            name_constant(self.features)
        self.features.close_group(CONSTANT_GROUP, self.features.count - 1)
        row.features.count = self.features.count - row.features.start
        row.groups.count = self.features.group_count - row.groups.start
        return OK

    def read_barless(self, start: u32, end: u32) -> Fallible:
        self.row.kind = EMPTY_LINE if start == end else BLANK_LINE
        for at in range(start, end):
            if self.text[at] > ord(" "):
                return self.flag(NO_BAR, start)
        return OK

    def read_sections(self) -> Fallible:
        """Read from the first bar to the end of the line."""
        section = cython.address(self.section)
        section.group = self.features.groups + self.features.group_count
        section.row_number = self.batch.count
        section.group.start = self.features.count
        while self.text[self.mark[0]] not in b"\r\n":
            if self.text[self.mark[0]] == ord("|"):
                self.read_namespace()
            elif section.scale == 0 or self.keeps_names or not self.read_plain_features():
                self.read_feature()
        self.features.group_count = self.close_section(self.features.count) - self.features.groups

    def open_section(self, name: Bytes, length: u32, first_feature: u32) -> u32:
        """End the section so far, begin that of a namespace, and give its hash."""
        group = self.close_section(first_feature)
        if length == 1:
            key, seed = self.key_of_letter[name[0]], self.seed_of_letter[name[0]]
        elif length:
            key, seed = self.key_of_letter[name[0]], self.hasher.hash(name, length, self.hasher.seed)
        else:
            key, seed = DEFAULT_GROUP, self.hasher.default_namespace
        group.key, group.start, group.seed = key, first_feature, seed
        self.section.scale, self.section.anonymous_count = 1, 0
        return seed

    def close_section(self, end: u32) -> Groups:
        """Keep the section's group unless it is empty, and point at the next."""
        group = self.section.group
        if end > group.start:
            group.count = end - group.start
            if self.last_row_of[group.key] == self.section.row_number:
                self.batch.has_split_groups = True
            self.last_row_of[group.key] = self.section.row_number
            self.section.group = group = group + 1
        return group

    def read_namespace(self) -> Fallible:
        start: u32 = self.mark[0] + 1
        end = self.end_of_name()
        self.open_section(self.text + start, end - start, self.features.count)
        self.section.name = Span(start=start, count=end - start)
        if self.text[end] == ord(":"):
            value: u32 = end + 1
            if self.end_of_value() == value:
                value = self.start_of_detached_value()
            is_number = read_number(self.text + value, self.mark[0] - value, cython.address(self.section.scale))
            if is_number and isnan(self.section.scale):
                self.flag(VALUE_IS_NAN, start)
                self.section.scale = 1
            elif not is_number or end == start or is_too_large(self.section.scale):
                self.flag(BAD_SCALE, start - 1)

    def read_plain_features(self) -> cython.bint:
        """Take `name`, `name:number` and `|namespace` while spaces part them, and say if that ends the line."""
        text, mark, words = self.text, self.mark, self.words
        indices, values = self.features.indices, self.features.values
        numbers, marks = cython.cast(Floats, self.numbers.data), cython.cast(Uints, self.mark_memory.data)
        seed, scale = self.section.group.seed, self.section.scale
        count: cython.size_t = self.features.count
        while True:
            start: u32 = mark[0] + 1
            end = mark[1]
            ending = text[end]
            if ending == ord("|") and end == start and text[mark[2]] == ord(" "):
                seed, scale = self.open_section(text + end + 1, mark[2] - end - 1, count), 1
                mark += 2
                continue
            words[count].start, words[count].count = start, end - start
            indices[count], values[count] = seed, scale
            if ending == ord(" "):
                count += end > start
                mark += 1
            elif ending == ord(":") and end > start and text[mark[2]] == ord(" "):
                values[count] = value = numbers[mark + 1 - marks] * scale
                if is_too_large(value):
                    break
                count += value != 0
                mark += 2
            else:
                break
        ends_line: cython.bint = ending in b"\r\n"
        self.mark = mark + ends_line
        self.features.count = count + (ends_line and end > start)
        return ends_line

    def read_feature(self) -> Fallible:
        name: u32 = self.mark[0] + 1
        end = self.end_of_name()
        if self.text[end] != ord(":"):
            return self.add(name, end, self.section.scale) if end > name else OK
        number: f32 = 0
        if read_number(self.text + end + 1, self.end_of_value() - end - 1, cython.address(number)):
            return self.add_valued(name, end, number)
        return self.read_unusual_value(name, end)

    def read_unusual_value(self, name: u32, colon: u32) -> Fallible:
        value = self.text + colon + 1
        length: u32 = self.mark[0] - colon - 1
        if length == 0:
            return self.read_detached_value(name, colon)
        if has_grouped_digits(value, length):
            return self.flag(COMMA_IN_NUMBER, name)
        if resembles_number(value, length):
            self.flag(VALUE_IS_TEXT, name)
        elif self.text[self.mark[0]] == ord("|"):
            self.flag(TEXT_TOUCHES_BAR, name)
        return self.add_chain(name, colon, colon + 1)

    def read_detached_value(self, name: u32, colon: u32) -> Fallible:
        """Read what follows `name:` and a space. A feature with its own number is not this one's value."""
        if self.text[self.mark[0]] in b"\r\n":
            self.flag(VALUE_MISSING, name)
            return self.add_valued(name, colon, 1)
        after_colon = self.mark
        value = self.start_of_detached_value()
        end = self.mark[0]
        number: f32 = 0
        if read_number(self.text + value, end - value, cython.address(number)):
            return self.add_valued(name, colon, number)
        self.flag(VALUE_MISSING, name)
        inner = self.mark[-1]
        has_own_value: cython.bint = inner >= value and self.text[inner] == ord(":")
        if has_own_value and read_number(self.text + inner + 1, end - inner - 1, cython.address(number)):
            self.mark = after_colon
            return OK
        return self.add_chain(name, colon, value) if end > value else OK

    def add_valued(self, name: u32, colon: u32, number: f32) -> Fallible:
        value = self.section.scale * number
        if is_too_large(value):
            self.flag(VALUE_IS_NAN if isnan(number) else VALUE_TOO_LARGE, name)
            value = 0
        if colon > name:
            return self.add(name, colon, value)
        self.section.anonymous_count += 1
        if value != 0:
            self.add_hashed(self.section.group.seed + self.section.anonymous_count - 1, value)
            self.name_newest(Span(start=name, count=0), Span(start=0, count=0))
        return OK

    def add_chain(self, name: u32, colon: u32, value: u32) -> Fallible:
        """Add `name:text`, whose value is 1 whatever the namespace's scale."""
        length: u32 = self.mark[0] - value
        seed = self.hasher.hash(self.text + name, colon - name, self.section.group.seed)
        self.add_hashed(self.hasher.hash(self.text + value, length, seed) & self.hasher.mask, 1)
        self.name_newest(Span(start=name, count=colon - name), Span(start=value, count=length))

    def add(self, name: u32, end: u32, value: f32) -> Fallible:
        if value == 0:
            return OK
        word = Span(start=name, count=end - name)
        if self.text[name] < ord(" ") or self.text[end - 1] < ord(" "):
            self.add_hashed(
                self.hasher.hash(self.text + name, word.count, self.section.group.seed) & self.hasher.mask, value
            )
        else:
            self.add_hashed(self.section.group.seed, value)
            self.words[self.features.count - 1] = word
        return self.name_newest(word, Span(start=0, count=0)) if self.features.is_named else OK

    def add_hashed(self, index: u32, value: f32) -> Fallible:
        count = self.features.count
        self.words[count].count = self.words[count].start = 0
        self.features.indices[count] = index
        self.features.values[count] = value
        self.features.count = count + 1

    def name_newest(self, stem: Span, value: Span) -> Fallible:
        if self.keeps_names:
            return name_in_full(self.features, self.text, self.section.name, stem, value)
        if self.keeps_stems:
            self.features.names[self.features.count - 1] = Name(whole=stem, stem=stem)
        return OK

    def end_of_name(self) -> u32:
        """Move on to the next mark, passing control characters, which are part of a name."""
        mark = self.mark + 1
        while self.text[mark[0]] not in b" \t:|\r\n":
            mark += 1
        self.mark = mark
        return mark[0]

    def end_of_value(self) -> u32:
        while self.text[self.end_of_name()] == ord(":"):
            pass
        return self.mark[0]

    def start_of_detached_value(self) -> u32:
        """Move on to the end of the section's next word, if there is one, and say where it starts."""
        start = self.mark[0]
        while start == self.mark[0] and self.text[start] in b" \t":
            start += 1
            self.end_of_value()
        return start

    def flag(self, fault: Fault, start: u32) -> Fallible:
        self.batch.flag(self.row, fault, self.text + start, self.mark[0] - start)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_crlf(text: Bytes) -> cython.bint:
    return text[0] == ord("\r") and text[1] == ord("\n")
