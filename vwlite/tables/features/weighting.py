"""The fitted step from a row's numbered features to the ones that the learner sees."""

import cython
from cython.cimports.libc.math import isnan, sqrtf
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import DEFAULT_GROUP, Group, Rows
from cython.cimports.vwlite.core.machine import OK, Fallible, Floats, Uints, f32, f64, float_from, u32
from cython.cimports.vwlite.features.transform import Transform
from cython.cimports.vwlite.tables.features.kinds import CATEGORIES, CODES, FIRST_OWN_WORDS, NUMBERS
from cython.cimports.vwlite.tables.features.scales import (
    CONSTANT_ROW,
    DEVIATION,
    FIRST_KNOT,
    FIRST_KNOT_ROW,
    FIRST_NUMBER_ROW,
    KNOT_COUNT,
    LINEAR_ROW,
    MEAN,
    MISSING_ROW,
    MOST_DEVIATIONS,
    MOST_KNOTS,
    RANK_ROW,
    ROWS_PER_NUMBER,
    SCALE_FLOATS,
)

ONE = cython.declare(cython.const[f32], 1)
CONSTANT_VALUE = cython.declare(cython.const[f32], 0.4)
OWN_WORDS_LENGTH = cython.declare(cython.const[f32], 0.5)
STANDARD_SCORE_WEIGHT = cython.declare(cython.const[f64], 0.4)
FEWEST_DIGITS, MOST_DIGITS = 4, 17  # in the name of a knot

# For Python.
KNOTS = MOST_KNOTS
SCALE_WIDTH = SCALE_FLOATS
LINE_ROW = LINEAR_ROW
LINE_WEIGHT = STANDARD_SCORE_WEIGHT


def first_named_row(number_columns: int) -> int:
    """The table's rows are the constant's, then those of the numbers, and then those of the vocabulary."""
    return FIRST_NUMBER_ROW + number_columns * ROWS_PER_NUMBER


def describe_number(scale: list[float], origin: float) -> dict[int, str]:
    """Say what each of a column's rows stands for, in words that follow its name."""
    first: u32 = FIRST_KNOT
    knots = [origin + knot for knot in scale[first : first + int(scale[KNOT_COUNT])]]
    for digits in range(FEWEST_DIGITS, MOST_DIGITS + 1):
        names = [f" near {knot:.{digits}g}" for knot in knots]
        if len(set(names)) == len(names):
            break
    return {LINEAR_ROW: "", RANK_ROW: " (rank)", MISSING_ROW: " is missing"} | dict(enumerate(names, FIRST_KNOT_ROW))


class Weighting(Transform):
    """Multiplies each feature by its factor, gives each group of text a length of 1, and spreads out numbers.

    A number gives its standard score, its rank from -1 to 1, and a share to each of the two knots around it. Together
    they can fit a line or any curve of a few straight pieces.
    """

    entry_memory: bytes
    scale_memory: bytes
    entries: Uints  # for each feature's number, its row and its factor (f32), which is 0 to drop it
    scales: Floats  # see scales.pxd
    cell_weight: f32  # of a category or a number, so that together they have a length near 1

    def __init__(self, entries: bytes, scales: bytes, cell_weight: f32) -> None:
        self.entry_memory, self.scale_memory, self.cell_weight = entries, scales, cell_weight
        self.entries = cython.cast(Uints, cython.cast(cython.p_char, entries))
        self.scales = cython.cast(Floats, cython.cast(cython.p_char, scales))

    def rewrite_row(self, row: Rows, source: FeatureList, target: FeatureList) -> Fallible:
        first = target.count
        for i in range(row.groups.count):
            group = source.groups[row.groups.start + i]
            if group.key == NUMBERS:
                for column in range(group.count):
                    self.add_number(column, source.values[group.start + column], target)
                continue
            start = target.count
            target.reserve(group.count)
            length = sqrtf(self.add_known(group, source, target))
            wanted_length = OWN_WORDS_LENGTH if group.key >= FIRST_OWN_WORDS else ONE
            factor = self.cell_weight if group.key in (CATEGORIES, CODES) else wanted_length / length
            values = target.values + start
            for feature in range(cython.cast(cython.size_t, target.count - start)):
                values[feature] *= factor
        target.add(CONSTANT_ROW, CONSTANT_VALUE)
        target.close_group(DEFAULT_GROUP, first)

    def add_known(self, group: Group, source: FeatureList, target: FeatureList) -> f32:
        """Copy the features that are not dropped, and give the sum of their squares."""
        numbers, counts, entries = source.indices + group.start, source.values + group.start, self.entries
        indices, values = target.indices, target.values
        end: cython.size_t = target.count
        total: f32 = 0
        for i in range(group.count):
            entry = entries + 2 * numbers[i]
            value: f32 = counts[i] * float_from(entry[1])
            indices[end], values[end] = entry[0], value
            total += value * value
            end += entry[1] != 0
        target.count = end
        return total

    def add_number(self, column: u32, number: f32, target: FeatureList) -> Fallible:
        scale, weight = self.scales + column * SCALE_FLOATS, self.cell_weight
        first_row: u32 = FIRST_NUMBER_ROW + column * ROWS_PER_NUMBER
        if isnan(number):
            return target.add(first_row + MISSING_ROW, weight)
        if not 2 <= scale[KNOT_COUNT] <= MOST_KNOTS:
            return OK
        knots: Floats = scale + FIRST_KNOT
        last: u32 = cython.cast(u32, scale[KNOT_COUNT]) - 1
        value: f64 = number
        most: f64 = scale[MOST_DEVIATIONS]
        standard: f64 = min(max((value - scale[MEAN]) / scale[DEVIATION], -most), most)
        below: u32 = 0
        for knot in range(1, last):
            below += knots[knot] <= number
        share: f64 = min(max((value - knots[below]) / (cython.cast(f64, knots[below + 1]) - knots[below]), 0), 1)
        target.add(first_row + LINEAR_ROW, weight * STANDARD_SCORE_WEIGHT * standard)
        target.add(first_row + RANK_ROW, weight * (2 * (below + share) / last - 1))
        target.add(first_row + FIRST_KNOT_ROW + below, weight * (1 - share))
        return target.add(first_row + FIRST_KNOT_ROW + below + 1, weight * share)
