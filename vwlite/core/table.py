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
from cython.cimports.vwlite.core.cells import NEAREST_CACHE, Sweeps
from cython.cimports.vwlite.core.layout import Window, Windows
from cython.cimports.vwlite.core.machine import (
    OK,
    Bytes,
    Fallible,
    Floats,
    Uints,
    f32,
    prefetch,
    trailing_zeros,
    u32,
    u64,
)
from cython.cimports.vwlite.core.pages import Pages
from cython.cimports.vwlite.core.sparse_cells import SparseCells

# Looking up one feature takes about as long as the system takes to supply this much dense table.
BYTES_PER_LOOKUP = 16
# With a cell in use for so many bytes, nearly every page would be touched, and many more cells may come.
BYTES_PER_CELL_WHEN_FULL = 1 << 10
# Each lookup is then counted at what a new cell takes, so that a sparse table never outgrows the dense one.
BYTES_PER_NEW_CELL = 64
# With a cell in use for so many bytes, a fifth of the pages are touched already, and more will be.
BYTES_PER_CELL_WHEN_CROWDED = 16 << 10
# To find that out, a long job may stay sparse for one lookup in so many bytes.
BYTES_PER_TRIAL_LOOKUP = 512
ALWAYS_DENSE_BYTES = 8 << 20
# A sparse table keeps such a row in one piece, even if an example uses only a part of it.
SHORT_ROW_BYTES = 512
FLOAT_SHIFT = cython.declare(cython.const[u32], 2)
ALL_BITS = cython.declare(cython.const[u32], 0xFFFFFFFF)


