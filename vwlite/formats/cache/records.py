"""Rows as self-contained records, which fill the blocks of a cache and are what a shuffle moves.

A record is a byte of flags and then, where its flag is set, each of these:

    unusual   kind (u8), fault (u8), excerpt (string), held out (u8), continues its line (u8), line (count)
    label     f32; its flag also says that the row is labelled
    weight    importance (f32), base (f32)
    tag       string
    classes   count, then class (i32) and cost (f32) for each
    features  count of groups, then key (u8) and size (count) for each; then as in `packing`
    names     for each feature: name (string), start and length of its stem (counts)

A count takes 7 bits from each byte, lowest first, until a byte's top bit is clear. A string is a
count and that many bytes.
"""

import cython
from cython.cimports.libc.stdint import INT32_MAX, INT64_MAX
from cython.cimports.libc.string import memset
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import (
    BLANK_LINE,
    EXAMPLE,
    FAULT_KINDS,
    ROW_KINDS,
    Cost,
    Group,
    Row,
    Rows,
    Span,
    Spans,
)
from cython.cimports.vwlite.core.machine import OK, Bytes, Fallible, float_from, i64, load32, u32, u64
from cython.cimports.vwlite.formats.cache.packing import pack_features, unpack_features

from vwlite.errors import DamagedFileError

UNUSUAL = cython.declare(cython.const[u32], 1)
LABEL = cython.declare(cython.const[u32], 2)
WEIGHT = cython.declare(cython.const[u32], 4)
TAG = cython.declare(cython.const[u32], 8)
CLASSES = cython.declare(cython.const[u32], 16)
FEATURES = cython.declare(cython.const[u32], 32)
NAMES = cython.declare(cython.const[u32], 64)

MORE_FOLLOWS = cython.declare(cython.const[u32], 0x80)
LONGEST_COUNT = cython.declare(cython.const[u32], 9)
ALL_BITS = cython.declare(cython.const[u32], 0xFFFFFFFF)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def put_count(count: u64, target: Bytes) -> Bytes:
    while count >= MORE_FOLLOWS:
        target[0] = count | MORE_FOLLOWS
        target += 1
        count >>= 7
    target[0] = count
    return target + 1


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def write_count(count: u64, target: Buffer) -> Fallible:
    end = put_count(count, target.reserve(LONGEST_COUNT))
    target.size = end - target.data


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def write_string(strings: Buffer, place: Span, target: Buffer) -> Fallible:
    write_count(place.count, target)
    target.append(strings.data + place.start, place.count)


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def write_features(features: FeatureList, row: Rows, target: Buffer) -> Fallible:
    at = put_count(row.groups.count, target.reserve((row.groups.count + 1) * (LONGEST_COUNT + 1)))
    for i in range(row.groups.start, row.groups.start + row.groups.count):
        at[0] = features.groups[i].key
        at = put_count(features.groups[i].count, at + 1)
    target.size = at - target.data
    first = row.features.start
    pack_features(features.indices + first, features.values + first, row.features.count, target)
    if features.is_named:
        for i in range(first, first + row.features.count):
            name = features.names[i]
            write_string(features.text, name.whole, target)
            write_count(name.stem.start - name.whole.start, target)
            write_count(name.stem.count, target)


def write_row(batch: Batch, row: Rows, is_screened: cython.bint, target: Buffer) -> Fallible:
    """Append one record. A screened row keeps its line number and whether it is held out."""
    flags: u32 = UNUSUAL if is_screened or row.kind != EXAMPLE or row.fault or row.continues_line else 0
    flags |= LABEL if row.is_labelled else 0
    flags |= WEIGHT if row.weight != 1 or row.base != 0 else 0
    flags |= TAG if row.tag.count else 0
    flags |= CLASSES if row.classes.count else 0
    if row.kind == EXAMPLE and row.features.count:
        flags |= FEATURES | (NAMES if batch.features.is_named else 0)
    target.push(flags)
    if flags & UNUSUAL:
        target.push(row.kind)
        target.push(row.fault)
        write_string(batch.strings, row.excerpt, target)
        target.push(row.is_held_out)
        target.push(row.continues_line)
        write_count(row.line, target)
    if flags & LABEL:
        target.append(cython.cast(Bytes, cython.address(row.label)), 4)
    if flags & WEIGHT:
        target.append(cython.cast(Bytes, cython.address(row.weight)), 4)
        target.append(cython.cast(Bytes, cython.address(row.base)), 4)
    if flags & TAG:
        write_string(batch.strings, row.tag, target)
    if flags & CLASSES:
        write_count(row.classes.count, target)
        target.append(cython.cast(Bytes, batch.classes(row)), row.classes.count * cython.sizeof(Cost))
    return write_features(batch.features, row, target) if flags & FEATURES else OK


