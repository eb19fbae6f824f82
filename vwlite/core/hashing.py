"""From names to indices, by Austin Appleby's MurmurHash3 (x86, 32 bits), as VW uses it."""

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.vwlite.core.hashed_words import FourPerWord
from cython.cimports.vwlite.core.layout import Spans
from cython.cimports.vwlite.core.machine import ByteMap, Bytes, Uints, i32, is_digit, load32, pick, u32

SCRAMBLE_FIRST = cython.declare(cython.const[u32], 0xCC9E2D51)
SCRAMBLE_SECOND = cython.declare(cython.const[u32], 0x1B873593)
STIR_STEP = cython.declare(cython.const[u32], 0xE6546B64)
FINISH_FIRST = cython.declare(cython.const[u32], 0x85EBCA6B)
FINISH_SECOND = cython.declare(cython.const[u32], 0xC2B2AE35)

ALL_BITS = cython.declare(cython.const[u32], 0xFFFFFFFF)
FOUR_ZERO_DIGITS = cython.declare(cython.const[u32], 0x30303030)
CARRY_ABOVE_NINE = cython.declare(cython.const[u32], 0x76767676)
TOP_BITS = cython.declare(cython.const[u32], 0x80808080)

# Words of up to four 4-byte blocks are hashed side by side in vector registers, many at a time.
SHORT_WORD = cython.declare(cython.const[u32], 16)
SHORT_NUMBER = cython.declare(cython.const[u32], 8)
WORDS_AT_ONCE = cython.declare(cython.const[u32], 256)
# Kinds of word, as bits.
SHORT = cython.declare(cython.const[u32], 1)
NUMBER = cython.declare(cython.const[u32], 2)
LONG = cython.declare(cython.const[u32], 4)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def absorb(state: u32, block: u32, is_whole: cython.bint) -> u32:
    """Take in four bytes, or the fewer that end a text. A partial block of zeros changes nothing."""
    block *= SCRAMBLE_FIRST
    state ^= (block << 15 | block >> 17) * SCRAMBLE_SECOND
    stirred: u32 = state << 13 | state >> 19
    stirred += (stirred << 2) + STIR_STEP
    return pick(is_whole, stirred, state)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def finish(state: u32, length: u32) -> u32:
    state ^= length
    state = (state ^ state >> 16) * FINISH_FIRST
    state = (state ^ state >> 13) * FINISH_SECOND
    return state ^ state >> 16


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def bytes_within(length: u32, start: u32) -> u32:
    """Mask those of the four bytes from `start` that lie before `length`."""
    count: i32 = length - start
    return pick(count > 0, ~(ALL_BITS << (count << 3 & 31)) | pick(count > 3, ALL_BITS, 0), 0)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def non_digits(block: u32) -> u32:
    """Set a bit in the first byte that is no digit, and in none before it."""
    block ^= FOUR_ZERO_DIGITS
    return (block | (block + CARRY_ABOVE_NINE)) & TOP_BITS


def murmur(text: Bytes, length: u32, seed: u32) -> u32:
    """Hash bytes that lie in a padded buffer."""
    state = seed
    at: u32 = 0
    while at + 4 <= length:
        state = absorb(state, load32(text + at), True)
        at += 4
    return finish(absorb(state, load32(text + at) & bytes_within(length, at), False), length)


