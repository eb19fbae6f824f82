"""From a batch's hashed features to the rows of a sparse matrix."""

import cython
from cython.cimports.libc.math import sqrt
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import Keyed, KeyedItems, Rows
from cython.cimports.vwlite.core.machine import (
    Fallible,
    Floats,
    Uints,
    bits_of,
    f32,
    f64,
    float_from,
    leading_zeros,
    u32,
    u64,
)
from cython.cimports.vwlite.features.transform import Transform

FEWEST_DIGIT_BITS = cython.declare(cython.const[u32], 4)
MOST_DIGIT_BITS = cython.declare(cython.const[u32], 11)


class IntoColumns(Transform):
    """Leaves each row in SciPy's canonical form: the hashes cut to some bits, rising, and each only once."""

    bits: u32
    normalises: cython.bint  # each group gets a length of 1
    item_memory: Buffer
    place_memory: Buffer

    def __init__(self, bits: u32, normalises: cython.bint) -> None:
        self.bits, self.normalises = bits, normalises
        self.item_memory, self.place_memory = Buffer(), Buffer()

    def rewrite_row(self, row: Rows, source: FeatureList, target: FeatureList) -> Fallible:
        items = cython.cast(KeyedItems, self.item_memory.reserve(row.features.count * 2 * cython.sizeof(Keyed)))
        mask: u32 = (cython.cast(u64, 1) << self.bits) - 1
        count: u32 = 0
        for number in range(row.groups.count):
            group = source.groups[row.groups.start + number]
            hashes, values = source.indices + group.start, source.values + group.start
            factor: f32 = 1 / length_of(values, group.count) if self.normalises else 1
            for i in range(group.count):
                items[count + i] = Keyed(key=hashes[i] & mask, item=bits_of(values[i] * factor))
            count += group.count
        items = self.sort(items, count)
        target.reserve(count)
        columns, sums, end = target.indices, target.values, target.count
        for i in range(count):
            if i and items[i].key == items[i - 1].key:
                sums[end - 1] += float_from(items[i].item)
            else:
                columns[end], sums[end] = items[i].key, float_from(items[i].item)
                end += 1
        target.count = end

    def sort(self, items: KeyedItems, count: u32) -> KeyedItems:
        """Sort by digits that have about as many values as there are items. As much room again must follow them.

        The keys are short, so this is much quicker than `Sorter`.
        """
        widest: u32 = min(max(64 - leading_zeros(count | 1), FEWEST_DIGIT_BITS), MOST_DIGIT_BITS)
        rounds: u32 = (self.bits + widest - 1) // widest
        width: u32 = (self.bits + rounds - 1) // rounds
        mask: u32 = (1 << width) - 1
        spare = items + count
        for done in range(rounds):
            shift: u32 = done * width
            places = cython.cast(Uints, self.place_memory.zeroed((mask + 1) * cython.sizeof(u32)))
            for i in range(count):
                places[items[i].key >> shift & mask] += 1
            total: u32 = 0
            for digit in range(mask + 1):
                places[digit], total = total, total + places[digit]
            for i in range(count):
                place = places + (items[i].key >> shift & mask)
                spare[place[0]] = items[i]
                place[0] += 1
            items, spare = spare, items
        return items


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def length_of(values: Floats, count: u32) -> f64:
    total: f64 = 0
    for i in range(count):
        total += values[i] * values[i]
    return sqrt(total)


class SparseRows:
    """The arrays of a CSR matrix, which grow by a batch at a time."""

    def __init__(self) -> None:
        self.lengths = bytearray()  # u32
        self.columns = bytearray()  # u32
        self.values = bytearray()  # f32

    def add(self, batch: Batch) -> None:
        lengths: Buffer = Buffer()
        counts = cython.cast(Uints, lengths.claim(batch.count * cython.sizeof(u32)))
        for i in range(batch.count):
            counts[i] = batch.rows[i].features.count
        size: u64 = batch.features.count * cython.sizeof(u32)
        self.lengths += lengths.view()
        self.columns += cython.cast(cython.p_char, batch.features.indices)[:size]
        self.values += cython.cast(cython.p_char, batch.features.values)[:size]
