"""The weights, and the state that an optimizer keeps beside each.

VW's table is a matrix: a feature's index picks the row, and a sub-problem (a class, say) the
column. The place in that matrix, counted along the rows, is the *slot*.

In memory the unit is the *cell*: `lanes` neighbouring columns of one row, as `planes` vectors
side by side, the weights first. With one lane, cells are in slot order. With more, all rows of
the first `lanes` columns come first, then those of the next, so that a sweep over one group of
classes stays in one part of memory, and columns that only pad the row are never touched.
"""

import contextlib
import mmap
from typing import NamedTuple

import cython
from cython.cimports.cpython.buffer import PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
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
    u8,
    u32,
    u64,
)

from vwlite.core.threads import share_out

FEWEST_PAGES_TO_SHARE = 8
HUGE_PAGE = cython.declare(cython.const[u64], 2 << 20)
# More than most examples have, and few enough for their weights to stay in cache until they are used.
FEATURES_AHEAD = cython.declare(cython.const[u32], 256)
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
    columns: u64  # those that may be in use
    row_shift: u32
    cell_shift: u32
    plane_shift: u32
    data: Floats
    places: Buffer

    def __init__(self, shape: Shape) -> None:
        self.bits, self.problems, self.lanes, self.planes, uses_padding = shape
        self.slots = 1 << shape.bits
        self.row_width = shape.row_width
        self.rows = self.slots // self.row_width
        self.columns = self.row_width if uses_padding or self.lanes == 1 else self.problems
        self.row_shift = trailing_zeros(self.row_width)
        self.places = Buffer()
        self.plane_shift = trailing_zeros(self.planes)
        self.cell_shift = trailing_zeros(self.lanes * self.planes)

    def locate(
        self, window: Windows, problem: u32, holds_slots: cython.bint, writes: cython.bint, sweep: Sweeps
    ) -> Fallible:
        """Aim a sweep at one sub-problem's weights for a window's features.

        With `holds_slots`, the window's indices are slots already, to which `problem` is added.
        This general way looks up where each weight is, and serves tables of up to 2^32 numbers.
        """
        places = cython.cast(Uints, self.places.reserve(window.count * cython.sizeof(u32)))
        shift: u32 = 0 if holds_slots else self.row_shift
        for i in range(window.count):
            slot: u64 = (window.indices[i] << shift) + problem & self.slots - 1
            places[i] = self.place_of(self.cell_number(slot), writes) + (slot & self.lanes - 1)
        sweep.indices = sweep.next_indices = places
        sweep.values = window.values
        sweep.count = window.count
        sweep.base = sweep.next_base = cython.cast(Bytes, self.origin())
        sweep.shift = FLOAT_SHIFT
        sweep.mask = ALL_BITS
        sweep.is_lasting = False

    def origin(self) -> Floats:
        return self.data

    def place_of(self, number: u64, writes: cython.bint) -> i64:
        """Say how many numbers from `origin` a cell begins."""
        return number << self.cell_shift

    def cell(self, number: u64) -> Floats:
        place = self.place_of(number, True)
        return self.origin() + place

    def stored_cells(self) -> u64:
        """How many cells may hold anything; `stored` gives each."""
        return (self.columns + self.lanes - 1) // self.lanes * self.rows

    def __len__(self) -> int:
        return self.stored_cells()

    def number_of(self, stored: u64) -> u64:
        return stored

    def stored(self, position: u64) -> Floats:
        return self.data + (position << self.cell_shift)

    def slot(self, slot: u64) -> Floats:
        """Point at a slot's weight. Its other planes follow at steps of `lanes`."""
        slot &= self.slots - 1
        return self.cell(self.cell_number(slot)) + (slot & self.lanes - 1)

    def cell_number(self, slot: u64) -> u64:
        if self.lanes == 1:
            return slot
        return ((slot & self.row_width - 1) >> self.cell_shift - self.plane_shift) * self.rows + (
            slot >> self.row_shift
        )

    def first_slot(self, number: u64) -> u64:
        if self.lanes == 1:
            return number
        return (number % self.rows << self.row_shift) + number // self.rows * self.lanes

    def claim_memory(self, threads: int, writes: int) -> None:
        """If so many scattered writes would touch most pages anyway, have the system supply them on all cores."""

    def fill(self, plane: u32, value: f32) -> Fallible:
        """Set one plane of every slot. Call it before any slot is used."""
        for position in range(self.stored_cells()):
            for lane in range(self.lanes):
                self.stored(position)[plane * self.lanes + lane] = value


