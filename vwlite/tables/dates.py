"""Dates and times as numbers: days since 1970, by the clock that they were written in."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from vwlite.formats.tables.arrays import Cells, Numbers, matches, null_unless, to_numbers
from vwlite.formats.tables.numbers import MISSING
from vwlite.formats.tables.source import CellError
from vwlite.formats.tables.spelling import as_text, trimmed

FORMATS = [
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d %b %Y", "%d-%b-%Y", "%b %d, %Y"),
    *("%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%d-%m-%Y", "%m-%d-%Y"),
]
FIELDS = {"%Y": r"\d{4}", "%y": r"\d\d", "%m": r"\d\d?", "%d": r"\d\d?", "%b": r"[A-Za-z]{3,9}"}
CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?)|\.\d+)?"
TIME = rf"(?:[ T]{CLOCK} ?(?P<half>[AP]M)?[-+:\dA-Z ]{{0,7}})?"
MAY_BE_DATE = r"^(\d+[-/. ]\w+[-/. ]|\w+ \d+, )\d\d"
DAY_SECONDS = 86_400
MOSTLY = 0.98


def fitting_formats(present: pa.Array) -> list[str]:
    """Give the formats that read the most cells, if that is nearly all. With two, day and month are in doubt."""
    if not len(present) or matches(present, MAY_BE_DATE).mean() < MOSTLY:
        return []
    shares = {each: np.isfinite(_days(present, each)).mean() for each in FORMATS}
    return [each for each, share in shares.items() if share >= max(MOSTLY, *shares.values())]


def format_for(present: pa.Array, trained_format: str) -> str:
    """A spreadsheet may have rewritten the dates since training. Follow it, if only one reading fits."""
    formats = fitting_formats(present)
    return formats[0] if len(formats) == 1 else trained_format


def read_dates(name: str, column: pa.Array, date_format: str) -> Numbers:
    text = trimmed(as_text(column))
    days = _days(text, date_format)
    if np.isnan(days).any() and (is_bad := np.isnan(days) & ~matches(text, MISSING)).any():
        raise CellError(name, text, is_bad, f"is not a date like the others ({date_format}); write all as 2024-01-31")
    return days


def _days(text: pa.Array, date_format: str) -> Numbers:
    date = re.sub("%.", lambda field: FIELDS[field[0]], date_format.replace(".", r"\."))
    dates, *clock, half = map(as_text, pc.extract_regex(text, f"^(?P<date>{date}){TIME}$").flatten())
    midnights = pc.strptime(dates, date_format, "s", error_is_null=True).cast(pa.int64())
    hour, minute, second = (_zero_if_empty(Cells.from_arrow(part)) for part in clock)
    hour = np.where(matches(half, "M"), hour % 12 + 12 * matches(half, "PM"), hour)
    return (to_numbers(midnights) + (hour * 60 + minute) * 60 + second) / DAY_SECONDS


def _zero_if_empty(cells: Cells) -> Numbers:
    return np.nan_to_num(to_numbers(null_unless(cells, cells.lengths > 0)))
