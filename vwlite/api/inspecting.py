"""Small questions about a batch or a collector, for which NumPy would take longer than predicting does."""

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import EXAMPLE, FIRST_LABEL_FAULT, FIRST_LINE_FAULT, UNREADABLE, Cost, Costs
from cython.cimports.vwlite.core.machine import Bytes, f32, u32, u64
from cython.cimports.vwlite.engine.collector import Collector
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.reductions.answer import Entries


def count_examples(batch: Batch) -> int:
    """Count those that cannot be read too."""
    count: u64 = 0
    for i in range(batch.first, batch.count):
        row = batch.rows + i
        count += row.members > 0 or (row.kind in (EXAMPLE, UNREADABLE) and not row.is_follower)
    return count


def first_prediction(collector: Collector) -> float:
    if not collector.entries.size:
        raise IndexError("nothing has been collected")
    return cython.cast(Entries, collector.entries.data).prediction


def listed_labels(collector: Collector) -> list[int]:
    listed = cython.cast(Costs, collector.listed.data)
    return [listed[i].label for i in range(collector.listed.size // cython.sizeof(Cost))]


def first_features(batch: Batch, example: Example) -> tuple[bytes, bytes]:
    """Give the indices (u32) and values (f32) that a learner sees in the first row, interactions included."""
    if not batch.count:
        raise IndexError("the batch is empty")
    indices: Buffer = Buffer()
    values: Buffer = Buffer()
    example.attach(batch, batch.features)
    example.load(batch.rows)
    for number in range(example.window_count):
        window = example.fetch(number)
        indices.append(cython.cast(Bytes, window.indices), window.count * cython.sizeof(u32))
        values.append(cython.cast(Bytes, window.values), window.count * cython.sizeof(f32))
    return bytes(indices.view()), bytes(values.view())


def is_label_fault(fault: int) -> bool:
    """Say whether a line with this fault loses its label, but can still be predicted."""
    return FIRST_LABEL_FAULT <= fault < FIRST_LINE_FAULT
