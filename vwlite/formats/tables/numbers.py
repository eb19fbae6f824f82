"""Numbers as people and spreadsheets write them: `1.5`, `1,5`, `1 234,5`, `$1,234.50`, `12%`, `(1.50)`, `n/a`."""

import contextlib
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from vwlite.formats.tables.arrays import Cells, Flags, Numbers, matches, null_unless, to_flags, to_numbers
from vwlite.formats.tables.source import CellError
from vwlite.formats.tables.spelling import as_text, trimmed, truth_as_digits

POINT, COMMA = ".", ","
MISSING = r"(?i)^(|n/?a|n\.a\.|-?nan|null|none|nil|missing|unknown|<na>|\\N|[-–—?.]|#n/a|#[a-z/0]+[!?])$"  # noqa: RUF001
CURRENCY = r"\s?\p{Sc}\s?"
GROUPING = r" '’\x{A0}\x{202F}"  # noqa: RUF001
PLAIN_FRACTION = r"^-?(\d*\.(\d\d?|\d{4,})|0\.\d+)$"
ACCOUNTING_NEGATIVE = r"^\(\s*([\d.,][^()]*?)\s*\)(%?)$"
TUPLE = r"^(\([\d, ]*\))?$"
EITHER_MARK = r"^[-+]?[1-9]\d{0,2}[.,]\d{3}%?$"


def _grammar(mark: str, other: str) -> str:
    whole = rf"(\d+|[1-9]\d{{0,2}}([{other}{GROUPING}]\d{{3}})+)"
    return rf"^[-+]?({whole}([{mark}]\d*)?|[{mark}]\d+)([eE][-+]?\d+)?\s?%?$"


GRAMMARS = {POINT: _grammar(POINT, COMMA), COMMA: _grammar(COMMA, POINT)}


class Parsed(NamedTuple):
    values: Numbers  # NaN where a cell is missing or bad
    is_bad: Flags


def is_typed_number(column: pa.Array) -> bool:
    kind = column.type
    return bool(pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind))


def parse_numbers(column: pa.Array, mark: str | None = None) -> Parsed:
    """Read cells with this decimal mark or, by default, with the one that they suggest."""
    if is_typed_number(column):
        return _finite(to_numbers(column))
    text = trimmed(as_text(column))
    mark = mark or evident_mark(text) or POINT
    cells = Cells.from_arrow(text)
    if mark == POINT or POINT.encode() not in cells.data.tobytes():
        plain = null_unless(cells, cells.lengths > 0)
        with contextlib.suppress(pa.ArrowInvalid):
            return _finite(to_numbers(plain if mark == POINT else pc.replace_substring(plain, COMMA, POINT)))
    return _parse_decorated(text, mark)


def _parse_decorated(text: pa.Array, mark: str) -> Parsed:
    bare = _without_symbols(text)
    is_number = matches(bare, GRAMMARS[mark])
    digits = pc.replace_substring(pc.replace_substring_regex(bare, rf"[^-+\deE{mark}]", ""), COMMA, POINT)
    values = to_numbers(null_unless(Cells.from_arrow(digits), is_number))
    values, is_infinite = _finite(np.where(to_flags(pc.ends_with(bare, "%")), values / 100, values))
    return Parsed(values, is_infinite | ~(is_number | matches(text, MISSING)))


def _without_symbols(text: pa.Array) -> pa.Array:
    bare = pc.replace_substring_regex(pc.replace_substring(text, "\N{MINUS SIGN}", "-"), CURRENCY, "")
    return pc.replace_substring_regex(bare, ACCOUNTING_NEGATIVE, r"-\1\2")


def are_tuples(text: pa.Array) -> bool:
    """Tell a column of cells such as `(1,2)` from one of numbers, some of which are negative."""
    return bool(matches(text, TUPLE).all() and matches(text, ",").any())


def _finite(values: Numbers) -> Parsed:
    is_infinite = np.isinf(values)
    return Parsed(np.where(is_infinite, np.nan, values) if is_infinite.any() else values, is_infinite)


def evident_mark(text: pa.Array) -> str | None:
    """Give the decimal mark that most cells need. `1,234` and `12` need neither."""
    content = Cells.from_arrow(text).data.tobytes()
    if COMMA.encode() not in content:
        if POINT.encode() not in content:
            return None
        if matches(text, PLAIN_FRACTION).any():
            return POINT
    bare = _without_symbols(text)
    lead = int(matches(bare, GRAMMARS[POINT]).sum() - matches(bare, GRAMMARS[COMMA]).sum())
    return POINT if lead > 0 else COMMA if lead < 0 else None


class NumberReader:
    """Reads the number columns of one file. A column's own cells tell its decimal mark, or else those of the rest."""

    def __init__(self, forced_mark: str | None, separator: str | None) -> None:
        self._forced_mark = forced_mark
        # Semicolons come from countries where 1.234 is over a thousand.
        self._doubtful_marks = COMMA + POINT * (separator == ";")
        self._marks: dict[str, str] = {}

    def survey(self, columns: Iterable[tuple[str, pa.Array]]) -> None:
        for name, column in columns:
            if self._forced_mark or name in self._marks or is_typed_number(column):
                continue
            if mark := evident_mark(trimmed(as_text(column))):
                self._marks[name] = mark

    def parse(self, name: str, column: pa.Array) -> Parsed:
        self.survey([(name, column)])
        others = set(self._marks.values())
        mark = self._forced_mark or self._marks.get(name) or (others.pop() if len(others) == 1 else None)
        if not mark and not is_typed_number(column):
            self._refuse_doubtful(name, trimmed(as_text(column)))
        return parse_numbers(column, mark or POINT)

    def read(self, name: str, column: pa.Array, advice: str = "") -> Numbers:
        """Like `parse`, but a cell that is neither a number nor missing is an error. `true` is 1."""
        values, is_bad = self.parse(name, column)
        if is_bad.any():
            values, is_bad = self.parse(name, truth_as_digits(pc.ascii_lower(trimmed(as_text(column)))))
        if is_bad.any():
            raise CellError(name, column, is_bad, f"is not a finite number{advice}")
        return values

    def _refuse_doubtful(self, name: str, text: pa.Array) -> None:
        content = Cells.from_arrow(text).data.tobytes()
        if any(mark.encode() in content for mark in self._doubtful_marks):
            is_doubtful = matches(_without_symbols(text), EITHER_MARK) & matches(text, f"[{self._doubtful_marks}]")
            if is_doubtful.any():
                cause = "could have decimals or grouped thousands; give --decimal point or --decimal comma"
                raise CellError(name, text, is_doubtful, cause)
