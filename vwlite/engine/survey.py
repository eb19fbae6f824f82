"""Which labels the data has, and in what order they come."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.interning import NumberIndex
from cython.cimports.vwlite.core.layout import Rows
from cython.cimports.vwlite.core.machine import OK, Doubles, Fallible, bits_of, f32, f64, float_from, u32, u64

MOST_LABELS = cython.declare(cython.const[u32], 10_000)


class LabelSurvey:
    labels: NumberIndex
    counts: Buffer  # for each label: its examples in training, and its held-out examples
    has_too_many: cython.bint
    total: u64
    rises: u64  # how often a label was greater than the one before
    falls: u64
    previous: f32

    def __cinit__(self) -> None:
        self.labels = NumberIndex()
        self.counts = Buffer()

    def observe(self, row: Rows) -> Fallible:
        if self.total:
            self.rises += row.label > self.previous
            self.falls += row.label < self.previous
        self.total += 1
        self.previous = row.label
        if self.has_too_many:
            return OK
        known = self.labels.count
        # Adding 0 makes -0 and 0 one label.
        position = self.labels.intern(bits_of(row.label + 0))
        if position == known:
            added = cython.cast(Doubles, self.counts.claim(2 * cython.sizeof(f64)))
            added[0] = added[1] = 0
            self.has_too_many = self.labels.count > MOST_LABELS
        cython.cast(Doubles, self.counts.data)[2 * position + row.is_held_out] += 1
        return OK

    def distinct(self) -> dict[float, tuple[float, float]]:
        """Give each label's counts in training and in the holdout, up to the first ten thousand labels."""
        counts = cython.cast(Doubles, self.counts.data)
        return {float_from(self.labels.number(i)): (counts[2 * i], counts[2 * i + 1]) for i in range(self.labels.count)}
