"""Whether labels that are numbers stand for classes or for amounts, and which of two classes is the positive one."""

import re
from collections.abc import Mapping

import numpy as np

from vwlite.formats.tables.arrays import Numbers
from vwlite.tables.roles import words_of

CLASS_WORDS = {"class", "category", "cat", "topic", "type", "kind", "code", "id", "cluster", "genre", "intent", "digit"}
AMOUNT_WORDS = {
    *("price", "cost", "amount", "sales", "revenue", "salary", "income", "age", "year", "years", "days", "duration"),
    *("score", "quality", "rating", "count", "cnt", "total", "num", "quantity", "views", "likes", "votes"),
}
FEW_CLASSES = 10
MOST_CLASSES_WITHOUT_TEXT = 30
LEAST_ROWS_IN_A_CLASS = 5
LEAST_FILLED_RANGE = 0.8
MOST_FILLED_RANGE_OF_CODES = 0.1
# Going up and down a histogram with one peak covers twice its height. This leaves room for noise.
MOST_CLIMB_OF_ONE_PEAK = 3
LEAST_PEAK_OVER_TAIL = 10
NEGATION = re.compile(r"(?:not|non|no|un)[-_ ]?(.+)")


def are_amounts(column_name: str, counts: Mapping[float, int], has_text: bool) -> bool:
    """Judge numeric labels by how many rows have each."""
    values = np.array(sorted(counts))
    if len(values) <= 2:
        return False
    if (values != np.rint(values)).any():
        return True
    words = set(words_of(column_name))
    if bool(words & CLASS_WORDS) != bool(words & AMOUNT_WORDS):
        return bool(words & AMOUNT_WORDS)
    return _are_spread_like_amounts(values, np.array([counts[value] for value in values], np.float64), has_text)


def _are_spread_like_amounts(values: Numbers, rows: Numbers, has_text: bool) -> bool:
    filled_range = len(values) / (values[-1] - values[0] + 1)
    is_numbered = values[0] in {-1, 0, 1} and filled_range >= LEAST_FILLED_RANGE
    if is_numbered and len(values) <= FEW_CLASSES:
        return False
    if np.median(rows) < LEAST_ROWS_IN_A_CLASS or (len(values) > MOST_CLASSES_WITHOUT_TEXT and not has_text):
        return True
    if not is_numbered and filled_range > MOST_FILLED_RANGE_OF_CODES and not has_text:
        return True
    # Neighbouring amounts are about as common as each other, and the extremes are rare. Classes have no such order.
    climb = np.abs(np.diff(rows, prepend=0, append=0)).sum()
    has_one_peak = climb <= MOST_CLIMB_OF_ONE_PEAK * rows.max()
    return bool(has_one_peak and rows.max() >= LEAST_PEAK_OVER_TAIL * min(rows[0], rows[-1]) and len(values) > 3)


def negates(name: str, other: str) -> bool:
    """Say whether a class is named as the absence of another, as `not fraud` is."""
    found = NEGATION.fullmatch(name.casefold())
    return bool(found and found[1] == other.casefold())
