"""Counting the repeats of features within one row."""

import cython
from cython.cimports.libc.math import logf
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import Name, Spans
from cython.cimports.vwlite.core.machine import OK, Fallible, Uints, f32, u32, u64

ONE = cython.declare(cython.const[f32], 1)
FEWEST_PLACES = cython.declare(cython.const[u64], 4096)
PLACES_PER_FEATURE = cython.declare(cython.const[u64], 4)


class Tally:
    """Appends each distinct feature to a list once, with its count as its value, until `settle`.

    A place of the hash table holds a position in the list, plus 1. Those before `start` count as free, so the
    table needs no clearing between rows.
    """

    features: FeatureList
    start: u32
    mask: u64
    places: Buffer

    def __init__(self) -> None:
        self.places = Buffer()

    def attach(self, features: FeatureList) -> Fallible:
        """Begin on an empty list."""
        with cython.gil:
            self.features = features
        self.start = 0
        self.mask = FEWEST_PLACES - 1
        self.places.zeroed(FEWEST_PLACES * cython.sizeof(u32))

    def add(self, hashes: Uints, names: Spans, count: u32) -> Fallible:
        self.make_room(count)
        indices, values = self.features.indices, self.features.values
        end = self.features.count
        for i in range(count):
            place = self.place_of(hashes[i])
            if place[0] > self.start:
                values[place[0] - 1] += ONE
                continue
            indices[end], values[end] = hashes[i], ONE
            if self.features.is_named:
                self.features.names[end] = Name(whole=names[i], stem=names[i])
            end += 1
            place[0] = end
        self.features.count = end

    def make_room(self, count: u64) -> Fallible:
        self.features.reserve(count)
        needed: u64 = PLACES_PER_FEATURE * (self.features.count - self.start + count)
        if needed <= self.mask:
            return OK
        while self.mask < needed:
            self.mask = 2 * self.mask + 1
        self.places.zeroed((self.mask + 1) * cython.sizeof(u32))
        for position in range(self.start, self.features.count):
            self.place_of(self.features.indices[position])[0] = position + 1
        return OK

    def place_of(self, code: u32) -> Uints:
        places, indices = cython.cast(Uints, self.places.data), self.features.indices
        at: u64 = code & self.mask
        while places[at] > self.start and indices[places[at] - 1] != code:
            at = at + 1 & self.mask
        return places + at

    def settle(self, weight: f32) -> Fallible:
        """Turn each count n into the weight times 1 + log n, and start counting anew."""
        values = self.features.values
        for i in range(self.start, self.features.count):
            values[i] = weight if values[i] == ONE else weight * (ONE + logf(values[i]))
        self.start = self.features.count
