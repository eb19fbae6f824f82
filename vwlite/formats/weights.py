"""The cells of a weight table, to and from the blocks of a model file.

    block  = dropped (u32), common (f32), record...
    record = cell number (u32), then plane by plane the f32 of each lane

Cells that hold only zeros are left out. If `dropped` is 1, all records would end with the number
`common`, as they do with the scale of plain words, and it is left out of each.
"""

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import KeyedItems
from cython.cimports.vwlite.core.machine import Floats, Uints, float_from, i64, load64, store64, u32, u64
from cython.cimports.vwlite.core.sorting import Sorter
from cython.cimports.vwlite.core.table import WeightTable

from vwlite.core.pipeline import Job
from vwlite.errors import DamagedFileError, DivergedError

HEAD_WORDS = cython.declare(cython.const[u64], 2)
FEWEST_SLOTS_PER_BLOCK = cython.declare(cython.const[u64], 1 << 16)
MOST_BLOCKS = cython.declare(cython.const[u64], 1 << 12)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_all_finite(weights: Floats, count: u32) -> cython.bint:
    is_finite: cython.bint = True
    for i in range(count):
        is_finite &= abs(weights[i]) <= FLT_MAX
    return is_finite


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
                    record = pack_cell(self.table.stored(self.order[i].item), self.order[i].key, floats, record)
                block.size = finish_block(head, record, floats, self.table.lanes)
            elif floats == 3:
                # The commonest shape gets loops of its own, with the size known to the compiler.
                block.size = finish_block(head, pack_dense(self.table, start, end, 3, head + HEAD_WORDS), 3, 1)
            else:
                record = pack_dense(self.table, start, end, floats, head + HEAD_WORDS)
                block.size = finish_block(head, record, floats, self.table.lanes)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(-1)
def finish_block(head: Uints, end: Uints, floats: u32, lanes: u32) -> i64:
    """Check the weights and fill in the head. Give the block's size in bytes, or 0 if it has no record."""
    record = target = head + HEAD_WORDS
    if record == end:
        return 0
    common = record[floats]
    differences: u32 = floats == lanes
    is_finite: cython.bint = True
    while record < end:
        is_finite &= is_all_finite(cython.cast(Floats, record + 1), lanes)
        differences |= record[floats] ^ common
        record += 1 + floats
    if not is_finite:
        with cython.gil:
            raise DivergedError
    head[0], head[1] = differences == 0, common
    if differences:
        return (end - head) * cython.sizeof(u32)
    record = target
    while record < end:
        for i in range(floats):
            target[i] = record[i]
        target += floats
        record += 1 + floats
    return (target - head) * cython.sizeof(u32)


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


def unpack(block: Buffer, planes: u32, table: WeightTable, wanted_planes: u32, only_live: cython.bint) -> None:
    """Copy a block's cells, which have `planes` planes, into a table with the same lanes.

    With `only_live`, a slot is copied only if its weight is not zero on either side.
    """
    lanes: u32 = table.lanes
    head = cython.cast(Uints, block.data)
    words: u64 = block.size // cython.sizeof(u32)
    if words < HEAD_WORDS or head[0] > (planes > 1):
        raise DamagedFileError("a block of weights has no proper head")
    stored: u64 = planes * lanes - head[0]
    if (words - HEAD_WORDS) % (1 + stored):
        raise DamagedFileError("a block of weights has the wrong length")
    floats: u32 = min(planes, wanted_planes, table.planes) * lanes
    common = float_from(head[1])
    record = head + HEAD_WORDS
    with cython.nogil:
        while record < head + words:
            source = cython.cast(Floats, record + 1)
            if record[0] >= table.cells or not is_all_finite(source, lanes):
                with cython.gil:
                    raise DamagedFileError("a weight is outside the table or not finite")
            cell = table.cell(record[0])
            for i in range(floats):
                if not only_live or (cell[i & lanes - 1] != 0 and source[i & lanes - 1] != 0):
                    cell[i] = source[i] if i < stored else common
            record += 1 + stored


def check_finite(table: WeightTable) -> None:
    position: u64
    for position in range(table.stored_cells()):
        if not is_all_finite(table.stored(position), table.lanes):
            raise DivergedError
