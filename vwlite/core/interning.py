"""Hash tables that number their keys 0, 1, 2 in order of arrival, without the GIL."""

import cython
from cython.cimports.libc.string import memcmp
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.cells import NEAREST_CACHE
from cython.cimports.vwlite.core.hashing import murmur
from cython.cimports.vwlite.core.machine import Bytes, Fallible, Uints, i64, load64, prefetch, store64, u32, u64

GOLDEN_RATIO = cython.declare(cython.const[u64], 0x9E3779B97F4A7C15)
FIRST_SHIFT = cython.declare(cython.const[u32], 58)
NUMBERS_AHEAD = cython.declare(cython.const[u64], 32)


class NumberIndex:
    """Positions of 32-bit numbers. A place is two words: a number, and its position plus one."""

    count: u32
    shift: u32  # there are 2^(64 - shift) places, at most half of them taken
    places: Buffer
    numbers: Buffer

    def __cinit__(self) -> None:
        self.places = Buffer()
        self.numbers = Buffer()
        self.rebuild(FIRST_SHIFT)

    def find(self, number: u32) -> i64:
        """Give the position of a number, or -1."""
        return cython.cast(i64, self.place_of(number)[1]) - 1

    def intern(self, number: u32) -> i64:
        """Give the position of a number, adding it if it is new."""
        place = self.place_of(number)
        if place[1]:
            return place[1] - 1
        cython.cast(Uints, self.numbers.claim(cython.sizeof(u32)))[0] = number
        self.count += 1
        place[0] = number
        place[1] = self.count
        if self.numbers.size * 4 > self.places.size:
            self.rebuild(self.shift - 1)
        return self.count - 1

    def rank_all(self, numbers: Uints, count: u64, mask: u32, adds: cython.bint, ranks: Uints) -> Fallible:
        """Give each masked number its position plus one, or 0. The waits for memory overlap."""
        for i in range(min(count, NUMBERS_AHEAD)):
            self.fetch_ahead(numbers[i] & mask)
        for i in range(count):
            self.fetch_ahead(numbers[min(i + NUMBERS_AHEAD, count - 1)] & mask)
            rank: u32 = self.place_of(numbers[i] & mask)[1]
            ranks[i] = self.intern(numbers[i] & mask) + 1 if adds and rank == 0 else rank

    def number(self, position: u32) -> u32:
        return cython.cast(Uints, self.numbers.data)[position]

    def fetch_ahead(self, number: u32) -> cython.void:
        prefetch(self.places.data + 8 * (number * GOLDEN_RATIO >> self.shift), False, NEAREST_CACHE)

    def place_of(self, number: u32) -> Uints:
        places = cython.cast(Uints, self.places.data)
        last: u64 = self.places.size // 8 - 1
        at: u64 = number * GOLDEN_RATIO >> self.shift
        while places[2 * at + 1] and places[2 * at] != number:
            at = at + 1 & last
        return places + 2 * at

    def rebuild(self, shift: u32) -> Fallible:
        self.places.zeroed(cython.cast(u64, 8) << 64 - shift)
        self.shift = shift
        for position in range(self.count):
            self.fetch_ahead(self.number(min(position + NUMBERS_AHEAD, self.count - 1)))
            place = self.place_of(self.number(position))
            place[0] = self.number(position)
            place[1] = position + 1


class StringIndex:
    """Positions of byte strings. Of two strings with one hash, the later takes the next free hash."""

    hashes: NumberIndex
    content: Buffer
    ends: Buffer

    def __cinit__(self) -> None:
        self.hashes = NumberIndex()
        self.content = Buffer()
        self.ends = Buffer()
        self.ends.zeroed(8)

    def __len__(self) -> int:
        return self.hashes.count

    def __getitem__(self, position: u32) -> bytes:
        if position >= self.hashes.count:
            raise IndexError(position)
        return cython.cast(cython.p_char, self.text(position))[: self.length(position)]

    def add(self, text: bytes) -> int:
        padded: Buffer = Buffer()
        padded.extend(text)
        return self.intern(padded.data, padded.size)

    def find(self, text: Bytes, length: u32) -> i64:
        """Give the position of a string, or -1."""
        free_hash: u32 = 0
        return self.search(text, length, cython.address(free_hash))

    def intern(self, text: Bytes, length: u32) -> i64:
        """Give the position of a string, adding it if it is new."""
        free_hash: u32 = 0
        position = self.search(text, length, cython.address(free_hash))
        if position >= 0:
            return position
        self.content.append(text, length)
        store64(self.ends.claim(8), self.content.size)
        return self.hashes.intern(free_hash)

    def search(self, text: Bytes, length: u32, free_hash: Uints) -> i64:
        free_hash[0] = murmur(text, length, 0)
        while True:
            position = self.hashes.find(free_hash[0])
            if position < 0:
                return position
            if self.length(position) == length and memcmp(self.text(position), text, length) == 0:
                return position
            free_hash[0] += 1

    def text(self, position: u32) -> Bytes:
        return self.content.data + load64(self.ends.data + 8 * position)

    def length(self, position: u32) -> u64:
        start = self.ends.data + 8 * position
        return load64(start + 8) - load64(start)
