"""Features made from the names of others: --affix, --spelling and --dictionary."""

from __future__ import annotations

import string
from collections.abc import Iterable, Sequence

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.hashing import NameHasher
from cython.cimports.vwlite.core.interning import StringIndex
from cython.cimports.vwlite.core.layout import (
    AFFIX_GROUP,
    DEFAULT_GROUP,
    DICTIONARY_GROUP,
    EXAMPLE,
    SPELLING_GROUP,
    Group,
    Rows,
    Span,
    Spans,
)
from cython.cimports.vwlite.core.machine import OK, ByteMap, Fallible, Literal, u32
from cython.cimports.vwlite.features.transform import Transform

from vwlite.options.syntax import Affix

AFFIX_BASE = cython.declare(cython.const[u32], 13903957)
AFFIX_STEP = cython.declare(cython.const[u32], 27942141)


class Derivation(Transform):
    """Puts before each section that it applies to a section of derived features.

    It needs names, and sections that are not merged yet, since each has its own seed.
    """

    key: u32
    applies_to: ByteMap

    def __init__(self, key: u32, groups: Iterable[int]) -> None:
        self.key = key
        for group in groups:
            self.applies_to[group] = True

    def apply(self, batch: Batch) -> None:
        if not batch.features.is_named:
            raise ValueError("derived features need names")
        Transform.apply(self, batch)

    def rewrite_row(self, row: Rows, source: FeatureList, target: FeatureList) -> Fallible:
        derived_sections: u32 = 0
        for i in range(row.groups.count):
            group = source.groups[row.groups.start + i]
            start = target.count
            if self.applies_to[group.key]:
                for feature in range(group.start, group.start + group.count):
                    self.derive(group, feature, source, target)
            derived_sections += (target.count > start) + (group.key == self.key)
            target.close_group(self.key, start)
            start = target.count
            target.copy(source, group.start, group.count)
            target.close_group(group.key, start)
            target.groups[target.group_count - 1].seed = group.seed
        self.batch.has_split_groups |= derived_sections > 1

    def derive(self, group: Group, feature: u32, source: FeatureList, target: FeatureList) -> Fallible:
        return OK

    def start_name(self, prefix: Literal, key: u32, separator: Literal, target: FeatureList) -> Fallible:
        target.text.text(prefix)
        if key != DEFAULT_GROUP:
            target.text.push(key)
            target.text.text(separator)


class Affixes(Derivation):
    hasher: NameHasher
    affixes: Buffer  # three bytes each: group, length, whether it is a prefix

    def __init__(self, affixes: Sequence[Affix], hasher: NameHasher) -> None:
        Derivation.__init__(self, AFFIX_GROUP, [affix.group for affix in affixes])
        self.hasher = hasher
        self.affixes = Buffer()
        for affix in reversed(affixes):
            self.affixes.extend(bytes(affix))

    def derive(self, group: Group, feature: u32, source: FeatureList, target: FeatureList) -> Fallible:
        stem = source.names[feature].stem
        for i in range(self.affixes.size // 3):
            affix = self.affixes.data + 3 * i
            if affix[0] != group.key or stem.count == 0:
                continue
            length: u32 = affix[1]
            is_prefix: u32 = affix[2]
            count = min(length, stem.count)
            piece = Span(start=stem.start + (0 if is_prefix else stem.count - count), count=count)
            index = self.hasher.hash(source.text.data + piece.start, count, group.seed)
            target.add(index * (AFFIX_BASE + AFFIX_STEP * (2 * length + is_prefix)), source.values[feature])
            if target.is_named:
                start = target.text.size
                self.start_name(b"affix^", group.key, b"", target)
                target.text.push(ord("+") if is_prefix else ord("-"))
                target.text.whole(length)
                target.text.push(ord("="))
                target.quote(source, piece)
                close_derived_name(start, target)


class Spelling(Derivation):
    hasher: NameHasher
    symbol_of: ByteMap
    pattern: Buffer

    def __init__(self, groups: Iterable[int]) -> None:
        Derivation.__init__(self, SPELLING_GROUP, groups)
        self.hasher = NameHasher("strings", 0, 32)
        self.pattern = Buffer()
        for byte in range(256):
            self.symbol_of[byte] = ord("#")
        for members in (string.digits, string.ascii_lowercase, string.ascii_uppercase, "."):
            for member in members:
                self.symbol_of[ord(member)] = ord(members[0])

    def derive(self, group: Group, feature: u32, source: FeatureList, target: FeatureList) -> Fallible:
        stem = source.names[feature].stem
        pattern = self.pattern.reserve(stem.count)
        for i in range(stem.count):
            pattern[i] = self.symbol_of[source.text.data[stem.start + i]]
        target.add(self.hasher.hash(pattern, stem.count, group.seed), source.values[feature])
        if target.is_named:
            start = target.text.size
            self.start_name(b"spelling^", group.key, b"_", target)
            target.text.append(pattern, stem.count)
            close_derived_name(start, target)


class Dictionary:
    """Words of one group, and the features that each brings. Threads can share it."""

    group: u32
    words: StringIndex
    spans: Buffer
    features: FeatureList

    def __init__(self, group: u32, words: Sequence[bytes], entries: Batch) -> None:
        """Take each word's features from the row at its position, less the constant."""
        if len(words) != entries.count:
            raise ValueError("every word needs a row")
        self.group = group
        self.words = StringIndex()
        self.spans = Buffer()
        self.features = entries.features
        for i in range(entries.count):
            span = entries.rows[i].features
            known = len(self.words)
            if entries.rows[i].kind == EXAMPLE and span.count > 1 and self.words.add(words[i]) == known:
                span.count -= 1
                cython.cast(Spans, self.spans.claim(cython.sizeof(Span)))[0] = span


class Lookup(Derivation):
    """Looks each name up in one dictionary, and then in those that follow."""

    dictionary: Dictionary
    following: Lookup | None

    def __init__(self, dictionaries: Sequence[Dictionary]) -> None:
        groups = [cython.cast(Dictionary, each).group for each in dictionaries]
        Derivation.__init__(self, DICTIONARY_GROUP, groups)
        self.dictionary = dictionaries[0]
        self.following = Lookup(dictionaries[1:]) if len(dictionaries) > 1 else None

    def derive(self, group: Group, feature: u32, source: FeatureList, target: FeatureList) -> Fallible:
        stem = source.names[feature].stem
        position = self.dictionary.words.find(source.text.data + stem.start, stem.count)
        if position >= 0 and group.key == self.dictionary.group:
            span = cython.cast(Spans, self.dictionary.spans.data)[position]
            for i in range(span.start, span.start + span.count):
                target.add(self.dictionary.features.indices[i], self.dictionary.features.values[i])
                if target.is_named:
                    start = target.text.size
                    target.text.text(b"dictionary^")
                    target.text.push(group.key)
                    target.text.push(ord("_"))
                    target.quote(source, stem)
                    target.text.push(ord("="))
                    target.text.whole(self.dictionary.features.indices[i])
                    close_derived_name(start, target)
        return OK if self.following is None else self.following.derive(group, feature, source, target)


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def close_derived_name(start: u32, target: FeatureList) -> Fallible:
    """Name the newest feature. Its stem follows the first caret."""
    target.close_name(target.count - 1, start)
    while target.text.data[start] != ord("^"):
        start += 1
    target.names[target.count - 1].stem = Span(start=start + 1, count=target.text.size - start - 1)
