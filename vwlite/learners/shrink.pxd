from vwlite.core.machine cimport f32

cdef inline f32 shrink(f32 weight, f32 threshold) noexcept nogil:
    """Move a weight towards 0, stopping there."""
    return weight - max(min(weight, threshold), -threshold)