class DenseTable(WeightTable):
    """Every cell has its place in one block of memory, which the system zeroes as it is touched."""

    memory: object

    def __init__(self, shape: Shape) -> None:
        WeightTable.__init__(self, shape)
        memory = mmap.mmap(-1, shape.dense_bytes + HUGE_PAGE, flags=mmap.MAP_PRIVATE)
        # Huge pages save a page-table walk for nearly every feature, where the system has them.
        with contextlib.suppress(AttributeError, OSError):
            memory.madvise(mmap.MADV_HUGEPAGE)
        self.memory = memory
        view = cython.declare(cython.Py_buffer)
        PyObject_GetBuffer(memory, cython.address(view), PyBUF_WRITABLE)
        address = cython.cast(cython.size_t, view.buf)
        PyBuffer_Release(cython.address(view))
        self.data = cython.cast(Floats, address + HUGE_PAGE - address % HUGE_PAGE)

    def locate(
        self, window: Windows, problem: u32, holds_slots: cython.bint, writes: cython.bint, sweep: Sweeps
    ) -> Fallible:
        if holds_slots and self.lanes > 1:
            return WeightTable.locate(self, window, problem, holds_slots, writes, sweep)
        sweep.indices = window.indices
        sweep.values = window.values
        sweep.count = window.count
        sweep.next_indices = window.indices + min(window.lookahead, FEATURES_AHEAD)
        sweep.mask = self.rows - 1
        sweep.is_lasting = True
        if self.lanes > 1:
            self.locate_in_blocks(window, problem, sweep)
            return OK
        sweep.base = sweep.next_base = cython.cast(
            Bytes, self.data + (0 if holds_slots else problem << self.plane_shift)
        )
        sweep.shift = FLOAT_SHIFT + self.plane_shift + (0 if holds_slots else self.row_shift)
        if holds_slots:
            slots = cython.cast(Uints, self.places.reserve(window.count * cython.sizeof(u32)))
            for i in range(sweep.count):
                slots[i] = window.indices[i] + problem
            sweep.indices = sweep.next_indices = slots
            sweep.mask = self.slots - 1
        return OK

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

    def claim_memory(self, threads: int, writes: int) -> None:
        pages = (self.stored_cells() << self.cell_shift) * cython.sizeof(f32) // HUGE_PAGE
        if threads > 1 and FEWEST_PAGES_TO_SHARE <= pages <= writes:
            share_out(range(pages), [self.claim_page] * threads)

    def claim_page(self, page: u64, nothing: u8 = 0) -> None:
        # The compiler must not know that this changes nothing, or it would drop the write.
        first_byte = cython.cast(Bytes, self.data) + page * HUGE_PAGE
        with cython.nogil:
            first_byte[0] |= nothing


class SparseTable(WeightTable):
    """Cells are made when first written, and found through a hash table.

    Memory starts with a fresh cell, which new cells copy and which stands in for absent ones.
    """

    index: NumberIndex
    memory: Buffer

    def __init__(self, shape: Shape) -> None:
        WeightTable.__init__(self, shape)
        self.index = NumberIndex()
        self.memory = Buffer()
        fresh = cython.cast(Floats, self.memory.zeroed(cython.sizeof(f32) << self.cell_shift))
        self.data = fresh + (1 << self.cell_shift)

    def origin(self) -> Floats:
        return cython.cast(Floats, self.memory.data)

    def place_of(self, number: u64, writes: cython.bint) -> i64:
        position = self.index.find(number)
        if position < 0 and writes:
            size: u64 = cython.sizeof(f32) << self.cell_shift
            if self.memory.size + size > LARGEST_SPARSE_TABLE:
                with cython.gil:
                    raise MemoryError
            added = self.memory.claim(size)
            memcpy(added, self.memory.data, size)
            self.data = cython.cast(Floats, self.memory.data + size)
            position = self.index.intern(number)
        return position + 1 << self.cell_shift

    def stored_cells(self) -> u64:
        return self.index.count

    def number_of(self, stored: u64) -> u64:
        return self.index.number(stored)

    def fill(self, plane: u32, value: f32) -> Fallible:
        for lane in range(self.lanes):
            cython.cast(Floats, self.memory.data)[plane * self.lanes + lane] = value
