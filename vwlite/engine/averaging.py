"""The average of several models' weights, as VW takes it.

Under an adaptive rule, each model counts in a slot by its sum of squared gradients there, G:

    w = sum(G w) / sum(G), and likewise G itself and the scale

Otherwise each counts by its importance, and the scale is the greatest. From Agarwal and others,
"A reliable effective terascale linear learning system" (2014).

Models are lists of slots in rising order (`formats/slots.py`). A *share* stands for some of the
models, and lists only the slots in which any of them differs from a base that they have in common:

    record = slot (u32), how many models differ, what they count together, their mean numbers (f32 each)

Shares combine in any grouping, so they can be merged in a tree.
"""

from typing import NamedTuple

import cython
from cython.cimports.libc.string import memcmp
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import Bytes, Floats, Uints, f32, f64, u32, u64

MODELS = cython.declare(cython.const[u32], 0)
MASS = cython.declare(cython.const[u32], 1)
MEANS = cython.declare(cython.const[u32], 2)
GRADIENTS = cython.declare(cython.const[u32], 1)
PAST_LAST_SLOT = cython.declare(cython.const[u64], 1 << 32)


class Share(NamedTuple):
    records: bytes = b""
    models: int = 0
    importance: float = 0


class Cursor:
    """A place in a list. A slot that the list lacks has only zeros."""

    records: bytes
    record: Uints
    end: Uints
    words: u64
    zeros: Buffer

    def __init__(self, records: bytes, numbers: u32) -> None:
        self.records, self.words = records, 1 + numbers
        self.record = cython.cast(Uints, cython.cast(Bytes, records))
        self.end = self.record + cython.cast(u64, len(records)) // (self.words * cython.sizeof(u32)) * self.words
        self.zeros = Buffer()
        self.zeros.zeroed(numbers * cython.sizeof(f32))

    def slot(self) -> u64:
        return self.record[0] if self.record < self.end else PAST_LAST_SLOT

    def take(self, slot: u64) -> Floats:
        if self.slot() != slot:
            return cython.cast(Floats, self.zeros.data)
        self.record += self.words
        return cython.cast(Floats, self.record - self.words + 1)


def new_record(records: Buffer, slot: u64, numbers: u32) -> Floats:
    record = cython.cast(Uints, records.claim((1 + numbers) * cython.sizeof(u32)))
    record[0] = slot
    return cython.cast(Floats, record + 1)


class Averager:
    """Works on lists with a given number of planes."""

    numbers: u32
    is_adaptive: cython.bint

    def __init__(self, numbers: u32, is_adaptive: cython.bint) -> None:
        self.numbers, self.is_adaptive = numbers, is_adaptive

    def share_of(self, slots: bytes, base: bytes, importance: f32) -> Share:
        own: Cursor = Cursor(slots, self.numbers)
        common: Cursor = Cursor(base, self.numbers)
        records: Buffer = Buffer()
        with cython.nogil:
            while (slot := min(own.slot(), common.slot())) < PAST_LAST_SLOT:
                numbers = own.take(slot)
                if memcmp(numbers, common.take(slot), self.numbers * cython.sizeof(f32)):
                    record = new_record(records, slot, MEANS + self.numbers)
                    record[MODELS] = 1
                    record[MASS] = numbers[GRADIENTS] if self.is_adaptive else importance
                    for i in range(self.numbers):
                        record[MEANS + i] = numbers[i]
        return Share(bytes(records.view()), 1, importance)

    def combined(self, first: Share, second: Share) -> Share:
        left: Cursor = Cursor(first.records, MEANS + self.numbers)
        right: Cursor = Cursor(second.records, MEANS + self.numbers)
        records: Buffer = Buffer()
        with cython.nogil:
            while (slot := min(left.slot(), right.slot())) < PAST_LAST_SLOT:
                one, other = left.take(slot), right.take(slot)
                record = new_record(records, slot, MEANS + self.numbers)
                record[MODELS], record[MASS] = one[MODELS] + other[MODELS], one[MASS] + other[MASS]
                self.mix(one, other + MEANS, other[MODELS], other[MASS], record + MEANS)
        return Share(bytes(records.view()), first.models + second.models, first.importance + second.importance)

    def average(self, share: Share, base: bytes) -> bytes:
        """List the average of the models, each of which has the base's numbers where it does not differ."""
        changed: Cursor = Cursor(share.records, MEANS + self.numbers)
        common: Cursor = Cursor(base, self.numbers)
        records: Buffer = Buffer()
        models: f64 = share.models
        importance: f64 = share.importance
        with cython.nogil:
            while (slot := min(changed.slot(), common.slot())) < PAST_LAST_SLOT:
                part, numbers = changed.take(slot), common.take(slot)
                others = models - part[MODELS]
                mass: f64 = others * numbers[GRADIENTS] if self.is_adaptive else max(importance - part[MASS], 0)
                self.mix(part, numbers, others, mass if others else 0, new_record(records, slot, self.numbers))
        return bytes(records.view())

    def added(self, first: bytes, second: bytes, factor: f32) -> bytes:
        """List `first + factor * second`."""
        left: Cursor = Cursor(first, self.numbers)
        right: Cursor = Cursor(second, self.numbers)
        records: Buffer = Buffer()
        with cython.nogil:
            while (slot := min(left.slot(), right.slot())) < PAST_LAST_SLOT:
                one, other = left.take(slot), right.take(slot)
                record = new_record(records, slot, self.numbers)
                for i in range(self.numbers):
                    record[i] = one[i] + factor * other[i]
        return bytes(records.view())

    def mix(self, part: Floats, numbers: Floats, models: f64, mass: f64, means: Floats) -> cython.void:
        """Take the mean of a share's record and of some more models. Where none counts, all count alike."""
        own: f64 = part[MASS]
        if not own + mass > 0:
            own, mass = part[MODELS], models
        fraction: f64 = mass / (own + mass) if own else 1
        for i in range(self.numbers):
            if i and not self.is_adaptive:
                means[i] = max(part[MEANS + i], numbers[i])
            else:
                means[i] = (1 - fraction) * part[MEANS + i] + fraction * numbers[i]
