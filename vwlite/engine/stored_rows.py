"""The loops over rows that `store` needs. A stored row's `line` is its number in the store, plus 1."""

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import BLANK_LINE, EXAMPLE, UNREADABLE, Group, Row, Rows, Span
from cython.cimports.vwlite.core.machine import Bytes, Fallible, f32, load64, prefetch, store64, u32, u64
from cython.cimports.vwlite.core.sorting import Sorter
from cython.cimports.vwlite.formats.cache.records import write_example

NUMBER_BYTES = cython.declare(cython.const[u64], 8)
# A record's start and length.
PLACE_BYTES = cython.declare(cython.const[u64], 16)
RECORDS_AHEAD = cython.declare(cython.const[u64], 4)


def write_examples(batch: Batch, labelled_only: cython.bint, records: Buffer, bounds: Buffer) -> None:
    """Put the batch's examples in `records`, and add where each ends to `bounds`, which they follow on from."""
    records.size = 0
    with cython.nogil:
        start = load64(bounds.data + bounds.size - NUMBER_BYTES)
        for i in range(batch.first, batch.count):
            row = batch.rows + i
            if row.kind in (EXAMPLE, UNREADABLE) and not row.is_follower and (row.is_labelled or not labelled_only):
                line = row.line
                row.line = bounds.size // NUMBER_BYTES
                write_example(batch, row, records)
                row.line = line
                store64(bounds.claim(NUMBER_BYTES), start + records.size)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def record_at(start: u64, memory: Buffer, fetched: Buffer) -> Bytes:
    return memory.data + start if start < memory.size else fetched.data + (start - memory.size)


def gather_records(places: bytes, memory: Buffer, fetched: Buffer, chunk: Buffer) -> None:
    """Put records in `chunk`. A start counts through `memory`, and on through `fetched`."""
    table = cython.cast(Bytes, places)
    count: u64 = len(places) // PLACE_BYTES
    chunk.size = 0
    with cython.nogil:
        for i in range(count):
            ahead: u64 = min(i + RECORDS_AHEAD, count - 1)
            prefetch(record_at(load64(table + ahead * PLACE_BYTES), memory, fetched), 0, 3)
            place = table + i * PLACE_BYTES
            chunk.append(record_at(load64(place), memory, fetched), load64(place + NUMBER_BYTES))


def copy_by_fold(batch: Batch, folds: bytes) -> Batch:
    """Copy a batch so that each fold's features lie together. `folds` has an i64 for each row number.

    Learners prefetch weights for the features that lie next. In a view of some folds, those are then all wanted.
    """
    copy: Batch = without_features(batch)
    copy.class_memory, copy.strings = Buffer(), Buffer()
    copy.class_memory.append(batch.class_memory.data, batch.class_memory.size)
    copy.strings.append(batch.strings.data, batch.strings.size)
    copy.terms.append(batch.terms.data, batch.terms.size)
    source: FeatureList = batch.features
    target: FeatureList = copy.features
    sorter: Sorter = Sorter()
    fold_of_row = cython.cast(Bytes, folds)
    count: u64 = len(folds) // NUMBER_BYTES
    fold: u64 = 0
    with cython.nogil:
        for i in range(batch.count):
            row = batch.rows + i
            if not row.is_follower and 0 < row.line <= count:
                fold = load64(fold_of_row + (row.line - 1) * NUMBER_BYTES)
            sorter.add(fold, i)
        order = sorter.sort()
        target.reserve(source.count)
        target.reserve_groups(source.group_count)
        for i in range(batch.count):
            copy_features(batch.rows + order[i].item, source, copy.rows + order[i].item, target)
    return copy


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def copy_features(row: Rows, source: FeatureList, twin: Rows, target: FeatureList) -> Fallible:
    twin.features = Span(start=target.count, count=row.features.count)
    twin.groups = Span(start=target.group_count, count=row.groups.count)
    target.reserve_groups(row.groups.count)
    for i in range(row.groups.count):
        target.groups[target.group_count] = source.groups[row.groups.start + i]
        target.groups[target.group_count].start += target.count - row.features.start
        target.group_count += 1
    return target.copy(source, row.features.start, row.features.count)


def view_of(batch: Batch, marks: bytes) -> Batch:
    """Give the examples whose byte, by row number, is not 0, as a batch that shares all but its rows.

    Screening may change the view, but no transform may be applied to it.
    """
    view: Batch = Batch()
    view.features, view.terms = batch.features, batch.terms
    view.class_memory, view.strings = batch.class_memory, batch.strings
    is_marked = cython.cast(Bytes, marks)
    count: u64 = len(marks)
    is_chosen: cython.bint = False
    with cython.nogil:
        view.rows = cython.cast(Rows, view.row_memory.reserve(batch.count * cython.sizeof(Row)))
        for i in range(batch.count):
            row = batch.rows + i
            if row.kind != BLANK_LINE and not row.is_follower:
                is_chosen = 0 < row.line <= count and is_marked[row.line - 1] != 0
            if is_chosen:
                view.rows[view.count] = row[0]
                view.count += 1
    return view


def bytes_of(batch: Batch) -> int:
    """Say how much memory a copy of a batch takes."""
    features = batch.features
    arrays = features.count * (cython.sizeof(u32) + cython.sizeof(f32)) + features.group_count * cython.sizeof(Group)
    return arrays + batch.count * cython.sizeof(Row) + batch.class_memory.size + batch.strings.size


def without_features(batch: Batch) -> Batch:
    """Give a batch's rows with their labels alone, through which a model goes in no time."""
    view: Batch = Batch()
    view.class_memory, view.strings = batch.class_memory, batch.strings
    view.row_memory.append(cython.cast(Bytes, batch.rows), batch.count * cython.sizeof(Row))
    view.rows = cython.cast(Rows, view.row_memory.data)
    view.first, view.count = batch.first, batch.count
    for i in range(view.count):
        view.rows[i].features = view.rows[i].groups = Span(start=0, count=0)
    return view
