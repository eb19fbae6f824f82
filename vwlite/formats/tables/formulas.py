"""Keeping text from being run as a formula by a spreadsheet, in a way that can be undone.

Text that starts like a formula gets an apostrophe before it. So does such text that has apostrophes there already,
so that reading can always take one away. A plain number is no formula, and stays as it is.
"""

import pyarrow as pa
import pyarrow.compute as pc

from vwlite.formats.tables.arrays import Cells, matches, to_arrow

FIRST_BYTES = b"'=+-@ \t\r\n"
FORMULA = r"'*(?:[\t\r]|[ \n]*[=+\-@])"
SIGNED_NUMBER = r"^[-+](\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$"


def guarded(cells: Cells) -> Cells:
    if not cells.any_starts_with(FIRST_BYTES):
        return cells
    text = cells.to_arrow()
    marked = pc.replace_substring_regex(text, f"^{FORMULA}", r"'\0")
    return Cells.from_arrow(pc.if_else(to_arrow(matches(text, SIGNED_NUMBER)), text, marked))


def unguarded(text: pa.Array) -> pa.Array:
    if not Cells.from_arrow(text).any_starts_with(b"'"):
        return text
    return pc.replace_substring_regex(text, f"^'({FORMULA})", r"\1")
