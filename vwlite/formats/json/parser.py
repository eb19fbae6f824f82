"""Lines of JSON to a batch of hashed examples. docs/formats.md gives the meaning of each form."""

import cython
from cython.cimports.libc.string import memchr, memcpy
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.hashing import NameHasher
from cython.cimports.vwlite.core.layout import (
    BAD_JSON_VALUE,
    BLANK_LINE,
    EMPTY_LINE,
    EXAMPLE,
    NOT_JSON,
    UNSUPPORTED_KEY,
    Group,
    Groups,
    Span,
    Spans,
)
from cython.cimports.vwlite.core.machine import OK, ByteMap, Bytes, Fallible, Uints, f32, u32, u64
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.formats.json.document import DocumentReader
from cython.cimports.vwlite.formats.json.labels import JsonHead
from cython.cimports.vwlite.formats.json.yyjson import (
    Value,
    is_array,
    is_null,
    is_number,
    is_object,
    is_string,
    is_true,
    items_of,
    members_of,
    next_item,
    next_key,
    number_of,
    text_of,
    value_at,
)
from cython.cimports.vwlite.formats.lines import Lines, is_blank
from cython.cimports.vwlite.formats.pieces import Namespace, Namespaces, Text, begins_with, is_word, no_text, text_in
from cython.cimports.vwlite.formats.rows import RowBuilder
from cython.cimports.vwlite.formats.text.labels import LabelReader
from cython.cimports.vwlite.formats.text.marks import find_marks

DEEPEST_NESTING = cython.declare(cython.const[u32], 100)

# A table, since comparing would branch on whether each byte is a digit or a letter.
is_separator = cython.declare(ByteMap)
for separator in map(ord, " \t|:"):
    is_separator[separator] = True


