"""A stable sort that runs without the GIL."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Keyed, KeyedItems, PerDigit
from cython.cimports.vwlite.core.machine import Fallible, bits_of, f32, trailing_zeros, u32, u64

SIGN_BIT = cython.declare(cython.const[u32], 0x80000000)
# With more items than this, going by the keys' digits is quicker than merging.
MOST_MERGED = cython.declare(cython.const[u64], 1024)
DIGITS = cython.declare(cython.const[u32], 256)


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


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def merge_runs(source: KeyedItems, target: KeyedItems, count: u64) -> KeyedItems:
    """Merge ever longer runs, back and forth. Point at the result."""
    run: u64 = 1
    while run < count:
        start: u64 = 0
        while start < count:
            end: u64 = min(start + 2 * run, count)
            merge(source, target, start, min(start + run, end), end)
            start = end
        source, target = target, source
        run *= 2
    return source


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def deal(source: KeyedItems, target: KeyedItems, count: u64, shift: u32) -> cython.void:
    """Put the items in the order of one digit of their keys."""
    places = cython.declare(PerDigit)
    for digit in range(DIGITS):
        places[digit] = 0
    for i in range(count):
        places[source[i].key >> shift & DIGITS - 1] += 1
    start: u64 = 0
    for digit in range(DIGITS):
        places[digit], start = start, start + places[digit]
    for i in range(count):
        place = places + (source[i].key >> shift & DIGITS - 1)
        target[place[0]] = source[i]
        place[0] += 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def deal_by_digits(source: KeyedItems, target: KeyedItems, count: u64) -> KeyedItems:
    """Deal back and forth by each digit in which the keys differ, the lowest first. Point at the result."""
    differences: u64 = 0
    for i in range(count):
        differences |= source[i].key ^ source[0].key
    while differences:
        shift: u32 = trailing_zeros(differences)
        deal(source, target, count, shift)
        source, target = target, source
        differences &= ~(cython.cast(u64, DIGITS - 1) << shift)
    return source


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
        """The result is valid until the next `clear`."""
        source = cython.cast(KeyedItems, self.items.data)
        target = cython.cast(KeyedItems, self.spare.reserve(self.items.size))
        run: u64 = 1
        while run < self.count and source[run - 1].key <= source[run].key:
            run += 1
        if run >= self.count:
            return source
        if self.count > MOST_MERGED:
            return deal_by_digits(source, target, self.count)
        return merge_runs(source, target, self.count)
