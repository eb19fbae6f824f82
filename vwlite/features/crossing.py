"""The features of one example's interactions, made a bounded number at a time."""

from collections.abc import Container

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import Groups, Span, SpanPerGroup
from cython.cimports.vwlite.core.machine import ByteMap, Bytes, Fallible, Floats, Uints, f32, f64, i64, u32, u64

FNV_PRIME = cython.declare(cython.const[u32], 16777619)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def cross(
    index: u32, value: f32, source: FeatureList, start: u64, count: u64, indices: Uints, values: Floats
) -> cython.void:
    """Combine one feature with each of a run of others."""
    index *= FNV_PRIME
    other_indices = source.indices + start
    other_values = source.values + start
    for i in range(count):
        indices[i] = index ^ other_indices[i]
    for i in range(count):
        values[i] = value * other_values[i]


class Crossing:
    """An odometer over the terms, whose last position turns fastest.

    In `terms`, each term is a byte for its length and then a byte for each group.
    """

    permutes: cython.bint
    skips_some_linear: cython.bint
    skips_linear: ByteMap
    span_of: SpanPerGroup
    loaded_keys: ByteMap
    loaded_count: u32
    position: ByteMap  # for each member of the current term, its feature
    term: Bytes
    terms_end: Bytes
    is_within_term: cython.bint

    def __init__(self, permutes: cython.bint, skipped_linear: Container[int]) -> None:
        self.permutes = permutes
        for key in range(256):
            self.skips_linear[key] = key in skipped_linear
            self.skips_some_linear |= self.skips_linear[key]

    def begin(self, groups: Groups, count: u32, terms: Buffer, source: FeatureList, target: FeatureList) -> i64:
        """Start on an example: copy its linear features, and say how many --ignore_linear left out."""
        i: cython.size_t
        for i in range(self.loaded_count):
            self.span_of[self.loaded_keys[i]].count = 0
        self.loaded_count = count
        self.term = terms.data
        self.terms_end = terms.data + terms.size
        self.is_within_term = False
        for i in range(count):
            group = groups[i]
            self.loaded_keys[i] = group.key
            self.span_of[group.key] = Span(start=group.start, count=group.count)
        if count and not self.skips_some_linear:
            target.copy(source, groups.start, groups[count - 1].start + groups[count - 1].count - groups.start)
            return 0
        skipped: u32 = 0
        for i in range(count):
            if self.skips_linear[groups[i].key]:
                skipped += groups[i].count
            else:
                target.copy(source, groups[i].start, groups[i].count)
        return skipped

    def is_finished(self) -> cython.bint:
        return self.term == self.terms_end

    def total(self) -> f64:
        """Count the features that `fill` will make. Call it straight after `begin`."""
        total: f64 = 0
        term = self.term
        while term < self.terms_end:
            product: f64 = 1
            repeats: u32 = 0
            for depth in range(term[0]):
                key = term[1 + depth]
                repeats = repeats + 1 if depth and key == term[depth] and not self.permutes else 0
                # Choosing k of n with repeats but without order: C(n + k - 1, k), a factor at a time.
                product = product * (self.span_of[key].count + repeats) / (repeats + 1)
            total += product
            term += 1 + term[0]
        return total

    def fill(self, room: u64, source: FeatureList, target: FeatureList) -> Fallible:
        """Append up to `room` features. The next call carries on from there."""
        target.reserve(room)
        while not self.is_finished():
            if not self.is_within_term:
                if not target.is_named:
                    room -= self.fill_pairs(room, source, target)
                if self.is_finished():
                    break
                self.is_within_term = self.reset_from(0)
            if self.is_within_term:
                last: u32 = self.term[0] - 1
                span = self.span_of[self.term[1 + last]]
                left: u64 = span.start + span.count - self.position[last]
                count = min(left, room)
                self.add_run(count, source, target)
                room -= count
                if count < left:
                    break
                self.is_within_term = self.advance()
            if not self.is_within_term:
                self.term += 1 + self.term[0]

    def fill_pairs(self, room: u64, source: FeatureList, target: FeatureList) -> u64:
        """Make the next terms without the odometer, for as long as they are pairs that fit."""
        indices = target.indices + target.count
        values = target.values + target.count
        made: u64 = 0
        term = self.term
        while term < self.terms_end and term[0] == 2:
            left = self.span_of[term[1]]
            right = self.span_of[term[2]]
            if made + cython.cast(u64, left.count) * right.count > room:
                break
            term += 3
            if left.count == 1 and right.count == 1:
                # Fields of one feature are common, and would spend most of their time entering the loops.
                cross(
                    source.indices[left.start],
                    source.values[left.start],
                    source,
                    right.start,
                    1,
                    indices + made,
                    values + made,
                )
                made += 1
                continue
            is_triangle: u32 = term[-2] == term[-1] and not self.permutes
            for i in range(left.start, left.start + left.count):
                cross(
                    source.indices[i], source.values[i], source, right.start, right.count, indices + made, values + made
                )
                made += right.count
                right.start += is_triangle
                right.count -= is_triangle
        self.term = term
        target.count += made
        return made

    def reset_from(self, depth: u32) -> cython.bint:
        """Put the members from `depth` on at their first features. Say whether all have one."""
        keys = self.term + 1
        for member in range(depth, self.term[0]):
            span = self.span_of[keys[member]]
            if span.count == 0:
                return False
            follows_itself: cython.bint = member > 0 and keys[member] == keys[member - 1] and not self.permutes
            self.position[member] = self.position[member - 1] if follows_itself else span.start
        return True

    def advance(self) -> cython.bint:
        """Turn the members before the last. Say whether the term has more."""
        for depth in range(self.term[0] - 1, 0, -1):
            span = self.span_of[self.term[depth]]
            self.position[depth - 1] += 1
            if self.position[depth - 1] < span.start + span.count:
                return self.reset_from(depth)
        return False

    def add_run(self, count: u32, source: FeatureList, target: FeatureList) -> Fallible:
        """Turn the last member `count` times."""
        last: u32 = self.term[0] - 1
        index = source.indices[self.position[0]]
        value = source.values[self.position[0]]
        for member in range(1, last):
            index = index * FNV_PRIME ^ source.indices[self.position[member]]
            value *= source.values[self.position[member]]
        cross(
            index,
            value,
            source,
            self.position[last],
            count,
            target.indices + target.count,
            target.values + target.count,
        )
        if target.is_named:
            for i in range(count):
                start = target.text.size
                for member in range(last):
                    target.quote(source, source.names[self.position[member]].whole)
                    target.text.push(ord("*"))
                target.quote(source, source.names[self.position[last] + i].whole)
                target.close_name(target.count + i, start)
        self.position[last] += count
        target.count += count
