# Machine types and compiler builtins. Byte order is little-endian, as on x86-64 and Arm.

from libc.float cimport FLT_MAX
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

ctypedef uint8_t u8
ctypedef uint32_t u32
ctypedef uint64_t u64
ctypedef int32_t i32
ctypedef int64_t i64
ctypedef float f32
ctypedef double f64

ctypedef u8* Bytes
ctypedef u32* Uints
ctypedef f32* Floats
ctypedef f64* Doubles
ctypedef const char* Literal

# One entry for each value of a byte, which is also one for each group of features.
ctypedef u32 ByteMap[256]

# The result of a function that returns nothing but may raise, which needs a value to signal that.
ctypedef int Fallible

cdef enum:
    OK = 0

cdef extern from * nogil:
    void prefetch "__builtin_prefetch"(const void* address, int for_writing, int locality)
    int trailing_zeros "__builtin_ctzll"(u64 bits)
    int leading_zeros "__builtin_clzll"(u64 bits)
    int count_ones "__builtin_popcountll"(u64 bits)

cdef inline u32 load32(Bytes source) noexcept nogil:
    cdef u32 value
    memcpy(&value, source, 4)
    return value

cdef inline u64 load64(Bytes source) noexcept nogil:
    cdef u64 value
    memcpy(&value, source, 8)
    return value

cdef inline void store64(Bytes target, u64 value) noexcept nogil:
    memcpy(target, &value, 8)

cdef inline u32 bits_of(f32 value) noexcept nogil:
    return load32(<Bytes>&value)

cdef inline f32 float_from(u32 bits) noexcept nogil:
    cdef f32 value
    memcpy(&value, &bits, 4)
    return value

cdef inline bint is_digit(u8 byte) noexcept nogil:
    return <u8>(byte - c'0') < 10

cdef inline u32 pick(bint condition, u32 if_so, u32 if_not) noexcept nogil:
    """Choose by arithmetic, which the compiler cannot turn back into a branch. `condition` is 0 or 1."""
    return if_not ^ ((if_so ^ if_not) & -<u32>condition)

cdef inline bint is_too_large(f32 number) noexcept nogil:
    """Say whether a number is not finite, or its square is not."""
    return not number * number <= FLT_MAX