class JsonParser:
    hasher: NameHasher
    chains: cython.bint
    is_multiline: cython.bint
    default_seed: u32
    lines: Lines
    document: DocumentReader
    rows: RowBuilder
    head: JsonHead
    words: Printer
    marks: Buffer
    scratch: Buffer
    candidates: Value  # the array at `_multi`
    takes_candidates: cython.bint
    closed_keys: ByteMap  # the example's groups, in the order in which a namespace of each first closed
    is_closed: ByteMap
    closed_count: u32

    def __init__(
        self, hasher: NameHasher, labels: LabelReader, keeps_names: bool, chains: bool, is_multiline: bool
    ) -> None:
        self.hasher = hasher
        self.chains = chains
        self.is_multiline = is_multiline
        self.lines = Lines()
        self.document = DocumentReader()
        self.rows = RowBuilder(hasher, labels, keeps_names)
        self.head = JsonHead(self.rows, labels)
        self.words = Printer()
        self.marks = Buffer()
        self.scratch = Buffer()
        # Unlike text, VW's JSON hashes the default namespace by the name of one space.
        self.words.push(ord(" "))
        self.default_seed = hasher.hash(self.words.data, 1, hasher.seed)

    def read(self, chunk: Buffer, batch: Batch) -> None:
        """Fill a batch from whole lines."""
        self.rows.attach(batch)
        batch.has_split_groups = True
        with cython.nogil:
            self.lines.find(chunk, 0)
            for i in range(self.lines.count):
                self.read_line(self.lines.items[i])

    def end_of_last_example(self, chunk: Buffer, start: u64) -> int:
        """Say where the last whole multi-line example ends, if that is after `start`, or else give 0."""
        self.lines.find(chunk, start)
        for i in range(self.lines.count, 0, -1):
            if is_blank(self.lines.items[i - 1]) or names_candidates(self.lines.items[i - 1]):
                return self.lines.end_of(i - 1, chunk)
        return 0

    def read_line(self, line: Text) -> Fallible:
        if is_blank(line):
            return self.rows.start(BLANK_LINE if line.length else EMPTY_LINE)
        if self.is_multiline and names_candidates(line):
            return self.read_whole_example(line)
        self.rows.start(EXAMPLE)
        return self.read_root(line)

    def read_whole_example(self, line: Text) -> Fallible:
        """Read a line with `_multi` as a shared row and one for each candidate, between blank rows."""
        first = self.rows.batch.count
        self.rows.start(BLANK_LINE)
        self.rows.start(EXAMPLE)
        self.candidates, self.takes_candidates = cython.NULL, True
        self.read_root(line)
        self.takes_candidates = False
        if self.candidates and not self.rows.row.classes.count:
            self.words.size = 0
            self.words.text(b"shared")
            self.rows.set_label(text_in(self.words))
        items = items_of(self.candidates)
        while candidate := next_item(cython.address(items)):
            self.rows.start(EXAMPLE)
            self.read_example(candidate, line)
        self.rows.start(BLANK_LINE)
        for i in range(first + 1, self.rows.batch.count):
            self.rows.batch.rows[i].continues_line = True

    def read_root(self, line: Text) -> Fallible:
        self.document.read(line)
        if not self.document.root:
            return self.rows.flag(NOT_JSON, text_in(self.document.problem))
        return self.read_example(self.document.root, line)

    def read_example(self, example: Value, line: Text) -> Fallible:
        space = self.rows.open_namespace(no_text())
        space.seed = self.default_seed
        self.read_object(example, space, 0)
        self.order_sections()
        self.head.finish()
        self.rows.finish(line)

    def read_object(self, value: Value, space: Namespace, depth: u32) -> Fallible:
        if depth > DEEPEST_NESTING:
            return self.rows.flag(BAD_JSON_VALUE, space.name)
        members = members_of(value)
        while name := next_key(cython.address(members)):
            key, member = text_of(name), value_at(name)
            if key.start[0] == ord("_"):
                self.read_special(key, member, cython.address(space))
            elif is_number(member):
                if self.rows.is_usable(number_of(member), key):
                    self.add(key, number_of(member), cython.address(space))
            elif is_string(member):
                self.add_string(key, text_of(member), cython.address(space))
            elif is_object(member):
                self.read_object(member, self.rows.open_namespace(key), depth + 1)
            elif is_array(member):
                self.read_array(member, self.rows.open_namespace(key), depth + 1)
            elif is_true(member):
                self.add(key, 1, cython.address(space))
        self.close(cython.address(space))
        return OK

    def read_array(self, value: Value, space: Namespace, depth: u32) -> Fallible:
        empty = space
        position: u32 = 0
        items = items_of(value)
        while item := next_item(cython.address(items)):
            if is_number(item):
                if self.rows.is_usable(number_of(item), space.name):
                    self.add_item(position, number_of(item), cython.address(space))
                position += 1
            elif is_object(item):
                self.read_object(item, empty, depth)
            elif not is_null(item):
                self.rows.flag(BAD_JSON_VALUE, space.name)
        self.close(cython.address(space))

    def read_special(self, key: Text, value: Value, space: Namespaces) -> Fallible:
        """Read a key that starts with `_`. Those that mean nothing here are for the user's own notes."""
        if is_null(value):
            return OK
        if begins_with(key, b"_label"):
            self.head.take_label(key, value)
        elif is_word(key, b"_tag"):
            self.head.take_tag(key, value)
        elif is_word(key, b"_text") and is_string(value):
            self.add_words(text_of(value), space)
        elif is_word(key, b"_text"):
            self.rows.flag(BAD_JSON_VALUE, key)
        elif is_word(key, b"_multi") and self.takes_candidates and not self.candidates:
            if not is_list_of_objects(value):
                return self.rows.flag(BAD_JSON_VALUE, key)
            self.candidates = value
        elif is_word(key, b"_multi") or is_word(key, b"_slots"):
            self.rows.flag(UNSUPPORTED_KEY, key)
        return OK

    def add_string(self, key: Text, string: Text, space: Namespaces) -> Fallible:
        replace_separators(string)
        if self.chains:
            seed = self.hasher.hash(key.start, key.length, space.seed)
            index = self.hasher.hash(string.start, string.length, seed) & self.hasher.mask
            return self.rows.add(space, index, 1, key, string)
        self.words.size = 0
        self.words.append(key.start, key.length)
        self.words.append(string.start, string.length)
        return self.add(text_in(self.words), 1, space)

    def add_words(self, text: Text, space: Namespaces) -> Fallible:
        """Add each word with its namespace's hash, and then hash them all together, as the text parser does."""
        # The NUL that follows the string is the last mark.
        find_marks(text.start, 0, text.length + 1, self.marks)
        marks = cython.cast(Uints, self.marks.data)
        mark_count: u64 = self.marks.size // cython.sizeof(u32)
        words = cython.cast(Spans, self.scratch.reserve(mark_count * cython.sizeof(Span)))
        count: u32 = 0
        start: u32 = 0
        for i in range(mark_count):
            if text.start[marks[i]] in b"|:":
                text.start[marks[i]] = ord("_")
            elif text.start[marks[i]] in b" \t" or marks[i] == text.length:
                word = Text(start=text.start + start, length=marks[i] - start)
                words[count] = Span(start=start, count=word.length)
                if word.length and min(word.start[0], word.start[word.length - 1]) < ord(" "):
                    words[count].count = 0
                    self.add(word, 1, space)
                elif word.length:
                    self.rows.add(space, space.seed, 1, word, no_text())
                count += word.length > 0
                start = marks[i] + 1
        self.hasher.hash_words(text.start, words, self.rows.features.indices + self.rows.features.count - count, count)

    def add(self, name: Text, value: f32, space: Namespaces) -> Fallible:
        index = self.hasher.hash(name.start, name.length, space.seed) & self.hasher.mask
        self.rows.add(space, index, value, name, no_text())

    def add_item(self, position: u32, value: f32, space: Namespaces) -> Fallible:
        self.words.size = 0
        if self.rows.keeps_names:
            self.words.push(ord("["))
            self.words.whole(position)
            self.words.push(ord("]"))
        self.rows.add(space, space.seed + position, value, text_in(self.words), no_text())
        if self.rows.keeps_names:
            # A position is no word for --affix or --spelling to work on.
            self.rows.features.names[self.rows.features.count - 1].stem.count = 0

    def close(self, space: Namespaces) -> cython.void:
        if space.has_features and not self.is_closed[space.key]:
            self.is_closed[space.key] = True
            self.closed_keys[self.closed_count] = space.key
            self.closed_count += 1

    def order_sections(self) -> Fallible:
        """Order groups as they closed, and each one's sections as they were written. Merging moves the features."""
        target = self.rows.features.groups + self.rows.row.groups.start
        count: u64 = self.rows.features.group_count - self.rows.row.groups.start
        written = cython.cast(Groups, self.scratch.reserve(count * cython.sizeof(Group)))
        memcpy(written, target, count * cython.sizeof(Group))
        for rank in range(self.closed_count):
            self.is_closed[self.closed_keys[rank]] = False
            for i in range(count):
                if written[i].key == self.closed_keys[rank]:
                    target[0] = written[i]
                    target += 1
        self.closed_count = 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def replace_separators(text: Text) -> cython.void:
    """Make a string into a name that the text format could hold."""
    for i in range(text.length):
        if is_separator[text.start[i]]:
            text.start[i] = ord("_")


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def is_list_of_objects(value: Value) -> cython.bint:
    items = items_of(value)
    while item := next_item(cython.address(items)):
        if not is_object(item):
            return False
    return is_array(value)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def names_candidates(line: Text) -> cython.bint:
    """Look for `"_multi"` without parsing, so that a damaged line too is known to be an example of its own."""
    end = line.start + line.length
    at = line.start
    while at := cython.cast(Bytes, memchr(at, ord('"'), end - at)):
        if begins_with(Text(start=at, length=end - at), b'"_multi"'):
            return True
        at += 1
    return False
