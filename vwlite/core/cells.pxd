# How a sweep over an example's features finds their weights.

from vwlite.core.machine cimport Floats, Uints, f32, prefetch, u32, u64

cdef enum:
    MOST_LANES = 8
    FLOATS_PER_CACHE_LINE = 16
    SECOND_LEVEL_CACHE = 2

# One number for each class of a cell.
ctypedef f32 Lanes[8]

cdef struct Sweep:
    Uints indices
    Floats values
    u64 count
    Floats base
    u64 shift
    u64 column
    u64 mask
    Uints next_indices  # what to fetch from memory meanwhile, one for each feature
    Floats next_base

ctypedef Sweep* Sweeps

cdef inline Floats cell_of(Sweep sweep, u64 feature) noexcept nogil:
    return sweep.base + (((<u64>sweep.indices[feature] << sweep.shift) + sweep.column) & sweep.mask)

cdef inline void fetch_ahead(Sweep sweep, u64 feature, u32 lanes) noexcept nogil:
    cdef Floats cell = sweep.next_base + (((<u64>sweep.next_indices[feature] << sweep.shift) + sweep.column) & sweep.mask)
    prefetch(cell, False, SECOND_LEVEL_CACHE)
    if lanes == MOST_LANES:
        prefetch(cell + FLOATS_PER_CACHE_LINE, False, SECOND_LEVEL_CACHE)

cdef inline bint is_whole_cell(u32 count, u32 lanes, u32 wanted) noexcept nogil:
    """Kernels test this with constants, and then get a loop for that many lanes."""
    return count == wanted and lanes == wanted
