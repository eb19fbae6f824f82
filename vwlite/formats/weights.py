"""From the cells of a weight table to the blocks of a model file. `weight_block.pxd` describes a block."""

import cython
from cython.cimports.libc.string import memmove
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.cells import NEAREST_CACHE
from cython.cimports.vwlite.core.layout import KeyedItems
from cython.cimports.vwlite.core.machine import (
    OK,
    Fallible,
    Floats,
    Uints,
    i64,
    load64,
    pick,
    prefetch,
    store64,
    u32,
    u64,
)
from cython.cimports.vwlite.core.sorting import Sorter
from cython.cimports.vwlite.core.table import WeightTable
from cython.cimports.vwlite.formats.weight_block import (
    HEAD_WORDS,
    LACKS_LAST_PLANE,
    MAP_SHIFT,
    WORD_BITS,
    implied,
    is_all_finite,
)

from vwlite.core.pipeline import Job
from vwlite.errors import DivergedError

FEWEST_SLOTS_PER_BLOCK = cython.declare(cython.const[u64], 1 << 16)
MOST_BLOCKS = cython.declare(cython.const[u64], 1 << 12)
CELLS_AHEAD = cython.declare(cython.const[u64], 32)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def pack_cell(cell: Floats, number: u32, floats: u32, record: Uints) -> Uints:
    """Write a record, but move on past it only if the cell is in use: a branch would cost more."""
    record[0] = number
    bits: u32 = 0
    for i in range(floats):
        record[1 + i] = word = cython.cast(Uints, cell)[i]
        bits |= word
    return record + (1 + floats) * (bits != 0)


class Packer:
    """A source for the pipeline, and its preparer. Each block covers a fixed range of cell numbers.

    A file's bytes therefore do not depend on whether the table was sparse.
    """

    may_wait = False

    table: WeightTable
    floats: u32
    cells_per_block: u64
    sorter: Sorter  # of a sparse table's cells
    order: KeyedItems
    next_start: u64
    end: u64

    def __init__(self, table: WeightTable, planes: u32) -> None:
        self.table = table
        self.floats = planes * table.lanes
        self.cells_per_block = max(FEWEST_SLOTS_PER_BLOCK, table.slots // MOST_BLOCKS) // table.lanes
        self.sorter = Sorter()
        for position in range(table.stored_cells() if table.is_sparse else 0):
            self.sorter.add(table.number_of(position), position)
        self.order = self.sorter.sort()
        self.end = table.stored_cells()

    def fill(self, chunk: Buffer) -> bool:
        """Note where the next block starts and ends."""
        start = end = self.next_start
        if self.table.is_sparse:
            while (
                end < self.end
                and self.order[end].key // self.cells_per_block == self.order[start].key // self.cells_per_block
            ):
                end += 1
        else:
            end = min(start + self.cells_per_block, self.end)
        store64(chunk.zeroed(16), start)
        store64(chunk.data + 8, end)
        self.next_start = end
        return end > start

    def fraction_done(self) -> None:
        return None

    def __call__(self, job: Job) -> None:
        chunk: Buffer = job.chunk
        block: Buffer = job.records
        start, end, floats = load64(chunk.data), load64(chunk.data + 8), self.floats
        block.size = 0
        with cython.nogil:
            head = cython.cast(Uints, block.reserve((HEAD_WORDS + (end - start) * (1 + floats)) * cython.sizeof(u32)))
            if self.table.is_sparse:
                record = head + HEAD_WORDS
                for i in range(start, end):
                    ahead = self.order[min(i + CELLS_AHEAD, self.end - 1)]
                    prefetch(self.table.stored(ahead.item), False, NEAREST_CACHE)
                    record = pack_cell(self.table.stored(self.order[i].item), self.order[i].key, floats, record)
                finish_block(block, record, floats, self.table.lanes, chunk)
            elif floats == 3:
                # The commonest shape gets loops of its own, with the size known to the compiler.
                finish_block(block, pack_dense(self.table, start, end, 3, head + HEAD_WORDS), 3, 1, chunk)
            else:
                record = pack_dense(self.table, start, end, floats, head + HEAD_WORDS)
                finish_block(block, record, floats, self.table.lanes, chunk)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(-1)
def finish_block(block: Buffer, end: Uints, floats: u32, lanes: u32, scratch: Buffer) -> Fallible:
    """Check and shorten the whole records that follow the head. With none, the block stays empty."""
    head = cython.cast(Uints, block.data)
    first = head + HEAD_WORDS
    if first == end:
        return OK
    head[0] = check_records(first, end, floats, lanes, head + 1)
    kept: u32 = floats - lanes if head[0] else floats
    map_words: u32 = 2 + ((end - 1 - floats)[0] - first[0]) // WORD_BITS
    if map_words * (1 + floats) >= end - first:
        map_words = 0
    head[0] |= map_words << MAP_SHIFT
    scratch.zeroed(map_words * cython.sizeof(u32))
    if map_words:
        fill_map(first, end, floats, cython.cast(Uints, scratch.data))
    block.size = (shorten_records(first, end, floats, map_words == 0, kept) - head) * cython.sizeof(u32)
    return block.append(scratch.data, scratch.size)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(-1)
def check_records(record: Uints, end: Uints, floats: u32, lanes: u32, common: Uints) -> i64:
    """Refuse weights that are not finite. Give the form's bit if the last plane can be left out, or else 0."""
    last_plane: u32 = floats - lanes
    greatest: u32 = 0
    for lane in range(lanes):
        greatest = max(greatest, record[1 + last_plane + lane])
    misfits: u32 = last_plane == 0
    is_finite: cython.bint = True
    while record < end:
        is_finite &= is_all_finite(cython.cast(Floats, record + 1), lanes)
        for lane in range(lanes if last_plane else 0):
            misfits |= record[1 + last_plane + lane] ^ implied(record + 1, floats, lanes, lane, greatest)
        record += 1 + floats
    if not is_finite:
        with cython.gil:
            raise DivergedError
    common[0] = greatest
    return 0 if misfits else LACKS_LAST_PLANE


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def fill_map(record: Uints, end: Uints, floats: u32, cell_map: Uints) -> cython.void:
    first = cell_map[0] = record[0]
    word: u32 = 0
    latest: u32 = 0
    while record < end:
        offset = record[0] - first
        # Adding to the word in memory would make each record wait for the one before.
        word = pick(offset // WORD_BITS == latest, word, 0) | cython.cast(u32, 1) << offset % WORD_BITS
        latest = offset // WORD_BITS
        cell_map[1 + latest] = word
        record += 1 + floats


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def shorten_records(record: Uints, end: Uints, floats: u32, keeps_numbers: cython.bint, kept: u32) -> Uints:
    """Move the first `kept` floats of each record together, and point past the last."""
    target = record
    while record < end:
        target[0] = record[0]
        target += keeps_numbers
        memmove(target, record + 1, floats * cython.sizeof(u32))
        target += kept
        record += 1 + floats
    return target


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def pack_dense(table: WeightTable, start: u64, end: u64, floats: u32, record: Uints) -> Uints:
    cell = table.stored(start)
    step: u64 = 1 << table.cell_shift
    for number in range(start, end):
        record = pack_cell(cell, number, floats, record)
        cell += step
    return record


def check_finite(table: WeightTable) -> None:
    position: u64
    for position in range(table.stored_cells()):
        if not is_all_finite(table.stored(position), table.lanes):
            raise DivergedError
