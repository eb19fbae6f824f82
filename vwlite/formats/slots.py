"""A weight table as a list of its slots in use, which is how VW's files and merges see it.

    record = slot (one u32, or two for a u64), then an f32 for each of some planes

A list that `list_slots` makes is in rising order, and does not depend on how the table is stored.
"""

from collections.abc import Sequence

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import KeyedItems
from cython.cimports.vwlite.core.machine import OK, Bytes, Fallible, Floats, Uints, store64, trailing_zeros, u32, u64
from cython.cimports.vwlite.core.sorting import Sorter
from cython.cimports.vwlite.core.table import WeightTable

from vwlite.errors import DamagedFileError, DivergedError


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_used(numbers: Floats, lanes: u32, planes: u32) -> cython.bint:
    has_number: cython.bint = False
    for plane in range(planes):
        has_number |= numbers[plane * lanes] != 0
    return has_number


def find_used_slots(table: WeightTable, planes: u32, turn: u32, slots: Sorter) -> Fallible:
    """Collect each slot with a number in its first planes, and where in memory it is.

    Each sub-problem is listed `turn` columns further on, and the last ones go round to the front.
    """
    lanes, cell = table.lanes, table.stored(0)
    for position in range(table.stored_cells()):
        for lane in range(lanes):
            if is_used(cell + lane, lanes, planes):
                slot = table.first_slot(table.number_of(position)) + lane
                column = slot & table.row_width - 1
                if turn and column < table.problems:
                    slot += (column + turn) % table.problems - column
                slots.add(slot, cell + lane - table.memory())
        cell += 1 << table.cell_shift


def list_slots(table: WeightTable, planes: Sequence[int], slot_words: u32 = 1, turn: u32 = 0) -> bytes:
    """List the numbers of the given planes, which rise from 0."""
    slots: Sorter = Sorter()
    records: Buffer = Buffer()
    listed: u32 = sum([1 << plane for plane in planes])
    depth: u32 = listed.bit_length()
    size: u64 = (slot_words + len(planes)) * cython.sizeof(u32)
    if depth > table.planes:
        raise ValueError("the table does not have all of these planes")
    with cython.nogil:
        if table.is_sparse or table.lanes > 1 or turn:
            find_used_slots(table, depth, turn, slots)
            order: KeyedItems = slots.sort()
            for i in range(slots.count):
                write_record(
                    order[i].key, table.memory() + order[i].item, table.lanes, listed, slot_words, records.claim(size)
                )
        else:
            # These cells are in the order of their slots already.
            for slot in range(table.cells):
                numbers = table.data + (slot << table.cell_shift)
                if is_used(numbers, 1, depth):
                    write_record(slot, numbers, 1, listed, slot_words, records.claim(size))
    return bytes(records.view())


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(-1, check=False)
def write_record(slot: u64, numbers: Floats, lanes: u32, listed: u32, slot_words: u32, record: Bytes) -> Fallible:
    """`listed` has a bit for each plane."""
    if not abs(numbers[0]) <= FLT_MAX:
        with cython.gil:
            raise DivergedError
    store64(record, slot)
    target = cython.cast(Floats, record) + slot_words
    while listed:
        target[0] = numbers[trailing_zeros(listed) * lanes]
        target += 1
        listed &= listed - 1
    return OK


def put_slots(
    records: bytes,
    planes: Sequence[int],
    table: WeightTable,
    slot_words: u32 = 1,
    wanted_planes: u32 = 32,
    only_live: cython.bint = False,
) -> None:
    """Copy a list, in any order, into those of its planes that are wanted and that the table has.

    With `only_live`, a slot is copied only if its weight is not zero on either side.
    """
    listed: u32 = sum([1 << plane for plane in planes])
    depth: u32 = min(listed.bit_length(), wanted_planes, table.planes)
    words: u64 = slot_words + len(planes)
    if len(records) % (words * cython.sizeof(u32)):
        raise DamagedFileError("it ends in the middle of a weight")
    record = cython.cast(Uints, cython.cast(Bytes, records))
    end = record + cython.cast(u64, len(records)) // cython.sizeof(u32)
    with cython.nogil:
        while record < end:
            source = cython.cast(Floats, record + slot_words)
            if record[0] >= table.slots or (slot_words > 1 and record[1]) or not abs(source[0]) <= FLT_MAX:
                with cython.gil:
                    raise DamagedFileError("a weight is outside the table or not finite")
            # VW also fills the columns that only pad a row.
            if table.cell_number(record[0]) < table.cells:
                numbers = table.slot(record[0])
                for plane in range(0 if only_live and (numbers[0] == 0 or source[0] == 0) else depth):
                    if listed >> plane & 1:
                        numbers[plane * table.lanes] = source[0]
                        source += 1
            record += words


def has_negative_state(records: bytes, numbers: u32, slot_words: u32 = 1) -> bool:
    """Say whether any number besides a weight is below zero."""
    floats = cython.cast(Floats, cython.cast(Bytes, records))
    words: u64 = slot_words + numbers
    is_negative: cython.bint = False
    for record in range(cython.cast(u64, len(records)) // (words * cython.sizeof(u32))):
        for i in range(slot_words + 1, words):
            is_negative |= floats[record * words + i] < 0
    return bool(is_negative)
