"""The unit that moves through the pipeline."""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import (
    FIRST_LABEL_FAULT,
    FIRST_LINE_FAULT,
    UNREADABLE,
    Cost,
    Costs,
    Fault,
    Group,
    Row,
    Rows,
    Span,
    Spans,
)
from cython.cimports.vwlite.core.machine import OK, Bytes, Fallible, f32, i32, u32

LONGEST_EXCERPT = cython.declare(cython.const[u32], 60)


class Batch:
    """A few thousand lines in flat, reused arrays. Rows `first` to `count` are to be used.

    A transform reads `features` and writes `spare`, and then the two change places.
    """

    rows: Rows
    first: u32
    count: u32
    features: FeatureList
    spare: FeatureList
    row_memory: Buffer
    class_memory: Buffer
    strings: Buffer  # tags and excerpts
    terms: Buffer  # the interactions that apply to this batch
    has_split_groups: cython.bint  # some row has two groups with one key

    def __cinit__(self) -> None:
        self.features = FeatureList()
        self.spare = FeatureList()
        self.row_memory = Buffer()
        self.class_memory = Buffer()
        self.strings = Buffer()
        self.terms = Buffer()

    def clear(self, is_named: cython.bint) -> Fallible:
        # Another core may have read this memory. One wide sweep takes it back far sooner than narrow writes do.
        memset(self.row_memory.data, 0, self.row_memory.size)
        take_back(self.features)
        take_back(self.spare)
        self.first = self.count = 0
        self.row_memory.size = self.class_memory.size = self.strings.size = 0
        self.has_split_groups = False
        self.features.clear(is_named)

    def add_row(self) -> Rows:
        """Start an unlabelled example with no features."""
        row = cython.cast(Rows, self.row_memory.claim(cython.sizeof(Row)))
        self.rows = cython.cast(Rows, self.row_memory.data)
        self.count += 1
        memset(row, 0, cython.sizeof(Row))
        row.weight = 1
        row.features.start = self.features.count
        row.groups.start = self.features.group_count
        return row

    def add_class(self, row: Rows, label: i32, cost: f32) -> Fallible:
        """List one more class for the newest row."""
        if row.classes.count == 0:
            row.classes.start = self.class_memory.size // cython.sizeof(Cost)
        cython.cast(Costs, self.class_memory.claim(cython.sizeof(Cost)))[0] = Cost(label=label, cost=cost)
        row.classes.count += 1

    def classes(self, row: Rows) -> Costs:
        return cython.cast(Costs, self.class_memory.data) + row.classes.start

    def used_features(self) -> Span:
        """Give the stretch that holds the features of all the rows that are to be used."""
        start, end = self.features.count, cython.cast(u32, 0)
        for i in range(self.first, self.count):
            if self.rows[i].features.count:
                start = min(start, self.rows[i].features.start)
                end = max(end, self.rows[i].features.start + self.rows[i].features.count)
        return Span(start=start, count=max(start, end) - start)

    def store(self, text: Bytes, length: u32, place: Spans) -> Fallible:
        """Keep a tag or an excerpt."""
        place[0] = Span(start=self.strings.size, count=length)
        self.strings.append(text, length)

    def string(self, place: Span) -> bytes:
        return cython.cast(cython.p_char, self.strings.data + place.start)[: place.count]

    def faults(self) -> list[tuple[int, int, bytes]]:
        """List the position, fault and excerpt of each row that has a fault."""
        rows = self.rows
        return [(i, rows[i].fault, self.string(rows[i].excerpt)) for i in range(self.count) if rows[i].fault]

    def grows_later(self) -> bool:
        """Say whether some row has interactions that are not yet among the features."""
        needs_crossing: cython.bint = False
        for i in range(self.count):
            needs_crossing |= self.rows[i].needs_crossing
        return needs_crossing != 0

    def flag(self, row: Rows, fault: Fault, text: Bytes, length: u32) -> Fallible:
        """Note what is wrong with a line. Of several faults, the first of the worst severity stays."""
        if severity(fault) <= severity(row.fault):
            return OK
        row.fault = fault
        if row.fault >= FIRST_LABEL_FAULT:
            row.is_labelled = False
            row.classes.count = 0
            row.weight = 1
        if row.fault >= FIRST_LINE_FAULT:
            row.kind = UNREADABLE
        return self.store(text, min(length, LONGEST_EXCERPT), cython.address(row.excerpt))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def take_back(features: FeatureList) -> cython.void:
    memset(features.indices, 0, features.count * cython.sizeof(u32))
    memset(features.values, 0, features.count * cython.sizeof(f32))
    memset(features.groups, 0, features.group_count * cython.sizeof(Group))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def severity(fault: u32) -> u32:
    if fault >= FIRST_LINE_FAULT:
        return 3
    return 2 if fault >= FIRST_LABEL_FAULT else min(fault, 1)
