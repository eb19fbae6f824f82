"""--sort_features and --feature_limit."""

from collections.abc import Sequence

import cython
from cython.cimports.libc.stdint import UINT32_MAX
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import Group, Rows
from cython.cimports.vwlite.core.machine import OK, ByteMap, Fallible, u32, u64
from cython.cimports.vwlite.core.sorting import Sorter, float_order
from cython.cimports.vwlite.features.transform import Transform


class Thin(Transform):
    """Sorts a group by slot and value, drops repeats, and keeps the first few.

    Unless it `sorts_all`, only a group that is over its limit is touched.
    """

    limit: ByteMap
    sorts_all: cython.bint
    mask: u32
    sorter: Sorter

    def __init__(self, bits: int, limits: Sequence[int], sorts_all: cython.bint) -> None:
        self.sorts_all = sorts_all
        self.mask = (1 << bits) - 1
        self.sorter = Sorter()
        for key in range(256):
            self.limit[key] = min(limits[key], UINT32_MAX)

    def rewrite_group(self, row: Rows, group: Group, source: FeatureList, target: FeatureList) -> Fallible:
        limit = self.limit[group.key]
        if group.count <= limit and (group.count == 1 or not self.sorts_all):
            return target.copy(source, group.start, group.count)
        self.sorter.clear()
        for i in range(group.start, group.start + group.count):
            slot: u64 = source.indices[i] & self.mask
            self.sorter.add(slot << 32 | float_order(source.values[i]), i)
        order = self.sorter.sort()
        first = target.count
        for i in range(group.count):
            if target.count - first == limit:
                break
            if i == 0 or source.indices[order[i].item] != source.indices[order[i - 1].item]:
                target.copy(source, order[i].item, 1)
        return OK