class NameHasher:
    """VW's hash of names. Unless `--hash all` is given, a name that is all digits is its own number."""

    reads_numbers: cython.bint
    mask: u32
    seed: u32
    default_namespace: u32

    def __init__(self, mode: str, seed: u32, bits: int) -> None:
        self.reads_numbers = mode == "strings"
        self.mask = (1 << bits) - 1
        self.seed = seed
        self.default_namespace = finish(seed, 0)

    def hash(self, text: Bytes, length: u32, seed: u32) -> u32:
        if not self.reads_numbers:
            return murmur(text, length, seed)
        while length and text[0] <= ord(" "):
            text += 1
            length -= 1
        while length and text[length - 1] <= ord(" "):
            length -= 1
        number: u32 = 0
        for i in range(length):
            if not is_digit(text[i]):
                return murmur(text, length, seed)
            number = number * 10 + text[i] - ord("0")
        return number + seed

    def hash_words(self, text: Bytes, words: Spans, indices: Uints, count: u32) -> cython.void:
        """Replace each index, which holds a seed, by its word's slot. An empty word keeps its index.

        Control characters at the ends of a short word are not trimmed, as `hash` would trim them.
        """
        while count:
            block = min(count, WORDS_AT_ONCE)
            self.hash_block(text, words, indices, block)
            words += block
            indices += block
            count -= block

    def hash_block(self, text: Bytes, words: Spans, indices: Uints, count: u32) -> cython.void:
        """Work in short loops without branches, each of which takes one word in each lane of a vector."""
        packed = cython.declare(FourPerWord)
        blocks = cython.declare(FourPerWord)
        lengths = cython.declare(ByteMap)
        kinds = cython.declare(ByteMap)
        i: cython.size_t
        for i in range(count):
            memcpy(cython.address(packed[4 * i]), text + words[i].start, SHORT_WORD)
        longest: u32 = 0
        for i in range(count):
            lengths[i] = words[i].count
            longest = max(longest, lengths[i])
            blocks[i] = packed[4 * i]
            blocks[WORDS_AT_ONCE + i] = packed[4 * i + 1]
            blocks[2 * WORDS_AT_ONCE + i] = packed[4 * i + 2]
            blocks[3 * WORDS_AT_ONCE + i] = packed[4 * i + 3]
        hashes_digits: u32 = not self.reads_numbers
        all_kinds: u32 = 0
        for i in range(count):
            letters: u32 = hashes_digits | non_digits(blocks[i]) & bytes_within(lengths[i], 0)
            letters |= non_digits(blocks[WORDS_AT_ONCE + i]) & bytes_within(lengths[i], 4)
            is_long: cython.bint = lengths[i] > pick(letters != 0, SHORT_WORD, SHORT_NUMBER)
            kinds[i] = pick(lengths[i] != 0, pick(is_long, LONG, pick(letters != 0, SHORT, NUMBER)), 0)
            all_kinds |= kinds[i]
        if all_kinds & SHORT:
            hash_short_words(blocks, lengths, kinds, min(longest, SHORT_WORD), self.mask, indices, count)
        if all_kinds & NUMBER:
            add_short_numbers(blocks, lengths, kinds, self.mask, indices, count)
        if all_kinds & LONG:
            for i in range(count):
                if kinds[i] == LONG:
                    indices[i] = self.hash(text + words[i].start, lengths[i], indices[i]) & self.mask


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def hash_short_words(
    blocks: Uints, lengths: Uints, kinds: Uints, longest: u32, mask: u32, indices: Uints, count: cython.size_t
) -> cython.void:
    states = cython.declare(ByteMap)
    for i in range(count):
        states[i] = indices[i]
    for block in range((longest + 3) // 4):
        start: u32 = 4 * block
        for i in range(count):
            states[i] = absorb(states[i], blocks[i] & bytes_within(lengths[i], start), lengths[i] >= start + 4)
        blocks += WORDS_AT_ONCE
    for i in range(count):
        indices[i] = pick(kinds[i] == SHORT, finish(states[i], lengths[i]) & mask, indices[i])


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def add_short_numbers(
    blocks: Uints, lengths: Uints, kinds: Uints, mask: u32, indices: Uints, count: cython.size_t
) -> cython.void:
    for i in range(count):
        later = pick(lengths[i] > 4, lengths[i] - 4, 0)
        number = four_digits(blocks[i], lengths[i] - later)
        scale = pick(later == 1, 10, pick(later == 2, 100, pick(later == 3, 1000, 10000)))
        longer: u32 = number * scale + four_digits(blocks[WORDS_AT_ONCE + i], later)
        indices[i] = pick(kinds[i] == NUMBER, indices[i] + pick(later != 0, longer, number) & mask, indices[i])


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def four_digits(block: u32, count: u32) -> u32:
    """Read the first 1 to 4 bytes as a number: pad with leading zeros, then join neighbours twice."""
    block = (block ^ FOUR_ZERO_DIGITS) << (32 - 8 * count & 31)
    pairs: u32 = 10 * block + (block >> 8)
    return 100 * (pairs & 0xFF) + (pairs >> 16 & 0xFF)
