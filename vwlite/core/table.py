"""The weights, and the state that an optimizer keeps beside each.

VW's table is a matrix: a feature's index picks the row, and a sub-problem (a class, say) the
column. The place in that matrix, counted along the rows, is the *slot*.

In memory the unit is the *cell*: `lanes` neighbouring columns of one row, as `planes` vectors
side by side, the weights first. With one lane, cells are in slot order. With more, all rows of
the first `lanes` columns come first, then those of the next, so that a sweep over one group of
classes stays in one part of memory, and columns that only pad the row are never touched.

A table starts *sparse*: cells are made when first written, and found through a hash table. That
costs nothing up front but more for each feature, so it turns *dense* once the work ahead is worth it.
Its memory is then supplied all at once, unless so few cells are in use that most pages may never be needed.
"""

from __future__ import annotations

from typing import NamedTuple

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.cells import Sweeps
from cython.cimports.vwlite.core.interning import NumberIndex
from cython.cimports.vwlite.core.layout import Windows
from cython.cimports.vwlite.core.machine import (
    OK,
    Bytes,
    Fallible,
    Floats,
    Uints,
    f32,
    i64,
    trailing_zeros,
    u32,
    u64,
)
from cython.cimports.vwlite.core.pages import Pages

# Looking up one feature takes about as long as the system takes to supply this much dense table.
BYTES_PER_LOOKUP = 64
# With a cell in use for so many bytes, a fifth of the pages are touched already, and more will be.
BYTES_PER_CELL_WHEN_CROWDED = 16 << 10
# To find that out, a long job may stay sparse for one lookup in so many bytes.
BYTES_PER_TRIAL_LOOKUP = 512
ALWAYS_DENSE_BYTES = 8 << 20
FLOAT_SHIFT = cython.declare(cython.const[u32], 2)
ALL_BITS = cython.declare(cython.const[u64], 0xFFFFFFFF)
LARGEST_SPARSE_TABLE = cython.declare(cython.const[u64], 16 << 30)


class Shape(NamedTuple):
    bits: int
    problems: int
    lanes: int
    planes: int
    uses_padding: bool = False  # some layer addresses slots directly, in any column

    @property
    def row_width(self) -> int:
        return 1 << (self.problems - 1).bit_length()

    @property
    def dense_bytes(self) -> int:
        return (4 * self.planes) << self.bits


