"""Numbers that differ only in their last digits, as the timestamps of one hour do. The engine's float32 drops those."""

from collections.abc import Sequence

import numpy as np

from vwlite.formats.tables.arrays import Numbers

# A column this many times further from 0 than it is wide has lost 10 of float32's 24 bits.
MOST_WIDTHS_FROM_ZERO = 1024
HARMLESS_ROUNDING = 0.01  # of a column's width


class Origins:
    """What each number column is measured from: 0 or, if they lie far from that, the middle of its first values."""

    def __init__(self, columns: int) -> None:
        self.values = [0.0] * columns
        self._is_settled = [False] * columns

    def settle(self, columns: Sequence[Numbers]) -> None:
        """Take the columns of each chunk in turn. A column's origin does not change once it has had a value."""
        for position, column in enumerate(columns):
            if not self._is_settled[position] and not np.isnan(column).all():
                self._is_settled[position] = True
                middle, width = _middle_and_width(column)
                if 0 < width < abs(middle) / MOST_WIDTHS_FROM_ZERO:
                    self.values[position] = middle


def are_blurred_in_float32(column: Numbers) -> bool:
    if np.isnan(column).all():
        return False
    with np.errstate(over="ignore"):
        errors = np.abs(column.astype(np.float32) - column)
    return bool(0 < _middle_and_width(column)[1] * HARMLESS_ROUNDING < np.nanmedian(errors))


def _middle_and_width(column: Numbers) -> tuple[float, float]:
    """Judge by the distinct values, so that a common stand-in such as 999999 does not count for much."""
    low, middle, high = np.quantile(np.unique(column[~np.isnan(column)]), [0.25, 0.5, 0.75]).tolist()
    return middle, high - low
