"""Examples of several lines: an optional `shared` line, then one line for each candidate."""

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import (
    BLANK_LINE,
    CONSTANT_GROUP,
    EMPTY_LINE,
    EXAMPLE,
    FIRST_LABEL_FAULT,
    MIXED_COSTS,
    UNREADABLE,
    Rows,
    Span,
    SpanPerGroup,
)
from cython.cimports.vwlite.core.machine import OK, Fallible, u32
from cython.cimports.vwlite.features.transform import Transform


def is_shared(row: Rows, batch: Batch) -> cython.bint:
    return row.classes.count > 0 and batch.classes(row).cost == -FLT_MAX


def bundle_lines(batch: Batch) -> None:
    """Mark each run of lines as one example. Its first line says whether the whole is labelled."""
    with cython.nogil:
        start: u32 = 0
        for i in range(batch.count + 1):
            if i < batch.count and batch.rows[i].kind in (EXAMPLE, UNREADABLE):
                continue
            if i > start:
                bundle(batch.rows + start, i - start, batch)
            if i < batch.count and batch.rows[i].kind == EMPTY_LINE:
                batch.rows[i].kind = BLANK_LINE
            start = i + 1


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def bundle(rows: Rows, count: u32, batch: Batch) -> Fallible:
    first: u32 = is_shared(rows, batch)
    is_sound: cython.bint = count > first
    has_costs: cython.bint = False
    for i in range(count):
        row = rows + i
        row.is_follower = i > 0
        has_cost: cython.bint = row.classes.count > 0 and abs(batch.classes(row).cost) < FLT_MAX
        has_costs = has_cost if i == first else has_costs
        if is_sound and i >= first and (has_cost != has_costs or is_shared(row, batch)):
            batch.flag(row, MIXED_COSTS, batch.strings.data, 0)
        is_sound &= row.fault < FIRST_LABEL_FAULT
    rows.members = count
    rows.is_labelled = is_sound and has_costs


class ShareFeatures(Transform):
    """Moves a shared line's features to each candidate, after the candidate's own of the same group."""

    shared: Span  # the groups of the current example's shared line
    end_of_example: Rows
    unmerged: SpanPerGroup

    def apply(self, batch: Batch) -> None:
        self.shared.count = 0
        Transform.apply(self, batch)

    def rewrite_row(self, row: Rows, source: FeatureList, target: FeatureList) -> Fallible:
        if is_shared(row, self.batch):
            self.shared = row.groups
            self.end_of_example = row + row.members
            return OK
        if not (row.is_follower and row < self.end_of_example):
            self.shared.count = 0
        shared = source.groups + self.shared.start
        for i in range(self.shared.count):
            if shared[i].key != CONSTANT_GROUP:
                self.unmerged[shared[i].key] = Span(start=shared[i].start, count=shared[i].count)
        for i in range(row.groups.count + self.shared.count):
            is_own: cython.bint = i < row.groups.count
            group = source.groups[row.groups.start + i] if is_own else shared[i - row.groups.count]
            start = target.count
            target.copy(source, group.start, group.count if is_own else 0)
            target.copy(source, self.unmerged[group.key].start, self.unmerged[group.key].count)
            self.unmerged[group.key] = Span(start=0, count=0)
            target.close_group(group.key, start)
        return OK
