"""A line of text for each weight in use."""

from collections.abc import Callable, Sequence

import cython
from cython.cimports.vwlite.core.layout import KeyedItems
from cython.cimports.vwlite.core.machine import Floats, u32, u64
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.core.sorting import Sorter
from cython.cimports.vwlite.core.table import WeightTable
from cython.cimports.vwlite.features.names import FeatureNames
from cython.cimports.vwlite.formats.slots import find_used_slots

from vwlite.formats.weights import check_finite

FLUSH_BYTES = cython.declare(cython.const[u64], 1 << 19)


def write_weight_lines(
    table: WeightTable,
    planes: Sequence[int],
    names: FeatureNames | None,
    marks_unnamed: bool,
    write: Callable[[memoryview], None],
) -> None:
    """Write `[name:]slot:weight state...` by rising slot, with the numbers of the given planes.

    With `marks_unnamed`, a slot that has no name still gets the colon.
    """
    check_finite(table)
    slots: Sorter = Sorter()
    find_used_slots(table, max(planes) + 1, 0, slots)
    order: KeyedItems = slots.sort()
    shown_planes: u32 = sum([1 << plane for plane in planes])
    printer: Printer = Printer()
    for i in range(slots.count):
        slot = order[i].key
        numbers: Floats = table.memory() + order[i].item
        entry = -1 if names is None or numbers[0] == 0 else names.first_entry_of(slot >> table.row_shift)
        if names is not None and entry >= 0:
            names.print_name(entry, printer)
            if slot % table.row_width:
                printer.push(ord("["))
                printer.whole(slot % table.row_width)
                printer.push(ord("]"))
        if entry >= 0 or marks_unnamed:
            printer.push(ord(":"))
        printer.whole(slot)
        for plane in range(table.planes):
            if shown_planes >> plane & 1:
                printer.push(ord(" ") if plane else ord(":"))
                printer.general(numbers[plane * table.lanes])
        printer.push(ord("\n"))
        if printer.size > FLUSH_BYTES:
            write(printer.view())
            printer.size = 0
    write(printer.view())
