cimport cython

from vwlite.core.batch cimport Batch
from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.hashing cimport NameHasher
from vwlite.core.layout cimport Spans
from vwlite.core.machine cimport Fallible, Uints, u32
from vwlite.tables.features.letters cimport Letters
from vwlite.tables.features.slab cimport Slab
from vwlite.tables.features.tally cimport Tally

@cython.final
cdef class Tokeniser:
    cdef u32 longest_phrase, shortest_run, longest_run
    cdef NameHasher hasher
    cdef Letters letters
    cdef Tally tally
    cdef FeatureList features
    cdef Buffer word_ends, hash_memory, name_memory

    cdef Fallible read_row(self, Slab slab, u32 row) except -1 nogil
    cdef Fallible add_phrases(self, u32 columns) except -1 nogil
    cdef Fallible add_own_words(self, u32 columns) except -1 nogil
    cdef Fallible add_runs(self) except -1 nogil
    cdef Fallible add_categories(self, Slab slab, u32 row) except -1 nogil
    cdef Fallible add_numbers(self, Slab slab, u32 row) except -1 nogil
    cdef Fallible count(self, Spans names, u32 count, u32 seed) except -1 nogil
    cdef Uints seeds(self, u32 count, u32 seed) except NULL nogil
