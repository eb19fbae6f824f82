"""Dense numbers for hashed features, so that tables of them are small and need not suffer collisions."""

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.interning import NumberIndex
from cython.cimports.vwlite.core.machine import Fallible, Uints, i64, load64, store64, u32
from cython.cimports.vwlite.tables.features.kinds import NUMBERS

# Past this many features, new ones share as many buckets again, and have no names. That bounds the memory.
MOST_NAMED = cython.declare(cython.const[u32], (1 << 20) - 1)
LONGEST_NAME = cython.declare(cython.const[u32], 100)


class FeatureVocabulary:
    """Numbers features in order of arrival. A bucket of the overflow goes by its number, as if that were its hash."""

    index: NumberIndex
    has_overflowed: cython.bint
    names: Buffer  # each is its group's key in one byte, and then its text
    name_ends: Buffer

    def __init__(self, hashes: bytes = b"", has_overflowed: bool = False) -> None:
        """Start with these distinct hashes (u32), which get no names."""
        self.index, self.names, self.name_ends = NumberIndex(), Buffer(), Buffer()
        self.name_ends.zeroed(8)
        self.has_overflowed = has_overflowed
        known = cython.cast(Uints, cython.cast(cython.p_char, hashes))
        count: u32 = len(hashes) // 4
        for i in range(count):
            self.index.intern(known[i])

    def __len__(self) -> int:
        return self.index.count

    def hashes(self) -> bytes:
        return bytes(self.index.numbers.view())

    def name(self, number: u32) -> bytes:
        if number + 1 >= self.name_ends.size // 8:
            return b""
        ends = self.name_ends.data + 8 * number
        return cython.cast(cython.p_char, self.names.data)[load64(ends) : load64(ends + 8)]

    def learn(self, batch: Batch) -> None:
        """Replace the hashes of a batch that has names by numbers, giving new ones to new features."""
        with cython.nogil:
            self.number_all(batch.features, True)
        batch.features.is_named = False

    def look_up(self, batch: Batch) -> None:
        """Replace hashes by numbers; an unknown feature gets the one after the last. Any thread may do this."""
        with cython.nogil:
            self.number_all(batch.features, False)

    def number_all(self, features: FeatureList, grows: cython.bint) -> Fallible:
        indices = features.indices
        for i in range(features.group_count):
            group = features.groups[i]
            for feature in range(group.start, group.start + (0 if group.key == NUMBERS else group.count)):
                indices[feature] = self.admit(features, feature, group.key) if grows else self.recall(indices[feature])

    def admit(self, features: FeatureList, feature: u32, key: u32) -> i64:
        code = features.indices[feature]
        number = self.index.find(code)
        if number >= 0:
            return number
        if self.index.count >= MOST_NAMED:
            self.has_overflowed = True
            return self.index.intern(code & MOST_NAMED)
        name = features.names[feature].whole
        self.names.push(key)
        self.names.append(features.text.data + name.start, min(name.count, LONGEST_NAME))
        store64(self.name_ends.claim(8), self.names.size)
        return self.index.intern(code)

    def recall(self, code: u32) -> u32:
        number = self.index.find(code)
        if number < 0 and self.has_overflowed:
            number = self.index.find(code & MOST_NAMED)
        return self.index.count if number < 0 else number
