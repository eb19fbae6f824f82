"""The rows of a dense or sparse matrix, as examples in a batch."""

from __future__ import annotations

from typing import Any

import cython
import numpy as np
from cython.cimports.libc.string import memcpy
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import CONSTANT_GROUP, CONSTANT_INDEX, DEFAULT_GROUP, Rows
from cython.cimports.vwlite.core.machine import (
    OK,
    Bytes,
    Doubles,
    Fallible,
    Floats,
    Uints,
    f32,
    is_too_large,
    load32,
    load64,
    prefetch,
    u32,
    u64,
)

from vwlite.errors import InputError
from vwlite.options.limits import MOST_FEATURES

ROWS_AHEAD = cython.declare(cython.const[u64], 4)
CACHE_LINE = cython.declare(cython.const[u64], 64)
MOST_BYTES_AHEAD = cython.declare(cython.const[u64], 1024)
SCATTERING_STRIDE = 0x9E3779B1  # odd, so that it visits every row of a table


def constant_row(table_rows: int) -> int:
    return int(CONSTANT_INDEX) % table_rows


@cython.cfunc
@cython.exceptval(check=True)
def keep(array: Any, kind: Any, arrays: list[Any]) -> Bytes:
    """Point at an array's numbers as a C array of some type, which `arrays` keeps alive."""
    if array is None:
        return cython.cast(Bytes, cython.NULL)
    arrays.append(np.require(array, kind, ["C_CONTIGUOUS", "ALIGNED"]))
    address: cython.size_t = arrays[-1].ctypes.data
    return cython.cast(Bytes, address)


class MatrixRows:
    """Column j is the feature with index j, or j + 1 from the constant's row on, so that no two share a weight.

    The crosses of such small indices would fall on each other and on the columns: that of 0 and j is j. So with
    `is_crossed`, columns count from 1 and lie a long stride apart, like hashes.

    The matrix is a 2-D array or in CSR form, and is not copied if it holds float32 or float64 in C order.
    """

    arrays: list[Any]
    values: Bytes
    columns: Bytes
    starts: Bytes  # 64-bit
    is_sparse: cython.bint
    has_doubles: cython.bint
    has_wide_columns: cython.bint
    row_count: u64
    column_count: u64
    first: u32
    stride: u32
    skipped: u32  # the first column after the constant
    mask: u32

    def __init__(self, matrix: Any, table_rows: int, is_crossed: bool) -> None:
        self.arrays = []
        self.row_count, self.column_count = matrix.shape
        first, stride = (1, SCATTERING_STRIDE) if is_crossed else (0, 1)
        self.first, self.stride, self.mask = first, stride, table_rows - 1
        self.skipped = (constant_row(table_rows) * pow(stride, -1, table_rows) - first) % table_rows
        self.is_sparse = not isinstance(matrix, np.ndarray)
        self.has_doubles = matrix.dtype != np.float32
        self.values = keep(matrix.data if self.is_sparse else matrix, "f8" if self.has_doubles else "f4", self.arrays)
        longest = self.column_count
        if self.is_sparse:
            self.has_wide_columns = matrix.indices.dtype != np.int32
            self.columns = keep(matrix.indices, "i8" if self.has_wide_columns else "i4", self.arrays)
            self.starts = keep(matrix.indptr, "i8", self.arrays)
            longest = longest_row(matrix)
        if longest > MOST_FEATURES:
            raise InputError(f"a row has more than the limit of {MOST_FEATURES:,} features")

    def read(self, chunk: Buffer, known: RowLabels | None, batch: Batch) -> None:
        """Fill a batch with the rows whose numbers (u64) are in a chunk."""
        count: u64 = chunk.size // cython.sizeof(u64)
        for i in range(count):
            number = load64(chunk.data + i * cython.sizeof(u64))
            if number >= self.row_count or (known is not None and number >= known.row_count):
                raise IndexError(number)
        with cython.nogil:
            batch.clear(False)
            for i in range(count):
                # In a shuffle, the processor cannot guess where the next rows are.
                far = load64(chunk.data + min(i + 2 * ROWS_AHEAD, count - 1) * cython.sizeof(u64))
                if self.is_sparse:
                    prefetch(self.starts + far * cython.sizeof(u64), 0, 3)
                if known is not None:
                    known.fetch_ahead(far)
                self.fetch_ahead(load64(chunk.data + min(i + ROWS_AHEAD, count - 1) * cython.sizeof(u64)))
                number = load64(chunk.data + i * cython.sizeof(u64))
                row = batch.add_row()
                row.line = number + 1
                self.add_features(number, row, batch.features)
                if known is not None:
                    known.label(number, row, batch)

    def add_features(self, number: u64, row: Rows, features: FeatureList) -> Fallible:
        start = self.start_of(number)
        count: u32 = self.start_of(number + 1) - start
        features.reserve(count + 1)
        indices, values = features.indices + features.count, features.values + features.count
        self.copy_values(start, count, values)
        self.copy_columns(start, count, indices)
        zeros: u32 = 0
        too_large: u32 = 0
        for i in range(count):
            zeros += values[i] == 0
            too_large += is_too_large(values[i])
        if too_large:
            with cython.gil:
                raise InputError(f"row {number} of X has a value that is NaN, infinite or beyond the limit of 1.8e19")
        features.count += drop_zeros(indices, values, count) if zeros else count
        features.close_group(DEFAULT_GROUP, row.features.start)
        features.add(CONSTANT_INDEX & self.mask, 1)
        features.close_group(CONSTANT_GROUP, features.count - 1)
        row.features.count = features.count - row.features.start
        row.groups.count = features.group_count - row.groups.start
        return OK

    def start_of(self, number: u64) -> u64:
        return load64(self.starts + number * cython.sizeof(u64)) if self.is_sparse else number * self.column_count

    def fetch_ahead(self, number: u64) -> cython.void:
        start, end = self.start_of(number), self.start_of(number + 1)
        fetch_stretch(self.values, start, end, 8 if self.has_doubles else 4)
        if self.is_sparse:
            fetch_stretch(self.columns, start, end, 8 if self.has_wide_columns else 4)

    def copy_values(self, start: u64, count: u32, target: Floats) -> cython.void:
        if not self.has_doubles:
            memcpy(target, cython.cast(Floats, self.values) + start, count * cython.sizeof(f32))
            return
        source = cython.cast(Doubles, self.values) + start
        for i in range(cython.cast(cython.size_t, count)):
            target[i] = cython.cast(f32, source[i])

    def copy_columns(self, start: u64, count: u32, target: Uints) -> cython.void:
        first, stride, skipped, mask = self.first, self.stride, self.skipped, self.mask
        i: cython.size_t
        if not self.is_sparse:
            for i in range(count):
                target[i] = i
        elif self.has_wide_columns:
            for i in range(count):
                target[i] = load32(self.columns + (start + i) * cython.sizeof(u64))
        else:
            memcpy(target, cython.cast(Uints, self.columns) + start, count * cython.sizeof(u32))
        for i in range(count):
            target[i] = first + target[i] + (target[i] >= skipped) & mask
        if stride != 1:
            for i in range(count):
                target[i] = target[i] * stride & mask


