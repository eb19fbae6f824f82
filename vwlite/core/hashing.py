"""From names to indices, by Austin Appleby's MurmurHash3 (x86, 32 bits), as VW uses it."""

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.vwlite.core.layout import Spans
from cython.cimports.vwlite.core.machine import ByteMap, Bytes, Uints, is_digit, load32, u32

SCRAMBLE_FIRST = cython.declare(cython.const[u32], 0xCC9E2D51)
SCRAMBLE_SECOND = cython.declare(cython.const[u32], 0x1B873593)
STIR_STEP = cython.declare(cython.const[u32], 0xE6546B64)
FINISH_FIRST = cython.declare(cython.const[u32], 0x85EBCA6B)
FINISH_SECOND = cython.declare(cython.const[u32], 0xC2B2AE35)

ALL_BITS = cython.declare(cython.const[u32], 0xFFFFFFFF)
FOUR_ZERO_DIGITS = cython.declare(cython.const[u32], 0x30303030)
CARRY_ABOVE_NINE = cython.declare(cython.const[u32], 0x76767676)
TOP_BITS = cython.declare(cython.const[u32], 0x80808080)

# Words of up to four 4-byte blocks are hashed side by side in vector registers, 64 at a time.
SHORT_WORD = cython.declare(cython.const[u32], 16)
WORDS_AT_ONCE = cython.declare(cython.const[u32], 64)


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
    return stirred if is_whole else state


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
    count: u32 = max(length, start) - start
    return ALL_BITS if count >= 4 else ~(ALL_BITS << (count << 3 & 31))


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

        No word may begin or end with a control character.
        """
        while count:
            block = min(count, WORDS_AT_ONCE)
            self.hash_block(text, words, indices, block)
            words += block
            indices += block
            count -= block

    def hash_block(self, text: Bytes, words: Spans, indices: Uints, count: u32) -> cython.void:
        blocks = cython.declare(ByteMap)
        lengths = cython.declare(ByteMap)
        is_left = cython.declare(ByteMap)
        i: cython.size_t
        for i in range(count):
            memcpy(cython.address(blocks[4 * i]), text + words[i].start, SHORT_WORD)
            lengths[i] = words[i].count
        mask = self.mask
        hashes_digits: u32 = not self.reads_numbers
        any_left: u32 = 0
        # No branches here, so that the compiler hashes one word in each lane of a vector.
        for i in range(count):
            length = lengths[i]
            state = absorb(indices[i], blocks[4 * i] & bytes_within(length, 0), length >= 4)
            state = absorb(state, blocks[4 * i + 1] & bytes_within(length, 4), length >= 8)
            state = absorb(state, blocks[4 * i + 2] & bytes_within(length, 8), length >= 12)
            state = absorb(state, blocks[4 * i + 3] & bytes_within(length, 12), length >= 16)
            letters: u32 = hashes_digits | non_digits(blocks[4 * i]) & bytes_within(length, 0)
            letters |= non_digits(blocks[4 * i + 1]) & bytes_within(length, 4)
            is_plain: u32 = (letters != 0) & (length != 0) & (length <= SHORT_WORD)
            indices[i] = finish(state, length) & mask if is_plain else indices[i]
            is_left[i] = (is_plain == 0) & (length != 0)
            any_left |= is_left[i]
        if any_left:
            for i in range(count):
                if is_left[i]:
                    indices[i] = self.hash(text + words[i].start, lengths[i], indices[i]) & mask
