"""Examples that reductions make for themselves."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Window, Windows
from cython.cimports.vwlite.core.machine import Floats, Uints, f32, u32, u64
from cython.cimports.vwlite.features.example import Example


class SlotList(Example):
    """A fixed number of features whose indices are slots."""

    memory: Buffer

    def __init__(self, count: u32) -> None:
        self.memory = Buffer()
        self.memory.zeroed(count * (cython.sizeof(u32) + cython.sizeof(f32)))
        self.holds_slots = True
        self.window_count = 1

    def indices(self) -> Uints:
        return cython.cast(Uints, self.memory.data)

    def values(self) -> Floats:
        return cython.cast(Floats, self.memory.data + self.memory.size // 2)

    def select(self, owner: Example, start: u32, count: u32) -> cython.void:
        """Show some of the features, as a part of the work on `owner`."""
        self.borrow_row(owner)
        self.base = 0
        self.window = Window(
            indices=self.indices() + start,
            values=self.values() + start,
            count=count,
            has_only_ones=False,
            lookahead=0,
            prefetch_distance=0,
            keeps_columns=True,
        )


class Chain(Example):
    """The features of one example, and then those of another."""

    first: Example
    second: Example
    negates_second: cython.bint
    negated: Buffer

    def __init__(self, second: Example, negates_second: cython.bint) -> None:
        self.second = second
        self.negates_second = negates_second
        self.negated = Buffer()

    def link(self) -> cython.void:
        """Take the two examples as they are now."""
        self.borrow_row(self.first)
        self.window_count = self.first.window_count + self.second.window_count

    def fetch(self, number: u64) -> Windows:
        if number < self.first.window_count:
            return self.mirror(self.first, number)
        window = self.mirror(self.second, number - self.first.window_count)
        if self.negates_second:
            values = cython.cast(Floats, self.negated.reserve(self.window.count * cython.sizeof(f32)))
            for i in range(self.window.count):
                values[i] = -self.window.values[i]
            window.values, window.has_only_ones = values, False
        return window

    def mirror(self, part: Example, number: u64) -> Windows:
        self.window = part.fetch(number)[0]
        self.holds_slots = part.holds_slots
        self.names = part.names
        self.name_text = part.name_text
        return cython.cast(Windows, cython.address(self.window))
