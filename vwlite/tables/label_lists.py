"""Lists of labels as people write them: `a b`, `a,b`, `a|b`, `['a', 'b']`, `[1 2]`, `<a><b>`."""

import contextlib
import json
import re
from collections.abc import Iterable, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from vwlite.formats.tables.arrays import Cells, matches, to_arrow
from vwlite.formats.tables.spelling import trimmed

# From strongest to weakest: in `Food, drink|Travel` the comma is part of a name.
SEPARATORS = "|;, "
MARK = "\x1f"
BRACKETED = r"(?s)^(?:\[(.*)\]|\{(.*)\}|\(([^()]*)\)|set\(\))$"
QUOTED = r"""u?'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)\""""
ALL_QUOTED = rf"^[\s,]*((?:{QUOTED})[\s,]*)+$"
# Python prints the items of a list that came from NumPy as `np.str_('a')`.
NUMPY_SCALAR = r"np\.\w+\(('[^']*'|[^()]*)\)"
INDICATORS = r"^\[?[01](\.0?)?([ ,|;]+[01](\.0?)?){2,}\]?$"
TAGS = r"^(<[^<>]+>)+$"
NO_LABELS = r"^(nan|NaN|NA|N/A|#N/A|null|NULL|\\N)$"
# The share of the parts of cells that must be labels elsewhere, to show that the cells are lists.
LEAST_KNOWN_PARTS = 0.75
LEAST_LISTS = 0.02


class ListSplitter:
    """Splits at quotes where a cell has them, and otherwise at the separators that the first rows show."""

    def __init__(self, sample: pa.Array, known: Sequence[str], separator: str | None) -> None:
        cells = _unbracketed(sample.unique())
        is_delimited = matches(cells, f"{ALL_QUOTED}|{TAGS}")
        if separator:
            self._separators = [separator]
        else:
            whole = _mark_delimited(cells.filter(to_arrow(is_delimited))).to_pylist()
            names = {*known, *(name for cell in whole for name in cell.split(MARK))}
            self._separators = _find_separators(cells.filter(to_arrow(~is_delimited)).to_pylist(), names)

    def split(self, text: pa.Array) -> pa.Array:
        """Give a list for each cell. Its items may be empty, or have spaces around them."""
        cells = _unbracketed(text)
        marked = cells
        for separator in self._separators:
            for each in " \t\n\N{NO-BREAK SPACE}" if separator == " " else [separator]:
                marked = pc.replace_substring(marked, each, MARK)
        is_delimited = to_arrow(matches(cells, f"{ALL_QUOTED}|{TAGS}"))
        marked = pc.replace_with_mask(marked, is_delimited, _mark_delimited(cells.filter(is_delimited)))
        return pc.split_pattern(marked, MARK)


def unescaped(name: str) -> str:
    """Undo the escapes of a quoted item, such as `\\u00e9`."""
    if "\\" in name:
        with contextlib.suppress(ValueError):
            return str(json.loads('"' + name.replace("\\'", "'") + '"'))
    return name


def look_like_lists(sample: pa.Array) -> bool:
    """Say whether a column that was given as one label a row plainly holds several."""
    cells = [cell for cell in trimmed(sample).to_pylist() if cell]
    if not cells:
        return False
    if all(cell[0] + cell[-1] == "[]" for cell in cells):
        return True
    distinct = set(cells)
    split = {cell: parts for cell in distinct if len(parts := re.split(r"[|;,\s]+", cell)) > 1}
    is_common = sum(cell in split for cell in cells) >= LEAST_LISTS * len(cells)
    return is_common and _known_share((split[cell] for cell in cells if cell in split), distinct) >= LEAST_KNOWN_PARTS


def are_indicators(sample: pa.Array) -> bool:
    """Recognise `[0, 1, 0]`, which marks labels by position and does not name them."""
    return len(sample) > 0 and bool(matches(trimmed(sample), INDICATORS).all())


def _unbracketed(text: pa.Array) -> pa.Array:
    if b"np." in Cells.from_arrow(text).data.tobytes():
        text = pc.replace_substring_regex(text, NUMPY_SCALAR, r"\1")
    return pc.replace_substring_regex(trimmed(text), f"{BRACKETED}|{NO_LABELS}", r"\1\2\3")


def _mark_delimited(cells: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(cells, rf"[\s,]*(?:{QUOTED}|<([^<>]+)>)[\s,]*", rf"\1\2\3{MARK}")


def _find_separators(cells: list[str], names: set[str]) -> list[str]:
    """Keep each separator unless it occurs inside names, as those of a model, in quotes, or between stronger ones."""
    separators = []
    has_other_lists = False
    for separator in SEPARATORS:
        if any(separator in name for name in names):
            continue
        lists = [cell.split(separator) for cell in cells if separator in cell]
        cells = [cell for cell in cells if separator not in cell]
        # Beside `python,sql`, the cell `machine learning` is one label, but `sql python` is two.
        if separator == " " and has_other_lists and _known_share(lists, {*names, *cells}) <= 1 / 2:
            continue
        separators.append(separator)
        names = names | {name.strip() for each in lists for name in each}
        has_other_lists |= len(lists) > LEAST_LISTS * len(cells)
    return separators


def _known_share(lists: Iterable[list[str]], names: set[str]) -> float:
    is_known = [part in names for parts in lists for part in parts if part]
    return float(np.mean(is_known)) if is_known else 0
