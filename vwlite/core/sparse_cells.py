"""The cells of a weight table that are in use, in order of arrival, found through a hash table."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.interning import NumberIndex
from cython.cimports.vwlite.core.machine import OK, Fallible, Floats, Uints, trailing_zeros, u32, u64

ALL_BITS = cython.declare(cython.const[u32], 0xFFFFFFFF)
# So much that 32 bits can number its floats.
MOST_BYTES = cython.declare(cython.const[u64], 16 << 30)


class SparseCells:
    """Cells are made and found in *groups*, each under one key: a whole row, or else a single cell.

    The memory starts with a *fresh* group, which new groups copy and which stands in for absent
    ones. A cell's *rank* says how many cells into the memory it is.
    """

    index: NumberIndex
    memory: Buffer
    keys: Buffer
    cell_bytes: u64
    group: u32  # cells in each
    key_shift: u32  # these four take a cell's number apart
    member_shift: u32
    key_mask: u32
    member_mask: u32

    def __init__(self, cell_bytes: u64, group: u32 = 1, keys: u64 = 1 << 32, members_first: bool = False) -> None:
        """Cells are numbered key by key or, with `members_first`, member by member."""
        self.index, self.memory, self.keys = NumberIndex(), Buffer(), Buffer()
        self.cell_bytes, self.group, self.key_mask = cell_bytes, group, keys - 1
        self.memory.zeroed(group * cell_bytes)
        if members_first:
            self.member_shift, self.member_mask = trailing_zeros(keys), ALL_BITS
        else:
            self.key_shift, self.member_mask = trailing_zeros(group), group - 1

    def count(self) -> u64:
        return cython.cast(u64, self.index.count) * self.group

    def stored(self, position: u64) -> Floats:
        return cython.cast(Floats, self.memory.data + (self.group + position) * self.cell_bytes)

    def number_of(self, position: u64) -> u64:
        return self.index.number(position // self.group) << self.key_shift | position % self.group << self.member_shift

    def cell(self, number: u64) -> Floats:
        position: u64 = self.index.intern(number >> self.key_shift & self.key_mask)
        self.grow()
        return self.stored(position * self.group + (number >> self.member_shift & self.member_mask))

    def rank_groups(self, keys: Uints, count: u64, mask: u32, adds: cython.bint, ranks: Uints) -> Fallible:
        """Find each masked key's first cell. Many at once take far less time each than one does."""
        self.index.rank_all(keys, count, mask, adds, ranks)
        group = self.group
        for i in range(count if group > 1 else 0):
            ranks[i] *= group
        self.grow()

    def rank_cells(self, numbers: Uints, count: u64, adds: cython.bint, ranks: Uints) -> Fallible:
        """Do the same for cells. The ranks may take the numbers' place."""
        keys = cython.cast(Uints, self.keys.reserve(count * cython.sizeof(u32)))
        key_shift, member_shift, member_mask = self.key_shift, self.member_shift, self.member_mask
        for i in range(count):
            keys[i] = numbers[i] >> key_shift
        self.rank_groups(keys, count, self.key_mask, adds, keys)
        for i in range(count):
            ranks[i] = keys[i] + (numbers[i] >> member_shift & member_mask)

    def grow(self) -> Fallible:
        """Give a fresh group to each key that is new in the index."""
        needed: u64 = (self.group + self.count()) * self.cell_bytes
        if needed > MOST_BYTES:
            with cython.gil:
                raise MemoryError
        while self.memory.size < needed:
            # The memory must not move while a part of it is copied.
            self.memory.reserve(needed - self.memory.size)
            self.memory.append(self.memory.data, self.group * self.cell_bytes)
        return OK
