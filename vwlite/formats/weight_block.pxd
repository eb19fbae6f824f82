# How a block of a model file holds the cells of a weight table.
#
#     block  = form (u32), common (f32), record..., [map]
#     record = [cell number (u32)], then plane by plane the f32 of each lane
#     map    = the first record's cell number (u32), then in u32s a bit for each cell from that one on
#
# Cells that hold only zeros are left out. The form says how the block is shortened further.

from libc.float cimport FLT_MAX

from vwlite.core.machine cimport Floats, Uints, pick, u32

cdef enum:
    HEAD_WORDS = 2
    WORD_BITS = 32
    # Every record would end with `common`, which is left out. Such blocks are only read.
    LACKS_LAST_NUMBER = 1
    # The last plane is left out, and `implied` gives it. That suits the scale of plain words.
    LACKS_LAST_PLANE = 2
    # The form's higher bits are the length of the map in u32s. With a map, records have no cell numbers.
    MAP_SHIFT = 2

cdef inline u32 implied(Uints numbers, u32 floats, u32 lanes, u32 lane, u32 common) noexcept nogil:
    """Give `common` for a lane whose first or last but one plane is not 0, and otherwise 0."""
    return pick((numbers[lane] | numbers[floats - 2 * lanes + lane]) != 0, common, 0)

cdef inline bint is_all_finite(Floats weights, u32 count) noexcept nogil:
    cdef bint is_finite = True
    cdef u32 i
    for i in range(count):
        is_finite &= abs(weights[i]) <= FLT_MAX
    return is_finite
