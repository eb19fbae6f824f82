"""From cells to hashed features, each once in a row, with the value 1 + log(count). Nothing here is fitted."""

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.libc.math import floor, isnan
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.hashing import NameHasher
from cython.cimports.vwlite.core.layout import Span, Spans
from cython.cimports.vwlite.core.machine import Fallible, Uints, f32, f64, i64, u32
from cython.cimports.vwlite.tables.features.kinds import (
    CATEGORIES,
    CODES,
    FIRST_OWN_WORDS,
    NUMBERS,
    PHRASES,
    RUNS,
    SPACE,
)
from cython.cimports.vwlite.tables.features.letters import Letters
from cython.cimports.vwlite.tables.features.slab import Slab
from cython.cimports.vwlite.tables.features.tally import Tally

ONE = cython.declare(cython.const[f32], 1)
PHRASE_WEIGHT = cython.declare(cython.const[f32], 0.5)
RUNS_AT_ONCE = cython.declare(cython.const[u32], 1024)
# Longer whole numbers seldom recur, and would crowd the vocabulary.
LEAST_LONG_NUMBER = cython.declare(cython.const[f64], 100_000)
LAST_KEY = cython.declare(cython.const[u32], 255)


class Tokeniser:
    """Gives each row the groups of `kinds.pxd`. It has scratch space, so each thread needs its own.

    A saved model depends on these hashes: see tests/models.
    """

    longest_phrase: u32
    shortest_run: u32
    longest_run: u32
    hasher: NameHasher
    letters: Letters
    tally: Tally
    features: FeatureList
    word_ends: Buffer  # 0, and then how many words the row has up to the end of each text column
    hash_memory: Buffer
    name_memory: Buffer

    def __init__(self, longest_phrase: u32, run_lengths: range) -> None:
        self.longest_phrase = longest_phrase
        self.shortest_run, self.longest_run = (run_lengths[0], run_lengths[-1]) if run_lengths else (0, 0)
        self.hasher = NameHasher("all", 0, 32)
        self.letters, self.tally = Letters(), Tally()
        self.word_ends, self.hash_memory, self.name_memory = Buffer(), Buffer(), Buffer()

    def read(self, slab: Slab, batch: Batch, keeps_names: cython.bint) -> None:
        """Replace the batch's rows by the slab's, unlabelled."""
        self.features = batch.features
        with cython.nogil:
            batch.clear(keeps_names)
            self.tally.attach(self.features)
            for i in range(slab.rows):
                row = batch.add_row()
                self.read_row(slab, i)
                row.features.count = self.features.count - row.features.start
                row.groups.count = self.features.group_count - row.groups.start

    def read_row(self, slab: Slab, row: u32) -> Fallible:
        self.letters.clear()
        ends = cython.cast(Uints, self.word_ends.zeroed((slab.texts + 1) * cython.sizeof(u32)))
        for column in range(slab.texts):
            self.letters.add(slab.cell(column, row), slab.length(column, row), self.features.text)
            ends[column + 1] = self.letters.word_count()
        self.features.check_text()
        self.add_phrases(slab.texts)
        if slab.texts > 1:
            self.add_own_words(slab.texts)
        if self.longest_run:
            self.add_runs()
        self.add_categories(slab, row)
        self.add_numbers(slab, row)

    def add_phrases(self, columns: u32) -> Fallible:
        """A phrase's hash is that of its last word, seeded with the hash of the phrase before that."""
        start, ends, words = self.features.count, cython.cast(Uints, self.word_ends.data), self.letters.words()
        hashes = self.seeds(ends[columns], PHRASES)
        names = cython.cast(Spans, self.name_memory.reserve(ends[columns] * cython.sizeof(Span)))
        for more in range(self.longest_phrase):
            for column in range(columns):
                first = ends[column]
                count: u32 = max(ends[column + 1] - first, more) - more
                self.hasher.hash_words(self.features.text.data, words + first + more, hashes + first, count)
                for i in range(count):
                    begin, last = words[first + i].start, words[first + i + more]
                    names[i] = Span(start=begin, count=last.start + last.count - begin)
                self.tally.add(hashes + first, names, count)
            self.tally.settle(PHRASE_WEIGHT if more else ONE)
        self.features.close_group(PHRASES, start)

    def add_own_words(self, columns: u32) -> Fallible:
        """A word may mean more in a title than in a body."""
        ends = cython.cast(Uints, self.word_ends.data)
        for column in range(min(columns, LAST_KEY + 1 - FIRST_OWN_WORDS)):
            start = self.features.count
            self.count(self.letters.words() + ends[column], ends[column + 1] - ends[column], FIRST_OWN_WORDS + column)
            self.tally.settle(ONE)
            self.features.close_group(FIRST_OWN_WORDS + column, start)

    def add_runs(self) -> Fallible:
        """Runs of characters may begin or end with a space, but do not cross one."""
        start, starts, kinds = self.features.count, self.letters.starts, self.letters.kinds
        runs = cython.cast(Spans, self.name_memory.reserve((RUNS_AT_ONCE + self.longest_run) * cython.sizeof(Span)))
        count: u32 = 0
        next_space: u32 = 0
        for first in range(max(self.letters.count, 1) - 1):
            if first == next_space:
                next_space += 1
                while kinds[next_space] != SPACE:
                    next_space += 1
            # Two spaces stand together only between cells.
            most: u32 = 0 if kinds[first] == SPACE and next_space == first + 1 else next_space + 1 - first
            for length in range(self.shortest_run, min(most, self.longest_run) + 1):
                runs[count] = Span(start=starts[first], count=starts[first + length] - starts[first])
                count += 1
            if count >= RUNS_AT_ONCE:
                self.count(runs, count, RUNS)
                count = 0
        self.count(runs, count, RUNS)
        self.tally.settle(ONE)
        self.features.close_group(RUNS, start)

    def add_categories(self, slab: Slab, row: u32) -> Fallible:
        """A name is the column's number among the categories, `=` and the cell. An empty cell is a category too."""
        start = self.features.count
        names = cython.cast(Spans, self.name_memory.reserve(slab.categories * cython.sizeof(Span)))
        for i in range(slab.categories):
            begin: u32 = self.features.text.size
            self.features.text.whole(i)
            self.features.text.push(ord("="))
            self.features.text.append(slab.cell(slab.texts + i, row), slab.length(slab.texts + i, row))
            names[i] = Span(start=begin, count=self.features.text.size - begin)
        self.features.check_text()
        self.count(names, slab.categories, CATEGORIES)
        self.tally.settle(ONE)
        self.features.close_group(CATEGORIES, start)

    def add_numbers(self, slab: Slab, row: u32) -> Fallible:
        """A code is named as a category is, by its column's number among the numbers."""
        start, numbers = self.features.count, slab.numbers_of(row)
        names = cython.cast(Spans, self.name_memory.reserve(slab.numbers * cython.sizeof(Span)))
        codes: u32 = 0
        for column in range(slab.numbers):
            if numbers[column] == floor(numbers[column]) and abs(numbers[column]) < LEAST_LONG_NUMBER:
                begin: u32 = self.features.text.size
                self.features.text.whole(column)
                self.features.text.push(ord("="))
                self.features.text.whole(cython.cast(i64, numbers[column]))
                names[codes] = Span(start=begin, count=self.features.text.size - begin)
                codes += 1
        self.count(names, codes, CODES)
        self.tally.settle(ONE)
        self.features.close_group(CODES, start)
        start = self.features.count
        for column in range(slab.numbers):
            self.features.add(column, within_float32(numbers[column] - slab.origin(column)))
        self.features.close_group(NUMBERS, start)
        self.tally.start = self.features.count

    def count(self, names: Spans, count: u32, seed: u32) -> Fallible:
        hashes = self.seeds(count, seed)
        self.hasher.hash_words(self.features.text.data, names, hashes, count)
        self.tally.add(hashes, names, count)

    def seeds(self, count: u32, seed: u32) -> Uints:
        hashes = cython.cast(Uints, self.hash_memory.reserve(count * cython.sizeof(u32)))
        for i in range(count):
            hashes[i] = seed
        return hashes


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def within_float32(number: f64) -> f32:
    return number if isnan(number) else min(max(number, -FLT_MAX), FLT_MAX)
