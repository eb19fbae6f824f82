cimport cython

from vwlite.core.batch cimport Batch
from vwlite.core.buffer cimport Buffer
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.hashing cimport NameHasher
from vwlite.core.layout cimport Fault, RowKind, Rows
from vwlite.core.machine cimport Fallible, f32, u32
from vwlite.formats.pieces cimport Namespace, Namespaces, Text
from vwlite.formats.text.head cimport HeadReader

@cython.final
cdef class RowBuilder:
    cdef NameHasher hasher
    cdef HeadReader head
    cdef bint keeps_names
    cdef Buffer scratch
    cdef Batch batch
    cdef FeatureList features
    cdef Rows row

    cdef void attach(self, Batch batch)
    cdef Fallible start(self, RowKind kind) except -1 nogil
    cdef Fallible finish(self, Text line) except -1 nogil
    cdef Fallible flag(self, Fault fault, Text excerpt) except -1 nogil
    cdef Fallible set_label(self, Text label) except -1 nogil
    cdef Fallible set_tag(self, Text tag) except -1 nogil
    cdef Namespace open_namespace(self, Text name) noexcept nogil
    cdef bint is_usable(self, f32 value, Text excerpt) except -1 nogil
    cdef Fallible add(self, Namespaces space, u32 index, f32 value, Text stem, Text detail) except -1 nogil
    cdef Fallible name_newest(self, Text space, Text stem, Text detail) except -1 nogil
