"""The base of the steps that reshape features between reading and learning."""

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import EXAMPLE, Group, Rows, Span
from cython.cimports.vwlite.core.machine import Fallible


class Transform:
    """Rewrites each example on its own, so any thread can do it, and in any order.

    A subclass overrides `rewrite_group`, or `rewrite_row` if groups depend on each other. An
    instance has scratch space, so each thread needs its own.
    """

    drops_names: cython.bint
    batch: Batch

    def apply(self, batch: Batch) -> None:
        source: FeatureList = batch.features
        target: FeatureList = batch.spare
        self.batch = batch
        with cython.nogil:
            target.clear(source.is_named and not self.drops_names)
            for i in range(batch.count):
                row = batch.rows + i
                first_feature = target.count
                first_group = target.group_count
                if row.kind == EXAMPLE:
                    self.rewrite_row(row, source, target)
                row.features = Span(start=first_feature, count=target.count - first_feature)
                row.groups = Span(start=first_group, count=target.group_count - first_group)
        batch.features, batch.spare = target, source

    def rewrite_row(self, row: Rows, source: FeatureList, target: FeatureList) -> Fallible:
        for i in range(row.groups.count):
            group = source.groups[row.groups.start + i]
            start = target.count
            self.rewrite_group(row, group, source, target)
            target.close_group(group.key, start)

    def rewrite_group(self, row: Rows, group: Group, source: FeatureList, target: FeatureList) -> Fallible:
        target.copy(source, group.start, group.count)
