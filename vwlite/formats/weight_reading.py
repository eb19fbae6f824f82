"""From the blocks of a model file to the cells of a weight table. `weight_block.pxd` describes a block."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Floats, Uints, count_ones, float_from, trailing_zeros, u32, u64
from cython.cimports.vwlite.core.table import WeightTable
from cython.cimports.vwlite.formats.weight_block import (
    HEAD_WORDS,
    LACKS_LAST_NUMBER,
    LACKS_LAST_PLANE,
    MAP_SHIFT,
    WORD_BITS,
    implied,
    is_all_finite,
)

from vwlite.errors import DamagedFileError

WRONG_LENGTH = "a block of weights has the wrong length"


def unpack(block: Buffer, planes: u32, table: WeightTable, wanted_planes: u32, only_live: cython.bint) -> None:
    """Copy a block's cells, which have `planes` planes, into a table with the same lanes.

    With `only_live`, a slot is copied only if its weight is not zero on either side.
    """
    lanes: u32 = table.lanes
    head = cython.cast(Uints, block.data)
    words: u64 = block.size // cython.sizeof(u32)
    if words < HEAD_WORDS or (planes == 1 and head[0] & (LACKS_LAST_NUMBER | LACKS_LAST_PLANE)):
        raise DamagedFileError("a block of weights has no proper head")
    form, common = head[0], head[1]
    stored: u32 = planes * lanes - (lanes if form & LACKS_LAST_PLANE else form & LACKS_LAST_NUMBER)
    wanted: u32 = min(planes, wanted_planes, table.planes) * lanes
    map_words: u32 = form >> MAP_SHIFT
    record: Uints = head + HEAD_WORDS
    numbers: Buffer = cell_numbers(record, words - HEAD_WORDS, stored, map_words)
    count: u64 = numbers.size // cython.sizeof(u32)
    with cython.nogil:
        table.make_cells(cython.cast(Uints, numbers.data), count)
        for position in range(count):
            number = cython.cast(Uints, numbers.data)[position]
            record += map_words == 0
            source = cython.cast(Floats, record)
            if number >= table.cells or not is_all_finite(source, lanes):
                with cython.gil:
                    raise DamagedFileError("a weight is outside the table or not finite")
            cell = table.cell(number)
            for i in range(wanted):
                lane: u32 = i & lanes - 1
                if only_live and (cell[lane] == 0 or source[lane] == 0):
                    continue
                if i < stored:
                    cell[i] = source[i]
                elif form & LACKS_LAST_PLANE:
                    cell[i] = float_from(implied(record, wanted, lanes, lane, common))
                else:
                    cell[i] = float_from(common)
            record += stored


@cython.cfunc
def cell_numbers(records: Uints, words: u64, stored: u64, map_words: u64) -> Buffer:
    """List the cells of the records, which with any map take so many words."""
    length: u64 = stored + (map_words == 0)
    if words < map_words or (words - map_words) % length:
        raise DamagedFileError(WRONG_LENGTH)
    count: u64 = (words - map_words) // length
    numbers: Buffer = Buffer()
    target = cython.cast(Uints, numbers.claim(count * cython.sizeof(u32)))
    if map_words:
        read_map(records + count * length, map_words, target, count)
    else:
        for position in range(count):
            target[position] = records[position * length]
    return numbers


@cython.cfunc
def read_map(cell_map: Uints, map_words: u64, numbers: Uints, count: u64) -> None:
    position: u64
    marked: u64 = 0
    for position in range(1, map_words):
        marked += count_ones(cell_map[position])
    if marked != count:
        raise DamagedFileError(WRONG_LENGTH)
    for position in range(1, map_words):
        word = cell_map[position]
        while word:
            numbers[0] = cell_map[0] + (position - 1) * WORD_BITS + trailing_zeros(word)
            numbers += 1
            word &= word - 1