class WeightTable:
    bits: u32
    problems: u32
    lanes: u32
    planes: u32
    slots: u64
    rows: u64
    row_width: u64
    cells: u64  # those that can ever be in use
    row_shift: u32
    cell_shift: u32
    plane_shift: u32
    is_sparse: cython.bint
    data: Floats  # the first stored cell
    dense_memory: Pages | None  # reserved but untouched while the table is sparse
    index: NumberIndex
    sparse_memory: Buffer  # starts with a fresh cell, which new cells copy and which stands in for absent ones
    places: Buffer
    ranked: Uints  # the indices that were foreseen
    ranks: Buffer  # for each of them, how many cells into the sparse memory its own is
    has_all_ranked: cython.bint  # none of those is the fresh cell

    def __init__(self, shape: Shape, stays_sparse: bool) -> None:
        self.bits, self.problems, self.lanes, self.planes, uses_padding = shape
        self.slots = 1 << shape.bits
        self.row_width = shape.row_width
        self.rows = self.slots // self.row_width
        columns = shape.row_width if uses_padding or shape.lanes == 1 else shape.problems
        self.cells = (columns + shape.lanes - 1) // shape.lanes * self.rows
        self.row_shift = trailing_zeros(self.row_width)
        self.plane_shift = trailing_zeros(self.planes)
        self.cell_shift = trailing_zeros(self.lanes * self.planes)
        self.is_sparse = True
        self.index, self.sparse_memory, self.places, self.ranks = NumberIndex(), Buffer(), Buffer(), Buffer()
        fresh = self.sparse_memory.zeroed(cython.sizeof(f32) << self.cell_shift)
        self.data = cython.cast(Floats, fresh + self.sparse_memory.size)
        self.dense_memory = None if stays_sparse else Pages(shape.dense_bytes)
        if shape.dense_bytes <= ALWAYS_DENSE_BYTES:
            self.make_dense(1)

    def expect(self, lookups: float, threads: int, by_next_batch: float = 0) -> None:
        """Be told how many cells a job will visit in all and, if that is known, by the end of its next batch.

        No sweep may be under way.
        """
        size = self.cells * cython.sizeof(f32) << self.cell_shift
        if lookups * BYTES_PER_LOOKUP <= size:
            return
        is_crowded = not by_next_batch or self.index.count * BYTES_PER_CELL_WHEN_CROWDED >= size
        if is_crowded or by_next_batch * BYTES_PER_TRIAL_LOOKUP > size:
            self.make_dense(threads, is_supplied=is_crowded or self.index.count == 0)

    def make_dense(self, threads: int, is_supplied: bool = True) -> None:
        if not self.is_sparse or self.dense_memory is None:
            return
        cell_bytes: u64 = cython.sizeof(f32) << self.cell_shift
        if is_supplied:
            self.dense_memory.supply(self.cells * cell_bytes, threads)
        dense = cython.cast(Floats, self.dense_memory.start)
        for position in range(self.index.count):
            memcpy(dense + (self.number_of(position) << self.cell_shift), self.stored(position), cell_bytes)
        self.data, self.is_sparse = dense, False
        self.index, self.sparse_memory = NumberIndex(), Buffer()

    def copy_cells(self, source: WeightTable) -> None:
        """Take the numbers of a table of the same shape. Both must be dense."""
        if self.is_sparse or source.is_sparse or (self.cells, self.cell_shift) != (source.cells, source.cell_shift):
            raise ValueError("only dense tables of one shape can be copied")
        memcpy(self.data, source.data, self.cells * cython.sizeof(f32) << self.cell_shift)

    def fill(self, plane: u32, value: f32) -> None:
        """Set one plane of every slot. Call it before any slot is used."""
        self.make_dense(1)
        # In a table that stays sparse, that is the fresh cell.
        first = cython.cast(Floats, self.sparse_memory.data) if self.is_sparse else self.data
        for position in range(cython.cast(u64, 1) if self.is_sparse else self.cells):
            for lane in range(self.lanes):
                first[(position << self.cell_shift) + plane * self.lanes + lane] = value

    def foresee(self, indices: Uints, count: u64, writes: cython.bint) -> Fallible:
        """Be shown the indices in which the next windows lie, until the next call.

        Where a row is one cell, a sparse table looks them all up now, which is many times quicker.
        """
        self.ranked, self.ranks.size, self.has_all_ranked = indices, 0, writes
        if self.is_sparse and self.cells == self.rows:
            ranks = cython.cast(Uints, self.ranks.claim(count * cython.sizeof(u32)))
            self.index.rank_all(indices, count, self.rows - 1, writes, ranks)
            self.add_cells()

    def make_cells(self, numbers: Uints, count: u64) -> Fallible:
        """Do the same for cells that are about to be filled, whose numbers are in a buffer."""
        if self.is_sparse:
            ranks = cython.cast(Uints, self.places.reserve(count * cython.sizeof(u32)))
            self.index.rank_all(numbers, count, ALL_BITS, True, ranks)
            self.add_cells()

    def locate(
        self, window: Windows, problem: u32, holds_slots: cython.bint, writes: cython.bint, sweep: Sweeps
    ) -> Fallible:
        """Aim a sweep at one sub-problem's weights for a window's features.

        With `holds_slots`, the window's indices are slots already, to which `problem` is added.
        """
        sweep.values = window.values
        sweep.count = window.count
        sweep.has_only_ones = window.has_only_ones
        if self.is_sparse and (self.has_all_ranked or not writes) and self.locate_by_ranks(window, problem, sweep):
            return OK
        if self.is_sparse or (holds_slots and self.lanes > 1):
            return self.look_up(window, problem, holds_slots, writes, sweep)
        sweep.indices = window.indices
        sweep.next_indices = window.indices + min(window.lookahead, window.prefetch_distance)
        sweep.mask = self.rows - 1
        sweep.is_lasting = True
        if self.lanes > 1:
            self.locate_in_blocks(window, problem, sweep)
            return OK
        column: u64 = 0 if holds_slots else problem
        sweep.base = sweep.next_base = cython.cast(Bytes, self.data + (column << self.plane_shift))
        sweep.shift = FLOAT_SHIFT + self.plane_shift + (0 if holds_slots else self.row_shift)
        if holds_slots:
            slots = cython.cast(Uints, self.places.reserve(window.count * cython.sizeof(u32)))
            for i in range(sweep.count):
                slots[i] = window.indices[i] + problem
            sweep.indices = sweep.next_indices = slots
            sweep.mask = self.slots - 1
        return OK

    def locate_by_ranks(self, window: Windows, problem: u32, sweep: Sweeps) -> cython.bint:
        """Aim at cells that have been looked up, or say that this window was not foreseen."""
        offset = cython.cast(cython.size_t, window.indices) - cython.cast(cython.size_t, self.ranked)
        if offset >= self.ranks.size or (self.ranks.size - offset) // cython.sizeof(u32) < window.count:
            return False
        lookahead: u32 = (self.ranks.size - offset) // cython.sizeof(u32) - window.count
        sweep.indices = cython.cast(Uints, self.ranks.data + offset)
        sweep.next_indices = sweep.indices + min(lookahead, window.prefetch_distance)
        sweep.next_base = self.sparse_memory.data
        sweep.base = sweep.next_base + (problem << FLOAT_SHIFT)
        sweep.shift = FLOAT_SHIFT + self.cell_shift
        sweep.mask = ALL_BITS
        sweep.is_lasting = self.has_all_ranked
        return True

    def locate_in_blocks(self, window: Windows, problem: u32, sweep: Sweeps) -> cython.void:
        sweep.shift = FLOAT_SHIFT + self.cell_shift
        block: u64 = self.rows << sweep.shift
        lane = problem & self.lanes - 1
        data = cython.cast(Bytes, self.data)
        sweep.next_base = data + (problem >> self.cell_shift - self.plane_shift) * block
        sweep.base = sweep.next_base + (lane << FLOAT_SHIFT)
        if not window.keeps_columns:
            # Next come these features' next classes or, after the last, the next example's first.
            is_last: cython.bint = problem - lane + self.lanes >= self.problems
            sweep.next_base = data if is_last else sweep.next_base + block
            sweep.next_indices = window.indices + (min(window.lookahead, window.count) if is_last else 0)

    def look_up(
        self, window: Windows, problem: u32, holds_slots: cython.bint, writes: cython.bint, sweep: Sweeps
    ) -> Fallible:
        """List where each weight is. That serves tables of up to 2^32 numbers."""
        places = cython.cast(Uints, self.places.reserve(window.count * cython.sizeof(u32)))
        shift: u32 = 0 if holds_slots else self.row_shift
        least_place: i64 = 1
        for i in range(window.count):
            slot: u64 = (window.indices[i] << shift) + problem & self.slots - 1
            place = self.place_of(self.cell_number(slot), writes)
            least_place = min(least_place, place)
            places[i] = place + (slot & self.lanes - 1)
        sweep.indices = sweep.next_indices = places
        sweep.base = sweep.next_base = self.sparse_memory.data if self.is_sparse else cython.cast(Bytes, self.data)
        sweep.shift = FLOAT_SHIFT
        sweep.mask = ALL_BITS
        # The fresh cell must not be written.
        sweep.is_lasting = least_place > 0

    def place_of(self, number: u64, writes: cython.bint) -> i64:
        """Say how many numbers into the table's memory a cell begins."""
        if not self.is_sparse:
            return number << self.cell_shift
        position = self.index.find(number)
        if position < 0 and writes:
            position = self.index.intern(number)
            self.add_cells()
        return position + 1 << self.cell_shift

    def add_cells(self) -> Fallible:
        """Give a fresh cell to each number that is new in the index."""
        size: u64 = cython.sizeof(f32) << self.cell_shift
        needed: u64 = (self.index.count + cython.cast(u64, 1)) * size
        if needed > LARGEST_SPARSE_TABLE:
            with cython.gil:
                raise MemoryError
        self.sparse_memory.reserve(needed - self.sparse_memory.size)
        self.data = cython.cast(Floats, self.sparse_memory.data + size)
        while self.sparse_memory.size < needed:
            self.sparse_memory.append(self.sparse_memory.data, size)

    def cell(self, number: u64) -> Floats:
        place = self.place_of(number, True)
        return (cython.cast(Floats, self.sparse_memory.data) if self.is_sparse else self.data) + place

    def slot(self, slot: u64) -> Floats:
        """Point at a slot's weight. Its other planes follow at steps of `lanes`."""
        slot &= self.slots - 1
        return self.cell(self.cell_number(slot)) + (slot & self.lanes - 1)

    def stored_cells(self) -> u64:
        """How many cells may hold anything. `stored` gives each, and `number_of` says which it is."""
        return self.index.count if self.is_sparse else self.cells

    def stored(self, position: u64) -> Floats:
        return self.data + (position << self.cell_shift)

    def number_of(self, position: u64) -> u64:
        return self.index.number(position) if self.is_sparse else position

    def cell_number(self, slot: u64) -> u64:
        if self.lanes == 1:
            return slot
        block: u64 = (slot & self.row_width - 1) >> self.cell_shift - self.plane_shift
        return block * self.rows + (slot >> self.row_shift)

    def first_slot(self, number: u64) -> u64:
        if self.lanes == 1:
            return number
        return (number % self.rows << self.row_shift) + number // self.rows * self.lanes
