cimport cython

from vwlite.core.buffer cimport Buffer
from vwlite.core.machine cimport Floats, Uints, f64, u32, u64

@cython.final
cdef class Cursor:
    cdef bytes records
    cdef Uints record, end
    cdef u64 words
    cdef Buffer zeros

    cdef inline u64 slot(self) noexcept nogil
    cdef inline Floats take(self, u64 slot) noexcept nogil

cdef Floats new_record(Buffer records, u64 slot, u32 numbers) except NULL nogil

@cython.final
cdef class Averager:
    cdef readonly u32 numbers
    cdef bint is_adaptive

    cdef inline void mix(self, Floats part, Floats numbers, f64 models, f64 mass, Floats means) noexcept nogil