def write_example(batch: Batch, row: Rows, target: Buffer) -> Fallible:
    """Append the records of a screened example. If it is multi-line, a blank line follows."""
    for i in range(max(row.members, 1)):
        write_row(batch, row + i, True, target)
    if row.members:
        blank = cython.declare(Row)
        memset(cython.address(blank), 0, cython.sizeof(Row))
        blank.kind = BLANK_LINE
        write_row(batch, cython.address(blank), False, target)


def write_batch(batch: Batch, target: Buffer) -> None:
    """Replace the content of `target` with the records of a freshly parsed batch."""
    target.size = 0
    with cython.nogil:
        for i in range(batch.count):
            write_row(batch, batch.rows + i, False, target)


class RecordReader:
    """Turns records back into a batch. It trusts nothing in them."""

    keeps_names: cython.bint
    mask: u32
    at: Bytes
    end: Bytes

    def __init__(self, keeps_names: cython.bint, fewer_bits: int | None = None) -> None:
        self.keeps_names = keeps_names
        self.mask = ALL_BITS if fewer_bits is None else (1 << fewer_bits) - 1

    def read(self, chunk: Buffer, batch: Batch) -> None:
        self.at = chunk.data
        self.end = chunk.data + chunk.size
        with cython.nogil:
            batch.clear(self.keeps_names)
            while self.at < self.end:
                self.read_row(batch)
            if self.mask != ALL_BITS:
                indices = batch.features.indices
                for i in range(batch.features.count):
                    indices[i] &= self.mask

    def read_row(self, batch: Batch) -> Fallible:
        row = batch.add_row()
        flags: u32 = self.take(1)[0]
        if flags & UNUSUAL:
            row.kind = self.read_count(ROW_KINDS - 1)
            row.fault = self.read_count(FAULT_KINDS - 1)
            self.read_string(batch, cython.address(row.excerpt))
            row.is_held_out = self.read_count(1)
            row.continues_line = self.read_count(1)
            row.line = self.read_count(INT64_MAX)
        if flags & LABEL:
            row.is_labelled = True
            row.label = float_from(load32(self.take(4)))
        if flags & WEIGHT:
            row.weight = float_from(load32(self.take(4)))
            row.base = float_from(load32(self.take(4)))
        if flags & TAG:
            self.read_string(batch, cython.address(row.tag))
        if flags & CLASSES:
            for _ in range(self.read_count(self.end - self.at)):
                cost = self.take(cython.sizeof(Cost))
                batch.add_class(row, load32(cost), float_from(load32(cost + 4)))
        return self.read_features(row, batch.features, flags & NAMES) if flags & FEATURES else OK

    def read_features(self, row: Rows, features: FeatureList, has_names: cython.bint) -> Fallible:
        row.groups.count = self.read_count(256)
        features.reserve_groups(row.groups.count)
        count: u64 = 0
        for i in range(row.groups.count):
            key: u32 = self.take(1)[0]
            size: u32 = self.read_count(INT32_MAX)
            features.groups[features.group_count + i] = Group(key=key, start=features.count + count, count=size, seed=0)
            count += size
            # A feature takes at least a bit, so the bytes that are left limit their number.
            if size == 0 or count > 8 * cython.cast(u64, self.end - self.at):
                self.fail()
        if count == 0 or (self.keeps_names and not has_names):
            self.fail()
        features.reserve(count)
        first = features.count
        self.at = unpack_features(self.at, self.end, features.indices + first, features.values + first, count)
        if not self.at:
            self.fail()
        if has_names:
            for i in range(count):
                self.read_name(first + i, features)
        row.features.count = count
        features.count += count
        features.group_count += row.groups.count

    def read_name(self, feature: u32, features: FeatureList) -> Fallible:
        length = self.read_count(self.end - self.at)
        text = self.take(length)
        stem_start = self.read_count(length)
        stem_length = self.read_count(length - stem_start)
        if self.keeps_names:
            start = features.text.size
            features.text.append(text, length)
            features.close_name(feature, start)
            features.names[feature].stem = Span(start=start + stem_start, count=stem_length)

    def read_string(self, batch: Batch, place: Spans) -> Fallible:
        length = self.read_count(self.end - self.at)
        batch.store(self.take(length), length, place)

    def read_count(self, most: u64) -> i64:
        count: u64 = 0
        byte: u64 = 0
        for i in range(LONGEST_COUNT):
            byte = self.take(1)[0]
            count |= (byte & ~MORE_FOLLOWS) << 7 * i
            if byte < MORE_FOLLOWS:
                break
        if byte >= MORE_FOLLOWS or count > most:
            self.fail()
        return count

    def take(self, count: u64) -> Bytes:
        if count > cython.cast(u64, self.end - self.at):
            self.fail()
        self.at += count
        return self.at - count

    def fail(self) -> Fallible:
        with cython.gil:
            raise DamagedFileError("a record makes no sense")
