"""A stable sort that runs without the GIL."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Keyed, KeyedItems
from cython.cimports.vwlite.core.machine import Fallible, bits_of, f32, u32, u64

SIGN_BIT = cython.declare(cython.const[u32], 0x80000000)


def float_order(value: f32) -> u32:
    """Give a key that sorts as the numbers do."""
    bits = bits_of(value if value != 0 else 0)
    return ~bits if bits & SIGN_BIT else bits | SIGN_BIT


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def merge(source: KeyedItems, target: KeyedItems, start: u64, middle: u64, end: u64) -> cython.void:
    left = start
    right = middle
    while left < middle and right < end:
        # Arithmetic instead of a branch, which would be mispredicted half of the time.
        takes_right: u64 = source[right].key < source[left].key
        target[left + right - middle] = source[left + (right - left & -takes_right)]
        right += takes_right
        left += 1 - takes_right
    for rest in range(left, middle):
        target[rest + right - middle] = source[rest]
    for rest in range(right, end):
        target[rest] = source[rest]


class Sorter:
    """Collects items with their keys, and gives them back by rising key."""

    count: u64
    items: Buffer
    spare: Buffer

    def __cinit__(self) -> None:
        self.items = Buffer()
        self.spare = Buffer()

    def clear(self) -> cython.void:
        self.count = self.items.size = 0

    def add(self, key: u64, item: u64) -> Fallible:
        cython.cast(KeyedItems, self.items.claim(cython.sizeof(Keyed)))[0] = Keyed(key=key, item=item)
        self.count += 1

    def sort(self) -> KeyedItems:
        """Merge ever longer runs, unless all is in order. The result is valid until the next `clear`."""
        source = cython.cast(KeyedItems, self.items.data)
        target = cython.cast(KeyedItems, self.spare.reserve(self.items.size))
        run: u64 = 1
        while run < self.count and source[run - 1].key <= source[run].key:
            run += 1
        if run < self.count:
            run = 1
        while run < self.count:
            start: u64 = 0
            while start < self.count:
                end: u64 = min(start + 2 * run, self.count)
                merge(source, target, start, min(start + run, end), end)
                start = end
            source, target = target, source
            run *= 2
        return source
