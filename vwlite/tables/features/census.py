"""Counts over the training rows, from which the weight of each feature is worked out."""

import cython
from cython.cimports.libc.math import isnan, log
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Bytes, Doubles, Floats, Uints, f32, f64, u32, u64
from cython.cimports.vwlite.core.pages import Pages
from cython.cimports.vwlite.core.table import WeightTable
from cython.cimports.vwlite.tables.features.kinds import CATEGORIES, CODES, FIRST_OWN_WORDS, NUMBERS, RUNS

# For Python.
RUN_KEY = RUNS
CATEGORY_KEY = CATEGORIES
CODE_KEY = CODES
FIRST_OWN_WORDS_KEY = FIRST_OWN_WORDS


class Census:
    """How many rows have each feature, and the numbers of a sample of rows."""

    frequencies: Buffer  # u32
    keys: Buffer  # of each feature's group, in a byte
    numbers: Buffer  # f32, row by row
    is_sampled: bytes  # by row number

    def __init__(self, features: u64, is_sampled: bytes) -> None:
        self.frequencies, self.keys, self.numbers = Buffer(), Buffer(), Buffer()
        self.frequencies.zeroed(features * cython.sizeof(u32))
        self.keys.zeroed(features)
        self.is_sampled = is_sampled

    def add(self, batch: Batch) -> None:
        frequencies, keys = cython.cast(Uints, self.frequencies.data), self.keys.data
        is_sampled, indices = cython.cast(Bytes, self.is_sampled), batch.features.indices
        with cython.nogil:
            for i in range(batch.count):
                row = batch.rows + i
                for place in range(row.groups.start, row.groups.start + row.groups.count):
                    group = batch.features.groups[place]
                    if group.key != NUMBERS:
                        for feature in range(group.start, group.start + group.count):
                            frequencies[indices[feature]] += 1
                            keys[indices[feature]] = group.key
                    elif is_sampled[row.line - 1]:
                        values = cython.cast(Bytes, batch.features.values + group.start)
                        self.numbers.append(values, group.count * cython.sizeof(f32))


class ClassCounts:
    """How often each feature comes with each class. The last class stands for a row that has none."""

    place_memory: bytes
    places: Uints  # of each feature's counts; one that is of no interest has the place after the last
    features: u64
    classes: u64
    memory: Pages

    def __init__(self, places: bytes, features: u64, classes: u64, threads: int) -> None:
        self.place_memory, self.features, self.classes = places, features, classes
        self.places = cython.cast(Uints, cython.cast(cython.p_char, places))
        size = (features + 1) * classes * cython.sizeof(u32)
        self.memory = Pages(size)
        self.memory.supply(size, threads)

    def add(self, batch: Batch) -> None:
        counts, indices, places = cython.cast(Uints, self.memory.start), batch.features.indices, self.places
        with cython.nogil:
            for i in range(batch.count):
                row = batch.rows + i
                for place in range(row.groups.start, row.groups.start + row.groups.count):
                    group = batch.features.groups[place]
                    for each in range(0 if group.key == NUMBERS else max(row.classes.count, 1)):
                        label: u64 = batch.classes(row)[each].label if row.classes.count else self.classes - 1
                        for feature in range(group.start, group.start + group.count):
                            counts[places[indices[feature]] * self.classes + label] += 1

    def to_bytes(self) -> bytes:
        """Give the counts (u32), feature by feature."""
        return cython.cast(cython.p_char, self.memory.start)[: self.features * self.classes * cython.sizeof(u32)]

    def divergences(self, prior: bytes, smoothing: f64) -> bytes:
        """Give for each feature how far its classes are from the prior ones (f64 shares), as KL divergence (f64).

        With counts c that sum to n, smoothing a and prior p, the feature's shares are q = (c + a p) / (n + a), and

            sum q log(q / p) = (sum (c + a p) log(a + c / p)) / (n + a) - log(n + a)

        in which all the classes with c = 0 can be taken at once.
        """
        shares = cython.cast(Doubles, cython.cast(cython.p_char, prior))
        result: Buffer = Buffer()
        divergences = cython.cast(Doubles, result.claim(self.features * cython.sizeof(f64)))
        with cython.nogil:
            if_absent: f64 = smoothing * log(smoothing)
            for feature in range(self.features):
                counts = cython.cast(Uints, self.memory.start) + feature * self.classes
                total, terms = smoothing, if_absent
                for label in range(self.classes):
                    if counts[label]:
                        count, share = counts[label], shares[label]
                        total += count
                        terms += (count + smoothing * share) * log(smoothing + count / share) - share * if_absent
                divergences[feature] = max(terms / total - log(total), 0)
        return bytes(result.view())


def count_strangers(batch: Batch, is_strange: bytes, categories: u32, numbers: u32) -> bytes:
    """Count (u32) for each column the rows whose category is marked, by its number, or whose number is missing."""
    result: Buffer = Buffer()
    counts = cython.cast(Uints, result.zeroed((categories + numbers) * cython.sizeof(u32)))
    marks, indices, values = cython.cast(Bytes, is_strange), batch.features.indices, batch.features.values
    with cython.nogil:
        for i in range(batch.features.group_count):
            group = batch.features.groups[i]
            for column in range(min(group.count, categories) if group.key == CATEGORIES else 0):
                counts[column] += marks[indices[group.start + column]]
            for column in range(min(group.count, numbers) if group.key == NUMBERS else 0):
                counts[categories + column] += isnan(values[group.start + column]) != 0
    return bytes(result.view())


def strengths(table: WeightTable) -> bytes:
    """Give the size (f32) of the largest weight in each row of a table."""
    result: Buffer = Buffer()
    largest = cython.cast(Floats, result.zeroed(table.rows * cython.sizeof(f32)))
    with cython.nogil:
        for position in range(table.stored_cells()):
            weights = table.stored(position)
            size: f32 = 0
            for lane in range(table.lanes):
                size = max(size, abs(weights[lane]))
            if size:
                row: u64 = table.first_slot(table.number_of(position)) >> table.row_shift
                largest[row] = max(largest[row], size)
    return bytes(result.view())


def add_to_weights(table: WeightTable, first_row: u64, additions: bytes) -> None:
    """Add a matrix (f32), with a column for each sub-problem, to the rows of a table from this one on."""
    numbers = cython.cast(Floats, cython.cast(cython.p_char, additions))
    rows: u64 = len(additions) // (table.problems * cython.sizeof(f32))
    with cython.nogil:
        for row in range(rows):
            for problem in range(table.problems):
                table.slot((first_row + row << table.row_shift) + problem)[0] += numbers[row * table.problems + problem]
