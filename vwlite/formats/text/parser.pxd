cimport cython

from vwlite.core.batch cimport Batch
from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.hashing cimport NameHasher
from vwlite.core.layout cimport Fault, Groups, Rows, Span, Spans
from vwlite.core.machine cimport ByteMap, Bytes, Fallible, Uints, f32, u32
from vwlite.formats.text.head cimport HeadReader
from vwlite.formats.text.section cimport Section

@cython.final
cdef class TextParser:
    cdef NameHasher hasher
    cdef HeadReader head
    cdef bint keeps_names, keeps_stems
    cdef ByteMap key_of_letter, seed_of_letter, last_row_of
    cdef Buffer mark_memory, word_memory, numbers

    cdef Batch batch
    cdef FeatureList features
    cdef Bytes text
    cdef Uints mark
    cdef Spans words
    cdef Rows row
    cdef Section section

    cdef Fallible read_lines(self, u32 start, u32 end) except -1 nogil
    cdef inline Fallible read_line(self, u32 start) except -1 nogil
    cdef Fallible read_barless(self, u32 start, u32 end) except -1 nogil
    cdef inline Fallible read_sections(self) except -1 nogil
    cdef inline u32 open_section(self, Bytes name, u32 length, u32 first_feature) noexcept nogil
    cdef inline Groups close_section(self, u32 end) noexcept nogil
    cdef inline Fallible read_namespace(self) except -1 nogil
    cdef bint read_plain_features(self) noexcept nogil
    cdef inline Fallible read_feature(self) except -1 nogil
    cdef Fallible read_unusual_value(self, u32 name, u32 colon) except -1 nogil
    cdef Fallible read_detached_value(self, u32 name, u32 colon) except -1 nogil
    cdef inline Fallible add_valued(self, u32 name, u32 colon, f32 number) except -1 nogil
    cdef Fallible add_chain(self, u32 name, u32 colon, u32 value) except -1 nogil
    cdef inline Fallible add(self, u32 name, u32 end, f32 value) except -1 nogil
    cdef Fallible add_hashed(self, u32 index, f32 value) except -1 nogil
    cdef Fallible name_newest(self, Span stem, Span value) except -1 nogil
    cdef inline u32 end_of_name(self) noexcept nogil
    cdef inline u32 end_of_value(self) noexcept nogil
    cdef u32 start_of_detached_value(self) noexcept nogil
    cdef Fallible flag(self, Fault fault, u32 start) except -1 nogil
