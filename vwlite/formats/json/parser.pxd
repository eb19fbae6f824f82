cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.hashing cimport NameHasher
from vwlite.core.machine cimport ByteMap, Fallible, f32, u32
from vwlite.core.printer cimport Printer
from vwlite.formats.json.document cimport DocumentReader
from vwlite.formats.json.labels cimport JsonHead
from vwlite.formats.json.yyjson cimport Value
from vwlite.formats.lines cimport Lines
from vwlite.formats.pieces cimport Namespace, Namespaces, Text
from vwlite.formats.rows cimport RowBuilder

@cython.final
cdef class JsonParser:
    cdef NameHasher hasher
    cdef bint chains, is_multiline
    cdef u32 default_seed
    cdef Lines lines
    cdef DocumentReader document
    cdef RowBuilder rows
    cdef JsonHead head
    cdef Printer words
    cdef Buffer marks, scratch
    cdef Value candidates
    cdef bint takes_candidates
    cdef ByteMap closed_keys, is_closed
    cdef u32 closed_count

    cdef Fallible read_line(self, Text line) except -1 nogil
    cdef Fallible read_whole_example(self, Text line) except -1 nogil
    cdef Fallible read_root(self, Text line) except -1 nogil
    cdef Fallible read_example(self, Value example, Text line) except -1 nogil
    cdef Fallible read_object(self, Value value, Namespace space, u32 depth) except -1 nogil
    cdef Fallible read_array(self, Value value, Namespace space, u32 depth) except -1 nogil
    cdef Fallible read_special(self, Text key, Value value, Namespaces space) except -1 nogil
    cdef Fallible add_string(self, Text key, Text string, Namespaces space) except -1 nogil
    cdef Fallible add_words(self, Text text, Namespaces space) except -1 nogil
    cdef inline Fallible add(self, Text name, f32 value, Namespaces space) except -1 nogil
    cdef Fallible add_item(self, u32 position, f32 value, Namespaces space) except -1 nogil
    cdef void close(self, Namespaces space) noexcept nogil
    cdef Fallible order_sections(self) except -1 nogil
