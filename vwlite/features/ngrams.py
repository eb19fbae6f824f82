"""--ngram and --skips."""

from array import array
from collections.abc import Iterator, Sequence

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import CONSTANT_GROUP, TOO_MANY_FEATURES, Group, Rows, Span, SpanPerGroup
from cython.cimports.vwlite.core.machine import OK, Fallible, Uints, u32, u64
from cython.cimports.vwlite.features.transform import Transform

from vwlite.options import limits

MULTIPLIER = cython.declare(cython.const[u32], 27942141)
MOST_FEATURES = cython.declare(u64, limits.MOST_FEATURES)


def distances(members: int, skips: int, last: int = 0) -> Iterator[tuple[int, ...]]:
    """Yield how far each of an n-gram's later members can lie from its first, in VW's order."""
    if members == 0:
        yield ()
        return
    for gap in range(skips + 1):
        for rest in distances(members - 1, skips - gap, last + 1 + gap):
            yield (last + 1 + gap, *rest)


class Ngrams(Transform):
    """Appends to each group its n-grams, pattern by pattern.

    A pattern is the number of members after the first, then the distance of each from the first.
    """

    patterns_of: SpanPerGroup
    patterns: Buffer
    row_start: u32

    def __init__(self, lengths: Sequence[int], skips: Sequence[int]) -> None:
        numbers = array("I")
        spans = {}
        for longest, most_skips in set(zip(lengths, skips, strict=True)):
            start = len(numbers)
            for members in range(1, longest):
                for pattern in distances(members, most_skips):
                    numbers.extend((members, *pattern))
            spans[longest, most_skips] = (start, len(numbers) - start)
        for key in range(256):
            first, count = (0, 0) if key == CONSTANT_GROUP else spans[lengths[key], skips[key]]
            self.patterns_of[key] = Span(start=first, count=count)
        self.patterns = Buffer()
        self.patterns.extend(numbers.tobytes())

    def rewrite_row(self, row: Rows, source: FeatureList, target: FeatureList) -> Fallible:
        self.row_start = target.count
        Transform.rewrite_row(self, row, source, target)

    def rewrite_group(self, row: Rows, group: Group, source: FeatureList, target: FeatureList) -> Fallible:
        target.copy(source, group.start, group.count)
        pattern = cython.cast(Uints, self.patterns.data) + self.patterns_of[group.key].start
        end = pattern + self.patterns_of[group.key].count
        while pattern < end:
            reach = pattern[pattern[0]]
            if reach < group.count:
                if cython.cast(u64, target.count - self.row_start) + group.count - reach > MOST_FEATURES:
                    return self.batch.flag(row, TOO_MANY_FEATURES, self.patterns.data, 0)
                self.add_grams(pattern, group.start, group.count - reach, source, target)
            pattern += 1 + pattern[0]
        return OK

    def add_grams(self, pattern: Uints, start: u32, count: u32, source: FeatureList, target: FeatureList) -> Fallible:
        target.reserve(count)
        words = source.indices + start
        grams = target.indices + target.count
        values = target.values + target.count
        i: u64
        for i in range(count):
            grams[i] = words[i]
            values[i] = 1
        for member in range(pattern[0]):
            later = words + pattern[1 + member]
            for i in range(count):
                grams[i] = grams[i] * MULTIPLIER + later[i]
        if target.is_named:
            for i in range(count):
                name_start = target.text.size
                first = source.names[start + i]
                # The text of a `name:text` feature is left out, as in VW.
                length: u32 = first.stem.start + first.stem.count - first.whole.start
                target.quote(source, Span(start=first.whole.start, count=length))
                for member in range(pattern[0]):
                    target.text.push(ord("^"))
                    target.quote(source, source.names[start + i + pattern[1 + member]].stem)
                target.close_name(target.count + i, name_start)
        target.count += count
