"""Transforms that move or drop whole groups."""

from collections.abc import Container, Iterable

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import CONSTANT_GROUP, DEFAULT_GROUP, DICTIONARY_GROUP, Group, Rows
from cython.cimports.vwlite.core.machine import ByteMap, Fallible, Uints, u32
from cython.cimports.vwlite.features.transform import Transform

from vwlite.options.syntax import WILDCARD

DICTIONARY_KEY = int(DICTIONARY_GROUP)  # for Python, which cannot see the C constant


def groups_in(batch: Batch) -> set[int]:
    is_present = cython.declare(ByteMap)
    for key in range(256):
        is_present[key] = False
    for i in range(batch.features.group_count):
        is_present[batch.features.groups[i].key] = True
    present = set()
    for key in range(256):
        if is_present[key]:
            present.add(key)
    return present


class Redefine(Transform):
    """--redefine: gives sections other keys, and leaves their hashes alone."""

    key_of: ByteMap

    def __init__(self, rules: Iterable[tuple[int, bytes]]) -> None:
        for key in range(256):
            self.key_of[key] = key
        for new_key, old_keys in rules:
            for key in range(256):
                is_any = WILDCARD in old_keys and key != DEFAULT_GROUP
                if (is_any or key in old_keys) and key != CONSTANT_GROUP:
                    self.key_of[key] = new_key

    def apply(self, batch: Batch) -> None:
        groups = batch.features.groups
        for i in range(batch.features.group_count):
            groups[i].key = self.key_of[groups[i].key]
        batch.has_split_groups = True


class MergeGroups(Transform):
    """Joins the sections that share a key, at the place of the first. The constant stays last."""

    earliest: ByteMap  # for each key, its first section that is still to be copied, counted from 1
    links: Buffer

    def __cinit__(self) -> None:
        self.links = Buffer()

    def apply(self, batch: Batch) -> None:
        if batch.has_split_groups:
            Transform.apply(self, batch)
            batch.has_split_groups = False

    def rewrite_row(self, row: Rows, source: FeatureList, target: FeatureList) -> Fallible:
        groups = source.groups + row.groups.start
        following = cython.cast(Uints, self.links.reserve(row.groups.count * cython.sizeof(u32)))
        for i in range(row.groups.count, 0, -1):
            following[i - 1] = self.earliest[groups[i - 1].key]
            self.earliest[groups[i - 1].key] = i
        for i in range(row.groups.count):
            key = groups[i].key
            start = target.count
            while self.earliest[key]:
                section = self.earliest[key] - 1
                target.copy(source, groups[section].start, groups[section].count)
                self.earliest[key] = following[section]
            target.close_group(key, start)


class SelectGroups(Transform):
    """--ignore, --keep and --noconstant."""

    is_kept: ByteMap

    def __init__(self, kept: Container[int], keeps_constant: bool) -> None:
        for key in range(256):
            self.is_kept[key] = keeps_constant if key == CONSTANT_GROUP else key in kept

    def rewrite_group(self, row: Rows, group: Group, source: FeatureList, target: FeatureList) -> Fallible:
        if self.is_kept[group.key]:
            target.copy(source, group.start, group.count)
