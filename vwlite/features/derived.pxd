from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.hashing cimport NameHasher
from vwlite.core.interning cimport StringIndex
from vwlite.core.layout cimport Group, Rows
from vwlite.core.machine cimport ByteMap, Fallible, Literal, u32
from vwlite.features.transform cimport Transform

cdef class Derivation(Transform):
    cdef u32 key
    cdef ByteMap applies_to

    cdef Fallible rewrite_row(self, Rows row, FeatureList source, FeatureList target) except -1 nogil
    cdef Fallible derive(self, Group group, FeatureList source, FeatureList target) except -1 nogil
    cdef Fallible start_name(self, Literal prefix, u32 key, Literal separator, FeatureList target) except -1 nogil

cdef class Affixes(Derivation):
    cdef NameHasher hasher
    cdef Buffer affixes, pieces, kinds

    cdef Fallible derive(self, Group group, FeatureList source, FeatureList target) except -1 nogil

cdef class Spelling(Derivation):
    cdef NameHasher hasher
    cdef ByteMap symbol_of
    cdef Buffer pattern, pieces

    cdef Fallible derive(self, Group group, FeatureList source, FeatureList target) except -1 nogil

cdef class Dictionary:
    cdef u32 group
    cdef StringIndex words
    cdef Buffer spans
    cdef FeatureList features

cdef class Lookup(Derivation):
    cdef Dictionary dictionary
    cdef Lookup following

    cdef Fallible derive(self, Group group, FeatureList source, FeatureList target) except -1 nogil
    cdef Fallible look_up(self, Group group, u32 feature, FeatureList source, FeatureList target) except -1 nogil
