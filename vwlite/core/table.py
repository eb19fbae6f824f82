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
from cython.cimports.vwlite.core.machine import Fallible, Floats, Uints, f32, trailing_zeros, u32, u64

HUGE_PAGE = cython.declare(cython.const[u64], 2 << 20)
# More than most examples have, and few enough for their weights to stay in cache until they are used.
FEATURES_AHEAD = cython.declare(cython.const[u32], 1024)
ALL_BITS = cython.declare(cython.const[u64], 0xFFFFFFFFFFFFFFFF)


class Shape(NamedTuple):
    bits: int
    problems: int
    lanes: int
    planes: int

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
    row_shift: u32
    cell_shift: u32
    plane_shift: u32
    data: Floats

    def __init__(self, shape: Shape) -> None:
        self.bits, self.problems, self.lanes, self.planes = shape
        self.slots = 1 << shape.bits
        self.row_width = shape.row_width
        self.rows = self.slots // self.row_width
        self.row_shift = trailing_zeros(self.row_width)
        self.plane_shift = trailing_zeros(self.planes)
        self.cell_shift = trailing_zeros(self.lanes * self.planes)

    def locate(
        self, window: Windows, problem: u32, holds_slots: cython.bint, writes: cython.bint, sweep: Sweeps
    ) -> Fallible:
        """Aim a sweep at one sub-problem's weights for a window's features.

        With `holds_slots`, the window's indices are slots already, to which `problem` is added.
        """
        with cython.gil:
            raise NotImplementedError

    def cell(self, number: u64) -> Floats:
        with cython.gil:
            raise NotImplementedError

    def stored_cells(self) -> u64:
        """How many cells may hold anything; `stored` gives each."""
        return 0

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
        return (slot & self.row_width - 1) // self.lanes * self.rows + (slot >> self.row_shift)

    def first_slot(self, number: u64) -> u64:
        if self.lanes == 1:
            return number
        return (number % self.rows << self.row_shift) + number // self.rows * self.lanes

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
        sweep.indices = window.indices
        sweep.values = window.values
        sweep.count = window.count
        if self.lanes == 1:
            sweep.base = sweep.next_base = self.data
            sweep.shift = self.plane_shift + (0 if holds_slots else self.row_shift)
            sweep.column = cython.cast(u64, problem) << self.plane_shift
            sweep.mask = (self.slots << self.plane_shift) - 1
            sweep.next_indices = window.indices + min(window.lookahead, FEATURES_AHEAD)
        else:
            block: u64 = self.rows << self.cell_shift
            lane = problem & self.lanes - 1
            sweep.base = self.data + problem // self.lanes * block + lane
            sweep.shift = self.cell_shift
            sweep.column = 0
            sweep.mask = block - 1
            # Next come these features' next classes or, after the last, the next example's first.
            is_last: cython.bint = problem - lane + self.lanes >= self.problems
            sweep.next_base = self.data if is_last else sweep.base - lane + block
            sweep.next_indices = window.indices + (min(window.lookahead, window.count) if is_last else 0)

    def cell(self, number: u64) -> Floats:
        return self.stored(number)

    def stored_cells(self) -> u64:
        return self.slots if self.lanes == 1 else (self.problems + self.lanes - 1) // self.lanes * self.rows

    def number_of(self, stored: u64) -> u64:
        return stored


class SparseTable(WeightTable):
    """Cells are made when first written, and found through a hash table.

    Memory starts with a fresh cell, which new cells copy and which stands in for absent ones.
    """

    index: NumberIndex
    memory: Buffer
    positions: Buffer

    def __init__(self, shape: Shape) -> None:
        WeightTable.__init__(self, shape)
        self.index = NumberIndex()
        self.memory = Buffer()
        self.positions = Buffer()
        fresh = cython.cast(Floats, self.memory.zeroed(cython.sizeof(f32) << self.cell_shift))
        self.data = fresh + (1 << self.cell_shift)

    def locate(
        self, window: Windows, problem: u32, holds_slots: cython.bint, writes: cython.bint, sweep: Sweeps
    ) -> Fallible:
        positions = cython.cast(Uints, self.positions.reserve(window.count * cython.sizeof(u32)))
        shift: u32 = 0 if holds_slots else self.row_shift
        for i in range(window.count):
            number = self.cell_number((window.indices[i] << shift) + problem & self.slots - 1)
            positions[i] = self.index.find(number) + 1
            if writes and not positions[i]:
                self.cell(number)
                positions[i] = self.index.count
        sweep.indices = sweep.next_indices = positions
        sweep.values = window.values
        sweep.count = window.count
        sweep.base = sweep.next_base = cython.cast(Floats, self.memory.data) + (problem & self.lanes - 1)
        sweep.shift = self.cell_shift
        sweep.column = 0
        sweep.mask = ALL_BITS

    def cell(self, number: u64) -> Floats:
        known = self.index.count
        position = self.index.intern(number)
        if self.index.count > known:
            size: u64 = cython.sizeof(f32) << self.cell_shift
            added = self.memory.claim(size)
            memcpy(added, self.memory.data, size)
            self.data = cython.cast(Floats, self.memory.data + size)
        return self.stored(position)

    def stored_cells(self) -> u64:
        return self.index.count

    def number_of(self, stored: u64) -> u64:
        return self.index.number(stored)

    def fill(self, plane: u32, value: f32) -> Fallible:
        for lane in range(self.lanes):
            cython.cast(Floats, self.memory.data)[plane * self.lanes + lane] = value
