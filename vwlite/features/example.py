"""One example, as learners see it."""

from __future__ import annotations

from collections.abc import Callable

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.libc.math import ceil
from cython.cimports.libc.string import memset
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import Groups, Names, Rows, Window, Windows
from cython.cimports.vwlite.core.machine import OK, Bytes, Fallible, f32, f64, u32, u64
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.features.crossing import Crossing

CROSSED_AT_ONCE = cython.declare(cython.const[u64], 1 << 17)
# Weights are prefetched early enough for memory to answer in time, and late enough to stay in cache.
EXAMPLES_AHEAD = cython.declare(cython.const[u64], 3)
FEWEST_FEATURES_AHEAD = cython.declare(cython.const[u64], 100)
MOST_FEATURES_AHEAD = cython.declare(cython.const[u64], 2000)
HUGE = cython.declare(cython.const[f64], 1e8)
COUNTLESS = cython.declare(cython.const[f64], 1e18)


class Example:
    """A reusable view of a row. Its features come in windows, of which nearly every example has one.

        for number in range(example.window_count):
            window = example.fetch(number)

    Windows must be fetched in order. More than one means that they are made anew for each sweep,
    so memory is bounded however many features the interactions give.
    """

    batch: Batch
    row: Rows
    strings: Bytes
    base: f32
    holds_slots: cython.bint  # the indices are slots, not rows of the table
    keeps_columns: cython.bint
    prefetch_distance: u32
    feature_count: u64
    window_count: u64
    window: Window
    names: Names  # of the window's features, if the batch has names
    name_text: Bytes

    source: FeatureList
    crossed: FeatureList
    crossing: Crossing
    groups: Groups
    group_count: u32
    on_huge: Callable[[int, float], None] | None  # told a line and its number of features

    def __init__(self, crossing: Crossing) -> None:
        self.crossing = crossing
        self.crossed = FeatureList()

    def attach(self, batch: Batch, source: FeatureList) -> Fallible:
        self.batch = batch
        self.source = source
        self.strings = batch.strings.data
        distance: u64 = EXAMPLES_AHEAD * batch.features.count // (batch.count + 1)
        self.prefetch_distance = min(max(distance, FEWEST_FEATURES_AHEAD), MOST_FEATURES_AHEAD)

    def borrow_row(self, owner: Example) -> cython.void:
        """Stand for the same line as another example."""
        self.row = owner.row
        self.base = owner.base
        self.strings = owner.strings

    def load(self, row: Rows) -> Fallible:
        self.row = row
        self.base = row.base
        if row.needs_crossing:
            return self.cross(self.source.groups + row.groups.start, row.groups.count)
        self.window_count = 1
        self.feature_count = row.features.count + row.unused_features
        self.show(self.source, row.features.start, row.features.count)
        return OK

    def cross(self, groups: Groups, count: u32) -> Fallible:
        """Become these groups of the source, with their interactions."""
        self.groups = groups
        self.group_count = count
        self.crossed.clear(self.source.is_named)
        unused = self.crossing.begin(groups, count, self.batch.terms, self.source, self.crossed)
        linear = self.crossed.count
        self.crossing.fill(CROSSED_AT_ONCE, self.source, self.crossed)
        show_crossed(self)
        self.window_count = 1
        self.feature_count = self.crossed.count + unused
        if self.crossing.is_finished():
            return OK
        self.crossing.begin(groups, count, self.batch.terms, self.source, self.crossed)
        total = min(self.crossing.total(), COUNTLESS)
        self.window_count = cython.cast(u64, ceil(total / CROSSED_AT_ONCE))
        self.feature_count = linear + unused + cython.cast(u64, total)
        if total > HUGE:
            with cython.gil:
                if self.on_huge is not None:
                    self.on_huge(self.row.line, total)
        return OK

    def fetch(self, number: u64) -> Windows:
        if self.window_count > 1:
            self.crossed.clear(self.source.is_named)
            if number == 0:
                self.crossing.begin(self.groups, self.group_count, self.batch.terms, self.source, self.crossed)
            self.crossing.fill(CROSSED_AT_ONCE, self.source, self.crossed)
            show_crossed(self)
            # One such example can take minutes, and Ctrl-C must not wait for it.
            with cython.gil:
                PyErr_CheckSignals()
        return cython.cast(Windows, cython.address(self.window))

    def show(self, features: FeatureList, start: u32, count: u32) -> cython.void:
        self.window = Window(
            indices=features.indices + start,
            values=features.values + start,
            count=count,
            has_only_ones=features.has_only_ones,
            lookahead=features.count - start - count,
            prefetch_distance=self.prefetch_distance,
            keeps_columns=self.keeps_columns,
        )
        if features.is_named:
            self.names = features.names + start
            self.name_text = features.text.data

    def print_tag(self, printer: Printer) -> Fallible:
        if self.row.tag.count:
            printer.push(ord(" "))
            printer.append(self.strings + self.row.tag.start, self.row.tag.count)

    def end_line(self, printer: Printer) -> Fallible:
        self.print_tag(printer)
        printer.push(ord("\n"))


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def show_crossed(example: Example) -> Fallible:
    """No other example follows these features, so zeros do, which lets a sweep prefetch within them."""
    count = example.crossed.count
    ahead: u32 = FEWEST_FEATURES_AHEAD if count > FEWEST_FEATURES_AHEAD else 0
    example.crossed.reserve(ahead)
    memset(example.crossed.indices + count, 0, ahead * cython.sizeof(u32))
    example.show(example.crossed, 0, count)
    example.window.lookahead = ahead
