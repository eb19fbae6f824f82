# How a sweep over an example's features finds their weights.

from vwlite.core.machine cimport Bytes, Floats, Uints, bits_of, f32, pick, prefetch, u32, u64

cdef enum:
    MOST_LANES = 8
    CACHE_LINE = 64
    NEAREST_CACHE = 3
    WIDEST_VECTOR = 16
    FEATURES_AT_ONCE = 256

# One number for each class of a cell.
ctypedef f32 Lanes[8]
# One number for each of the features that `take_features` gives.
ctypedef f32 PerFeature[256]

cdef struct Sweep:
    Uints indices
    Floats values
    u64 count
    bint has_only_ones
    Bytes base
    u32 mask
    u32 shift  # from an index to bytes
    bint is_lasting  # it serves for every sweep over this example and sub-problem
    Uints next_indices  # what to fetch from memory meanwhile, one for each feature
    Bytes next_base

ctypedef Sweep* Sweeps

cdef inline Floats cell_of(Sweep sweep, u64 feature) noexcept nogil:
    return <Floats>(sweep.base + (<u64>(sweep.indices[feature] & sweep.mask) << sweep.shift))

cdef inline void fetch_ahead(Sweep sweep, u64 feature, u32 lanes) noexcept nogil:
    cdef Bytes cell = sweep.next_base + (<u64>(sweep.next_indices[feature] & sweep.mask) << sweep.shift)
    prefetch(cell, False, NEAREST_CACHE)
    if lanes == MOST_LANES:
        prefetch(cell + CACHE_LINE, False, NEAREST_CACHE)

cdef inline Sweep take_features(Sweeps sweep) noexcept nogil:
    """Split off the first features, for a kernel that works in stages."""
    cdef Sweep part = sweep[0]
    part.count = min(sweep.count, <u64>FEATURES_AT_ONCE)
    sweep.indices += part.count
    sweep.next_indices += part.count
    sweep.values += part.count
    sweep.count -= part.count
    return part

cdef inline u64 whole_vectors(u64 count) noexcept nogil:
    """Round up, so that a loop needs no scalar end. Buffers are padded for that."""
    return (count + WIDEST_VECTOR - 1) & -<u64>WIDEST_VECTOR

cdef inline void pad_with_ones(Floats numbers, u64 count) noexcept nogil:
    """Call before filling in `count` numbers. Stale ones after them could be subnormal, which is slow."""
    cdef Floats last = numbers + whole_vectors(count) - WIDEST_VECTOR
    cdef u64 i
    for i in range(<u64>WIDEST_VECTOR):
        last[i] = 1

cdef inline bint are_all_ones(Floats values, u64 count) noexcept nogil:
    cdef u32 differences = 0, i, some
    while count and not differences:
        some = min(count, <u64>FEATURES_AT_ONCE)
        for i in range(<u32>whole_vectors(some)):
            differences |= pick(i < some, (<Uints>values)[i] ^ bits_of(1), 0)
        values += some
        count -= some
    return differences == 0

cdef inline bint is_whole_cell(u32 count, u32 lanes, u32 wanted) noexcept nogil:
    """Kernels test this with constants, and then get a loop for that many lanes."""
    return count == wanted and lanes == wanted
