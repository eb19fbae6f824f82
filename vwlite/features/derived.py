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
from cython.cimports.vwlite.core.machine import OK, ByteMap, Fallible, Literal, u32, u64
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
                self.derive(group, source, target)
            derived_sections += (target.count > start) + (group.key == self.key)
            target.close_group(self.key, start)
            start = target.count
            target.copy(source, group.start, group.count)
            target.close_group(group.key, start)
            target.groups[target.group_count - 1].seed = group.seed
        self.batch.has_split_groups |= derived_sections > 1

    def derive(self, group: Group, source: FeatureList, target: FeatureList) -> Fallible:
        """Append the features that one section gives."""
        return OK

    def start_name(self, prefix: Literal, key: u32, separator: Literal, target: FeatureList) -> Fallible:
        target.text.text(prefix)
        if key != DEFAULT_GROUP:
            target.text.push(key)
            target.text.text(separator)


class Affixes(Derivation):
    hasher: NameHasher
    affixes: Buffer  # three bytes each: group, length, whether it is a prefix
    pieces: Buffer
    kinds: Buffer  # of each piece: twice its affix's length, plus 1 for a prefix

    def __init__(self, affixes: Sequence[Affix], hash_mode: str) -> None:
        Derivation.__init__(self, AFFIX_GROUP, [affix.group for affix in affixes])
        self.hasher = NameHasher(hash_mode, 0, 32)
        self.affixes, self.pieces, self.kinds = Buffer(), Buffer(), Buffer()
        for affix in reversed(affixes):
            self.affixes.extend(bytes(affix))

    def derive(self, group: Group, source: FeatureList, target: FeatureList) -> Fallible:
        most: u64 = cython.cast(u64, group.count) * (self.affixes.size // 3)
        target.reserve(most)
        indices, values = target.indices + target.count, target.values + target.count
        pieces = cython.cast(Spans, self.pieces.reserve(most * cython.sizeof(Span)))
        kinds = self.kinds.reserve(most)
        count: u64 = 0
        for feature in range(group.start, group.start + group.count):
            stem = source.names[feature].stem
            for i in range(self.affixes.size // 3):
                affix = self.affixes.data + 3 * i
                length: u32 = affix[1]
                length = min(length, stem.count)
                pieces[count] = Span(start=stem.start + (0 if affix[2] else stem.count - length), count=length)
                kinds[count] = 2 * affix[1] + affix[2]
                indices[count], values[count] = group.seed, source.values[feature]
                count += affix[0] == group.key and length > 0
        self.hasher.hash_words(source.text.data, pieces, indices, count)
        for i in range(count):
            indices[i] *= AFFIX_BASE + AFFIX_STEP * kinds[i]
        for i in range(count if target.is_named else 0):
            start = target.text.size
            self.start_name(b"affix^", group.key, b"", target)
            target.text.push(ord("+") if kinds[i] % 2 else ord("-"))
            target.text.whole(kinds[i] // 2)
            target.text.push(ord("="))
            target.quote(source, pieces[i])
            close_derived_name(target.count + i, start, target)
        target.count += count


class Spelling(Derivation):
    hasher: NameHasher
    symbol_of: ByteMap
    pattern: Buffer
    pieces: Buffer

    def __init__(self, groups: Iterable[int]) -> None:
        Derivation.__init__(self, SPELLING_GROUP, groups)
        self.hasher = NameHasher("strings", 0, 32)
        self.pattern, self.pieces = Buffer(), Buffer()
        for byte in range(256):
            self.symbol_of[byte] = ord("#")
        for members in (string.digits, string.ascii_lowercase, string.ascii_uppercase, "."):
            for member in members:
                self.symbol_of[ord(member)] = ord(members[0])

    def derive(self, group: Group, source: FeatureList, target: FeatureList) -> Fallible:
        # One pass over all of the section's text is quicker than one for each name.
        names = source.names + group.start
        origin = names[0].stem.start
        length: u64 = names[group.count - 1].stem.start + names[group.count - 1].stem.count - origin
        text, pattern = source.text.data + origin, self.pattern.reserve(length)
        for at in range(length):
            pattern[at] = self.symbol_of[text[at]]
        target.reserve(group.count)
        pieces = cython.cast(Spans, self.pieces.reserve(group.count * cython.sizeof(Span)))
        indices, values = target.indices + target.count, target.values + target.count
        for i in range(group.count):
            pieces[i] = Span(start=names[i].stem.start - origin, count=names[i].stem.count)
            indices[i], values[i] = group.seed, source.values[group.start + i]
        self.hasher.hash_words(pattern, pieces, indices, group.count)
        for i in range(group.count if target.is_named else 0):
            start = target.text.size
            self.start_name(b"spelling^", group.key, b"_", target)
            target.text.append(pattern + pieces[i].start, pieces[i].count)
            close_derived_name(target.count + i, start, target)
        target.count += group.count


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

    def derive(self, group: Group, source: FeatureList, target: FeatureList) -> Fallible:
        for feature in range(group.start, group.start + group.count):
            self.look_up(group, feature, source, target)

    def look_up(self, group: Group, feature: u32, source: FeatureList, target: FeatureList) -> Fallible:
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
                    close_derived_name(target.count - 1, start, target)
        return OK if self.following is None else self.following.look_up(group, feature, source, target)


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def close_derived_name(feature: u32, start: u32, target: FeatureList) -> Fallible:
    """A derived feature's stem follows the first caret."""
    target.close_name(feature, start)
    while target.text.data[start] != ord("^"):
        start += 1
    target.names[feature].stem = Span(start=start + 1, count=target.text.size - start - 1)