class Shape(NamedTuple):
    bits: int
    problems: int
    lanes: int
    planes: int
    uses_padding: bool = False  # some layer addresses slots directly, in any column
    visits_whole_rows: bool = False  # every example is learned by every sub-problem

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
    data: Floats  # the first cell, once it is dense
    dense_memory: Pages | None  # reserved but untouched while the table is sparse
    sparse: SparseCells
    has_whole_rows: cython.bint  # they are the sparse cells' groups
    places: Buffer
    foreseen: Uints  # some indices
    ranks: Buffer  # of their rows' first cells
    has_made_rows: cython.bint  # none of those is the fresh one

    def __init__(self, shape: Shape, stays_sparse: bool) -> None:
        self.bits, self.problems, self.lanes, self.planes = shape[:4]
        self.slots = 1 << shape.bits
        self.row_width = shape.row_width
        self.rows = self.slots // self.row_width
        columns = shape.row_width if shape.uses_padding or shape.lanes == 1 else shape.problems
        self.cells = (columns + shape.lanes - 1) // shape.lanes * self.rows
        self.row_shift = trailing_zeros(self.row_width)
        self.plane_shift = trailing_zeros(self.planes)
        self.cell_shift = trailing_zeros(self.lanes * self.planes)
        self.is_sparse = True
        self.places, self.ranks = Buffer(), Buffer()
        cell_bytes, cells_per_row = cython.sizeof(f32) << self.cell_shift, self.cells // self.rows
        self.has_whole_rows = shape.visits_whole_rows or cells_per_row * cell_bytes <= SHORT_ROW_BYTES
        if self.has_whole_rows:
            self.sparse = SparseCells(cell_bytes, cells_per_row, self.rows, members_first=self.lanes > 1)
        else:
            self.sparse = SparseCells(cell_bytes)
        self.dense_memory = None if stays_sparse else Pages(shape.dense_bytes)
        if shape.dense_bytes <= ALWAYS_DENSE_BYTES:
            self.make_dense(1)

    def expect(self, lookups: float, threads: int, by_next_batch: float = 0) -> None:
        """Be told how many cells a job will visit in all and, if that is known, by the end of its next batch.

        No sweep may be under way.
        """
        size, used = self.cells * cython.sizeof(f32) << self.cell_shift, self.stored_cells()
        is_full = not by_next_batch or used * BYTES_PER_CELL_WHEN_FULL >= size
        if lookups * (BYTES_PER_NEW_CELL if is_full else BYTES_PER_LOOKUP) <= size:
            return
        is_crowded = is_full or used * BYTES_PER_CELL_WHEN_CROWDED >= size
        if is_crowded or by_next_batch * BYTES_PER_TRIAL_LOOKUP > size:
            self.make_dense(threads, is_supplied=is_crowded or used == 0)

    def make_dense(self, threads: int, is_supplied: bool = True) -> None:
        if not self.is_sparse or self.dense_memory is None:
            return
        cell_bytes: u64 = cython.sizeof(f32) << self.cell_shift
        if is_supplied:
            self.dense_memory.supply(self.cells * cell_bytes, threads)
        dense = cython.cast(Floats, self.dense_memory.start)
        for position in range(self.stored_cells()):
            memcpy(dense + (self.number_of(position) << self.cell_shift), self.stored(position), cell_bytes)
        self.data, self.is_sparse = dense, False
        self.sparse = SparseCells(cell_bytes)

    def copy_cells(self, source: WeightTable) -> None:
        """Take the numbers of a table of the same shape. Both must be dense."""
        if self.is_sparse or source.is_sparse or (self.cells, self.cell_shift) != (source.cells, source.cell_shift):
            raise ValueError("only dense tables of one shape can be copied")
        memcpy(self.data, source.data, self.cells * cython.sizeof(f32) << self.cell_shift)

    def fill(self, plane: u32, value: f32) -> None:
        """Set one plane of every slot. Call it before any slot is used."""
        self.make_dense(1)
        if self.is_sparse and self.has_whole_rows:
            # A cell that was made but never written would no longer hold only zeros, and so would be saved.
            self.has_whole_rows, self.sparse = False, SparseCells(self.sparse.cell_bytes)
        # In a table that stays sparse, that is the fresh cell.
        first = self.memory()
        for position in range(cython.cast(u64, 1) if self.is_sparse else self.cells):
            for lane in range(self.lanes):
                first[(position << self.cell_shift) + plane * self.lanes + lane] = value

    def foresee(self, indices: Uints, count: u64, writes: cython.bint) -> Fallible:
        """Be shown the indices in which the next windows lie, until the next call, to look them all up now."""
        self.foreseen, self.ranks.size, self.has_made_rows = indices, 0, writes
        if self.is_sparse and self.has_whole_rows:
            ranks = cython.cast(Uints, self.ranks.claim(count * cython.sizeof(u32)))
            self.sparse.rank_groups(indices, count, self.rows - 1, writes, ranks)

    def make_cells(self, numbers: Uints, count: u64) -> Fallible:
        """Do the same for cells that are about to be filled."""
        if self.is_sparse:
            ranks = cython.cast(Uints, self.places.reserve(count * cython.sizeof(u32)))
            self.sparse.rank_cells(numbers, count, True, ranks)

    def can_be_shared(self) -> cython.bint:
        """Say whether several threads can `locate` the windows that were foreseen."""
        return not self.is_sparse or self.ranks.size != 0

    def locate(
        self, window: Windows, problem: u32, holds_slots: cython.bint, writes: cython.bint, sweep: Sweeps
    ) -> Fallible:
        """Aim a sweep at one sub-problem's weights for a window's features.

        With `holds_slots`, the window's indices are slots already, to which `problem` is added.
        """
        sweep.values = window.values
        sweep.count = window.count
        sweep.has_only_ones = window.has_only_ones
        if self.is_sparse and (self.has_made_rows or not writes) and self.locate_foreseen(window[0], problem, sweep):
            return OK
        if self.is_sparse or (holds_slots and self.lanes > 1):
            return self.look_up(window, problem, holds_slots, writes, sweep)
        sweep.is_lasting = True
        sweep.mask = self.rows - 1
        sweep.shift = FLOAT_SHIFT + self.cell_shift + (0 if holds_slots or self.lanes > 1 else self.row_shift)
        self.aim(window, 0 if holds_slots else problem, self.rows if self.lanes > 1 else 1, sweep)
        if holds_slots:
            slots = cython.cast(Uints, self.places.reserve(window.count * cython.sizeof(u32)))
            for i in range(sweep.count):
                slots[i] = window.indices[i] + problem
            sweep.indices = sweep.next_indices = slots
            sweep.mask = self.slots - 1
        return OK

    def locate_foreseen(self, window: Window, problem: u32, sweep: Sweeps) -> cython.bint:
        """Go by the ranks of the rows, or say that this window has none."""
        offset = cython.cast(cython.size_t, window.indices) - cython.cast(cython.size_t, self.foreseen)
        if offset > self.ranks.size or (self.ranks.size - offset) // cython.sizeof(u32) < window.count:
            return False
        window.indices = cython.cast(Uints, self.ranks.data + offset)
        window.lookahead = (self.ranks.size - offset) // cython.sizeof(u32) - window.count
        sweep.is_lasting = self.has_made_rows
        sweep.mask = ALL_BITS
        sweep.shift = FLOAT_SHIFT + self.cell_shift
        self.aim(cython.address(window), problem, 1, sweep)
        return True

    def aim(self, window: Windows, problem: u32, cells_apart: u64, sweep: Sweeps) -> cython.void:
        """Set a sweep's column, and what it prefetches. The cells of one row are so far apart."""
        step: u64 = cells_apart << FLOAT_SHIFT + self.cell_shift
        lane = problem & self.lanes - 1
        memory = cython.cast(Bytes, self.memory())
        sweep.indices = window.indices
        sweep.next_indices = window.indices + min(window.lookahead, window.prefetch_distance)
        sweep.next_base = memory + (problem >> self.cell_shift - self.plane_shift) * step
        sweep.base = sweep.next_base + (lane << FLOAT_SHIFT)
        if self.lanes > 1 and not window.keeps_columns:
            # Next come these features' next classes or, after the last, the next example's first.
            is_last: cython.bint = problem - lane + self.lanes >= self.problems
            sweep.next_base = memory if is_last else sweep.next_base + step
            sweep.next_indices = window.indices + (min(window.lookahead, window.count) if is_last else 0)

    def look_up(
        self, window: Windows, problem: u32, holds_slots: cython.bint, writes: cython.bint, sweep: Sweeps
    ) -> Fallible:
        """List where each weight is. That serves tables of up to 2^32 numbers."""
        places = cython.cast(Uints, self.places.reserve(window.count * cython.sizeof(u32)))
        shift: u32 = 0 if holds_slots else self.row_shift
        for i in range(window.count):
            places[i] = self.cell_number((window.indices[i] << shift) + problem & self.slots - 1)
        if self.is_sparse:
            self.sparse.rank_cells(places, window.count, writes, places)
        memory = self.memory()
        least_rank: u32 = ALL_BITS
        for i in range(window.count):
            least_rank = min(least_rank, places[i])
            places[i] = (places[i] << self.cell_shift) + ((window.indices[i] << shift) + problem & self.lanes - 1)
            prefetch(memory + places[i], False, NEAREST_CACHE)
        sweep.indices = sweep.next_indices = places
        sweep.base = sweep.next_base = cython.cast(Bytes, memory)
        sweep.shift = FLOAT_SHIFT
        sweep.mask = ALL_BITS
        # The fresh cells must not be written.
        sweep.is_lasting = not self.is_sparse or least_rank >= self.sparse.group

    def memory(self) -> Floats:
        """Point at the start of all cells. A sparse table's memory moves as it grows."""
        return cython.cast(Floats, self.sparse.memory.data) if self.is_sparse else self.data

    def cell(self, number: u64) -> Floats:
        return self.sparse.cell(number) if self.is_sparse else self.stored(number)

    def slot(self, slot: u64) -> Floats:
        """Point at a slot's weight. Its other planes follow at steps of `lanes`."""
        slot &= self.slots - 1
        return self.cell(self.cell_number(slot)) + (slot & self.lanes - 1)

    def stored_cells(self) -> u64:
        """How many cells may hold anything. `stored` gives each, and `number_of` says which it is."""
        return self.sparse.count() if self.is_sparse else self.cells

    def stored(self, position: u64) -> Floats:
        return self.sparse.stored(position) if self.is_sparse else self.data + (position << self.cell_shift)

    def number_of(self, position: u64) -> u64:
        return self.sparse.number_of(position) if self.is_sparse else position

    def cell_number(self, slot: u64) -> u64:
        if self.lanes == 1:
            return slot
        block: u64 = (slot & self.row_width - 1) >> self.cell_shift - self.plane_shift
        return block * self.rows + (slot >> self.row_shift)

    def first_slot(self, number: u64) -> u64:
        if self.lanes == 1:
            return number
        return (number % self.rows << self.row_shift) + number // self.rows * self.lanes
