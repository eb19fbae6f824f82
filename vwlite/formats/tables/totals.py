"""The row of totals that spreadsheets put below a table."""

import re

import numpy as np

from vwlite.formats.tables.numbers import parse_numbers
from vwlite.formats.tables.source import Block

CAPTION = re.compile(r"(grand )?totals?:?|sum:?", re.IGNORECASE)
# Cells are often shown, and so saved, with fewer digits than went into their sum.
TOLERANCE = 1e-3


def ends_with_totals(block: Block, is_whole_table: bool) -> bool:
    """Say whether the last row of a table's last block is called a total, and has a number that is one."""
    caption = next((cell for column in block.columns if (cell := column[-1].as_py().strip())), "")
    if not CAPTION.fullmatch(caption):
        return False
    for column in block.columns:
        values = parse_numbers(column).values
        total, rest = values[-1], np.nansum(values[:-1])
        if np.count_nonzero(values[:-1]) > 1 and rest and np.isclose(total, rest, TOLERANCE):
            return True
        if not is_whole_table and total > rest > np.nanmax(values[:-1], initial=0):
            return True
    return False
