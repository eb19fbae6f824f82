"""The cells of a weight table, to and from the blocks of a model file.

A block is a run of records. A record is a cell's number (u32) and then, plane by plane, the
float32 values of its lanes. Cells that hold only zeros are left out.
"""

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Floats, Uints, u32, u64
from cython.cimports.vwlite.core.table import WeightTable

from vwlite.errors import DamagedFileError, DivergedError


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
def pack_cells(table: WeightTable, start: u64, end: u64, floats: u32, target: Uints) -> u64:
    """Write a record for every cell, but move on only past those in use: a branch would cost more."""
    written: u64 = 0
    cell = cython.cast(Uints, table.stored(start))
    step: u64 = 1 << table.cell_shift
    for position in range(start, end):
        target[written] = position
        bits: u32 = 0
        for i in range(floats):
            target[written + 1 + i] = cell[i]
            bits |= cell[i]
        written += (1 + floats) * (bits != 0)
        cell += step
    return written


def pack(table: WeightTable, planes: u32, start: u64, end: u64, block: Buffer) -> None:
    """Fill a block with the first `planes` planes of the stored cells from `start` to `end`."""
    floats: u32 = planes * table.lanes
    end = min(end, table.stored_cells())
    block.size = 0
    with cython.nogil:
        records = cython.cast(Uints, block.reserve((max(start, end) - start) * (1 + floats) * cython.sizeof(u32)))
        # The commonest shape gets a loop of its own, with the size known to the compiler.
        if floats == 3:
            words = pack_cells(table, start, end, 3, records)
        else:
            words = pack_cells(table, start, end, floats, records)
        block.size = words * cython.sizeof(u32)
        is_finite: cython.bint = True
        for i in range(words // (1 + floats)):
            record = records + i * (1 + floats)
            record[0] = table.number_of(record[0])
            is_finite &= is_all_finite(cython.cast(Floats, record + 1), table.lanes)
    if not is_finite:
        raise DivergedError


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
                if not only_live or (cell[i & lanes - 1] != 0 and source[i & lanes - 1] != 0):
                    cell[i] = source[i]
            record += record_words


def check_finite(table: WeightTable) -> None:
    position: u64
    for position in range(table.stored_cells()):
        if not is_all_finite(table.stored(position), table.lanes):
            raise DivergedError