class RowLabels:
    """What each row of a matrix teaches."""

    arrays: list[Any]
    labels: Floats
    weights: Floats
    held_out: Bytes
    starts: Bytes  # 64-bit, into `classes`
    classes: Bytes  # 32-bit
    row_count: u64

    def __init__(self, labels: Any, weights: Any, held_out: Any, classes: Any = None) -> None:
        """Each has an entry for each row. `classes` is a CSR matrix, whose columns are the rows' classes."""
        self.row_count = min(len(labels), len(weights), len(held_out))
        self.arrays = []
        self.labels = cython.cast(Floats, keep(labels, "f4", self.arrays))
        self.weights = cython.cast(Floats, keep(weights, "f4", self.arrays))
        self.held_out = keep(held_out, "?", self.arrays)
        if classes is not None:
            self.row_count = min(self.row_count, classes.shape[0])
            self.starts = keep(classes.indptr, "i8", self.arrays)
            self.classes = keep(classes.indices, "i4", self.arrays)

    def fetch_ahead(self, number: u64) -> cython.void:
        prefetch(self.labels + number, 0, 3)
        prefetch(self.weights + number, 0, 3)
        prefetch(self.held_out + number, 0, 3)

    def label(self, number: u64, row: Rows, batch: Batch) -> Fallible:
        row.is_labelled = True
        row.label, row.weight, row.is_held_out = self.labels[number], self.weights[number], self.held_out[number]
        if self.starts:
            start = self.starts + number * cython.sizeof(u64)
            for at in range(load64(start), load64(start + cython.sizeof(u64))):
                batch.add_class(row, load32(self.classes + at * cython.sizeof(u32)), 0)
        return OK


def longest_row(matrix: Any) -> int:
    """Check too that a CSR matrix's rows lie within its arrays, which SciPy does not."""
    starts = matrix.indptr
    lengths = np.diff(starts)
    is_within = len(lengths) == matrix.shape[0] and starts[0] >= 0 and starts[-1] <= len(matrix.indices)
    if not is_within or len(matrix.data) < starts[-1] or lengths.min(initial=0) < 0:
        raise InputError("X is a damaged sparse matrix: its indptr does not fit its data")
    return int(lengths.max(initial=0))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def fetch_stretch(items: Bytes, start: u64, end: u64, item_bytes: u64) -> cython.void:
    for line in range(min((end - start) * item_bytes, MOST_BYTES_AHEAD) // CACHE_LINE + 2):
        prefetch(items + start * item_bytes + line * CACHE_LINE, 0, 3)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def drop_zeros(indices: Uints, values: Floats, count: u32) -> u32:
    """Close up the features whose value is not 0, as a parser leaves them, and say how many they are."""
    kept: u32 = 0
    for i in range(count):
        indices[kept], values[kept] = indices[i], values[i]
        kept += values[kept] != 0
    return kept
