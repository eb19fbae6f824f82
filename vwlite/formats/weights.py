"""The cells of a weight table, to and from the blocks of a model file.

A block is a run of records. A record is a cell's number (u32) and then, plane by plane, the
float32 values of its lanes. Cells that hold only zeros are left out.
"""

from collections.abc import Iterator

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Floats, Uints, bits_of, u32, u64
from cython.cimports.vwlite.core.table import WeightTable

from vwlite.errors import DamagedFileError, DivergedError

BLOCK_BYTES = cython.declare(cython.const[u64], 1 << 19)
CELLS_AT_ONCE = cython.declare(cython.const[u64], 1024)


def is_all_zero(cell: Floats, count: u32) -> cython.bint:
    bits: u32 = 0
    for i in range(count):
        bits |= bits_of(cell[i])
    return bits == 0


def is_all_finite(weights: Floats, count: u32) -> cython.bint:
    is_finite: cython.bint = True
    for i in range(count):
        is_finite &= abs(weights[i]) <= FLT_MAX
    return is_finite


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def pack_cells(table: WeightTable, start: u64, end: u64, floats: u32, target: Uints) -> u64:
    """Write a record for every cell, but move on only past those in use: a branch would cost more."""
    written: u64 = 0
    cell = cython.cast(Uints, table.stored(start))
    for position in range(start, end):
        target[written] = position
        bits: u32 = 0
        for i in range(floats):
            target[written + 1 + i] = cell[i]
            bits |= cell[i]
        written += (1 + floats) * (bits != 0)
        cell += 1 << table.cell_shift
    return written


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def pack_block(table: WeightTable, start: u64, planes: u32, block: Buffer) -> cython.longlong:
    """Fill a block with the cells from `start` on, and say where the next block starts."""
    floats: u32 = planes * table.lanes
    block.size = 0
    while start < table.stored_cells() and block.size < BLOCK_BYTES:
        end: u64 = min(start + CELLS_AT_ONCE, table.stored_cells())
        records = cython.cast(Uints, block.reserve(CELLS_AT_ONCE * (1 + floats) * cython.sizeof(u32)))
        # The commonest shape gets a loop of its own, with the size known to the compiler.
        if floats == 3:
            words = pack_cells(table, start, end, 3, records)
        else:
            words = pack_cells(table, start, end, floats, records)
        block.size += words * cython.sizeof(u32)
        for i in range(words // (1 + floats)):
            record = records + i * (1 + floats)
            record[0] = table.number_of(record[0])
            if not is_all_finite(cython.cast(Floats, record + 1), table.lanes):
                with cython.gil:
                    raise DivergedError
        start = end
    return start


def pack(table: WeightTable, planes: u32) -> Iterator[memoryview]:
    """Yield blocks that hold the first `planes` planes. Each is valid until the next is asked for."""
    block: Buffer = Buffer()
    start: u64 = 0
    while start < table.stored_cells():
        with cython.nogil:
            start = pack_block(table, start, planes, block)
        yield block.view()


def unpack(block: Buffer, planes: u32, table: WeightTable, wanted_planes: u32, only_live: cython.bint) -> None:
    """Copy a block's cells, which have `planes` planes, into a table with the same lanes.

    With `only_live`, a slot is copied only if its weight is not zero on either side.
    """
    lanes: u32 = table.lanes
    record_words: u64 = 1 + planes * lanes
    if block.size % (record_words * cython.sizeof(u32)):
        raise DamagedFileError("a block of weights has the wrong length")
    floats: u32 = min(planes, wanted_planes, table.planes) * lanes
    cells: u64 = table.slots // lanes
    record = cython.cast(Uints, block.data)
    end = cython.cast(Uints, block.data + block.size)
    with cython.nogil:
        while record < end:
            source = cython.cast(Floats, record + 1)
            if record[0] >= cells or not is_all_finite(source, lanes):
                with cython.gil:
                    raise DamagedFileError("a weight is outside the table or not finite")
            cell = table.cell(record[0])
            for i in range(floats):
                if not only_live or (cell[i % lanes] != 0 and source[i % lanes] != 0):
                    cell[i] = source[i]
            record += record_words


def check_finite(table: WeightTable) -> None:
    position: u64
    for position in range(table.stored_cells()):
        if not is_all_finite(table.stored(position), table.lanes):
            raise DivergedError
