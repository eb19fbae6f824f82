from vwlite.core.batch cimport Batch
from vwlite.core.feature_list cimport FeatureList
from vwlite.core.layout cimport Groups, Names, Rows, Window, Windows
from vwlite.core.machine cimport Bytes, Fallible, f32, u32, u64
from vwlite.core.printer cimport Printer
from vwlite.features.crossing cimport Crossing

cdef class Example:
    cdef Batch batch
    cdef Rows row
    cdef Bytes strings
    cdef f32 base
    cdef bint holds_slots, keeps_columns
    cdef u64 feature_count, window_count
    cdef Window window
    cdef Names names
    cdef Bytes name_text

    cdef FeatureList source, crossed
    cdef Crossing crossing
    cdef Groups groups
    cdef u32 group_count, prefetch_distance
    cdef public object on_huge

    cdef Fallible attach(self, Batch batch, FeatureList source) except -1
    cdef void borrow_row(self, Example owner) noexcept nogil
    cdef Fallible load(self, Rows row) except -1 nogil
    cdef Fallible cross(self, Groups groups, u32 count) except -1 nogil
    cdef Windows fetch(self, u64 number) except NULL nogil
    cdef void show(self, FeatureList features, u32 start, u32 count) noexcept nogil
    cdef Fallible print_tag(self, Printer printer) except -1 nogil
    cdef Fallible end_line(self, Printer printer) except -1 nogil
