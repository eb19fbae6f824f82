"""Features in flat arrays."""

from __future__ import annotations

import cython
from cython.cimports.libc.stdint import UINT32_MAX
from cython.cimports.libc.string import memcpy
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.cells import are_all_ones
from cython.cimports.vwlite.core.layout import Group, Groups, Name, Names, Span
from cython.cimports.vwlite.core.machine import OK, Fallible, Floats, Uints, f32, u32, u64
from cython.cimports.vwlite.core.printer import Printer


class FeatureList:
    """Hashed indices, their values, the groups that they form and, on request, their names."""

    indices: Uints
    values: Floats
    names: Names
    groups: Groups
    count: u32
    group_count: u32
    capacity: u64
    group_capacity: u64
    is_named: cython.bint
    has_only_ones: cython.bint  # known only after `seal`
    text: Printer
    index_memory: Buffer
    value_memory: Buffer
    name_memory: Buffer
    group_memory: Buffer

    def __cinit__(self) -> None:
        self.text = Printer()
        self.index_memory = Buffer()
        self.value_memory = Buffer()
        self.name_memory = Buffer()
        self.group_memory = Buffer()
        self.reserve(1)
        self.reserve_groups(1)

    def clear(self, is_named: cython.bint) -> Fallible:
        self.count = self.group_count = self.text.size = 0
        self.is_named, self.has_only_ones = is_named, False
        if is_named:
            self.names = cython.cast(Names, self.name_memory.reserve(self.capacity * cython.sizeof(Name)))

    def reserve(self, features: u64) -> Fallible:
        """Make room for this many more features."""
        needed = self.count + features
        if needed <= self.capacity:
            return OK
        if needed > UINT32_MAX:
            with cython.gil:
                raise MemoryError
        self.indices = cython.cast(Uints, self.index_memory.reserve(needed * cython.sizeof(u32)))
        self.values = cython.cast(Floats, self.value_memory.reserve(needed * cython.sizeof(f32)))
        if self.is_named:
            self.names = cython.cast(Names, self.name_memory.reserve(needed * cython.sizeof(Name)))
        self.capacity = needed
        return OK

    def reserve_groups(self, groups: u64) -> Fallible:
        needed = self.group_count + groups
        if needed > self.group_capacity:
            self.groups = cython.cast(Groups, self.group_memory.reserve(needed * cython.sizeof(Group)))
            self.group_capacity = needed

    def add(self, index: u32, value: f32) -> Fallible:
        self.reserve(1)
        self.indices[self.count] = index
        self.values[self.count] = value
        self.count += 1

    def copy(self, source: FeatureList, start: u32, count: u32) -> Fallible:
        """Append features from another list, which must be named if this one is."""
        self.reserve(count)
        memcpy(self.indices + self.count, source.indices + start, count * cython.sizeof(u32))
        memcpy(self.values + self.count, source.values + start, count * cython.sizeof(f32))
        if self.is_named and count:
            # Names lie in the order of their features, so one stretch of text holds them all.
            first, last = source.names[start].whole, source.names[start + count - 1].whole
            move: u32 = self.text.size - first.start
            self.quote(source, Span(start=first.start, count=last.start + last.count - first.start))
            self.check_text()
            for i in range(count):
                name = self.names + self.count + i
                name[0] = source.names[start + i]
                name.whole.start += move
                name.stem.start += move
        self.count += count

    def seal(self) -> None:
        """Note whether every value is 1, as with plain words. None may change afterwards."""
        with cython.nogil:
            self.has_only_ones = are_all_ones(self.values, self.count)

    def close_group(self, key: u32, start: u32) -> Fallible:
        """Make a group of the features from `start` on, if there are any."""
        if self.count > start:
            self.reserve_groups(1)
            self.groups[self.group_count] = Group(key=key, start=start, count=self.count - start, seed=0)
            self.group_count += 1

    def quote(self, source: FeatureList, piece: Span) -> Fallible:
        """Add a piece of another list's names to the name that is being written."""
        self.text.append(source.text.data + piece.start, piece.count)

    def close_name(self, feature: u32, start: u64) -> Fallible:
        """Name a feature by the text from `start` on."""
        self.check_text()
        whole = Span(start=start, count=self.text.size - start)
        self.names[feature] = Name(whole=whole, stem=whole)

    def check_text(self) -> Fallible:
        if self.text.size > UINT32_MAX:
            with cython.gil:
                raise MemoryError
