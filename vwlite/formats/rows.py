"""Rows from labels and features that a reader has picked out of its format."""

import cython
from cython.cimports.libc.math import isnan
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.hashing import NameHasher
from cython.cimports.vwlite.core.layout import (
    CONSTANT_GROUP,
    CONSTANT_INDEX,
    DEFAULT_GROUP,
    TOO_MANY_FEATURES,
    VALUE_IS_NAN,
    VALUE_TOO_LARGE,
    Fault,
    RowKind,
    Rows,
    Span,
)
from cython.cimports.vwlite.core.machine import Bytes, Fallible, f32, is_too_large, u32, u64
from cython.cimports.vwlite.formats.pieces import Namespace, Namespaces, Text
from cython.cimports.vwlite.formats.text.head import HeadReader
from cython.cimports.vwlite.formats.text.labels import LabelReader
from cython.cimports.vwlite.formats.text.naming import name_constant, name_in_full

from vwlite.options import limits

MOST_FEATURES = cython.declare(u32, limits.MOST_FEATURES)
FEATURES_RESERVED_AT_ONCE = cython.declare(cython.const[u32], 4096)


class RowBuilder:
    """Gives a batch what the text parser would. The caller says whether it has split groups."""

    hasher: NameHasher
    head: HeadReader
    keeps_names: cython.bint
    scratch: Buffer
    batch: Batch
    features: FeatureList
    row: Rows

    def __init__(self, hasher: NameHasher, labels: LabelReader, keeps_names: cython.bint) -> None:
        self.hasher = hasher
        self.head = HeadReader(labels)
        self.keeps_names = keeps_names
        self.scratch = Buffer()

    def attach(self, batch: Batch) -> cython.void:
        self.batch = batch
        self.features = batch.features
        batch.clear(self.keeps_names)

    def start(self, kind: RowKind) -> Fallible:
        self.row = self.batch.add_row()
        self.row.kind = kind

    def finish(self, line: Text) -> Fallible:
        """End an example. Other kinds of row need no ending."""
        row = self.row
        if self.features.count == row.features.start:
            self.head.check_save_tag(row, self.batch)
        elif self.features.count - row.features.start > MOST_FEATURES:
            self.flag(TOO_MANY_FEATURES, line)
        self.features.add(CONSTANT_INDEX & self.hasher.mask, 1)
        if self.keeps_names:
            name_constant(self.features)
        self.features.close_group(CONSTANT_GROUP, self.features.count - 1)
        row.features.count = self.features.count - row.features.start
        row.groups.count = self.features.group_count - row.groups.start

    def flag(self, fault: Fault, excerpt: Text) -> Fallible:
        self.batch.flag(self.row, fault, excerpt.start, excerpt.length)

    def set_label(self, label: Text) -> Fallible:
        """Read a label in the text format's syntax."""
        self.scratch.size = 0
        words = self.scratch.claim(label.length + 1)
        for i in range(label.length):
            words[i] = max(label.start[i], ord(" "))
        # Without a space after it, the last word would be a tag.
        words[label.length] = ord(" ")
        self.head.read_words(words, label.length + 1, self.row, self.batch)

    def set_tag(self, tag: Text) -> Fallible:
        self.batch.store(tag.start, tag.length, cython.address(self.row.tag))
        keep_on_one_line(self.batch.strings.data + self.row.tag.start, tag.length)

    def open_namespace(self, name: Text) -> Namespace:
        if not name.length:
            return Namespace(name=name, key=DEFAULT_GROUP, seed=self.hasher.default_namespace, has_features=False)
        # A namespace must not be taken for the constant, which --noconstant drops.
        key: u32 = name.start[0] + (name.start[0] == CONSTANT_GROUP)
        seed = self.hasher.hash(name.start, name.length, self.hasher.seed)
        return Namespace(name=name, key=key, seed=seed, has_features=False)

    def is_usable(self, value: f32, excerpt: Text) -> cython.bint:
        """Say whether a value makes a feature, and flag it if it is at fault."""
        if is_too_large(value):
            self.flag(VALUE_IS_NAN if isnan(value) else VALUE_TOO_LARGE, excerpt)
            return False
        return value != 0

    def add(self, space: Namespaces, index: u32, value: f32, stem: Text, detail: Text) -> Fallible:
        """Add the feature whose name is `space^stem^detail`."""
        count = self.features.count
        if count == self.features.capacity:
            self.features.reserve(FEATURES_RESERVED_AT_ONCE)
        self.features.indices[count], self.features.values[count] = index, value
        self.features.count = count + 1
        space.has_features = True
        last = self.features.groups + self.features.group_count - 1
        if self.features.group_count > self.row.groups.start and last.seed == space.seed and last.key == space.key:
            last.count += 1
        else:
            self.features.close_group(space.key, count)
            self.features.groups[self.features.group_count - 1].seed = space.seed
        if self.keeps_names:
            self.name_newest(space.name, stem, detail)

    def name_newest(self, space: Text, stem: Text, detail: Text) -> Fallible:
        self.scratch.size = 0
        self.scratch.append(space.start, space.length)
        self.scratch.append(stem.start, stem.length)
        self.scratch.append(detail.start, detail.length)
        keep_on_one_line(self.scratch.data, self.scratch.size)
        name_in_full(
            self.features,
            self.scratch.data,
            Span(start=0, count=space.length),
            Span(start=space.length, count=stem.length),
            Span(start=space.length + stem.length, count=detail.length),
        )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def keep_on_one_line(text: Bytes, length: u64) -> cython.void:
    """Turn line ends, which JSON can spell, into spaces, so that they cannot add rows to an output."""
    for i in range(length):
        if text[i] in b"\r\n":
            text[i] = ord(" ")
