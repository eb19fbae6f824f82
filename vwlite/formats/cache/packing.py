"""One example's features in few bytes, quick to unpack.

    features = form (u8), codes, [flags, values]

The form gives the width of a code in bits, less one, and three switches. A code is an index or, if
that is narrower, the step from the index before, its sign in the lowest bit; the first index and the
last, which is the constant's, then stand before the codes as two u32. Values are stored only if some
value is not 1: a bit for each feature and a float32 for each bit that is set or, if that is no longer,
a float32 for each feature but the last.
"""

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.machine import (
    OK,
    Bytes,
    Fallible,
    Floats,
    Uints,
    count_ones,
    f32,
    float_from,
    leading_zeros,
    load32,
    load64,
    store64,
    u32,
    u64,
)

WIDTH_BITS = cython.declare(cython.const[u32], 0x1F)
LISTS_VALUES = cython.declare(cython.const[u32], 0x20)
IN_STEPS = cython.declare(cython.const[u32], 0x40)
FLAGS_VALUES = cython.declare(cython.const[u32], 0x80)
BITS_OF_ONE = cython.declare(cython.const[u32], 0x3F800000)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def step_code(indices: Uints, i: u64) -> u32:
    step: u32 = indices[i] - (indices - 1)[i]
    return step << 1 ^ -(step >> 31)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def pack_codes(indices: Uints, count: u64, width: u32, in_steps: cython.bint, target: Bytes) -> cython.void:
    pending: u64 = 0
    pending_bits: u32 = 0
    for i in range(count):
        pending |= cython.cast(u64, step_code(indices, i) if in_steps else indices[i]) << pending_bits
        pending_bits += width
        store64(target, pending)
        target += pending_bits >> 3
        pending >>= pending_bits & ~7
        pending_bits &= 7


def pack_features(indices: Uints, values: Floats, count: u32, target: Buffer) -> Fallible:
    """Append at least one feature."""
    index_bits: u32 = 1
    step_bits: u32 = 1
    other_values: u32 = 0
    i: u64
    for i in range(count):
        index_bits |= indices[i]
        other_values += values[i] != 1
    for i in range(1, count - 1):
        step_bits |= step_code(indices, i)
    width: u32 = 64 - leading_zeros(index_bits)
    step_width: u32 = 64 - leading_zeros(step_bits)
    in_steps: cython.bint = count > 2 and code_bytes(count - 2, step_width) + 8 < code_bytes(count, width)
    value_form = form_of_values(values, count, other_values)
    target.push((IN_STEPS | step_width - 1 if in_steps else width - 1) | value_form)
    if in_steps:
        target.append(cython.cast(Bytes, indices), 4)
        target.append(cython.cast(Bytes, indices + count - 1), 4)
        pack_codes(indices + 1, count - 2, step_width, True, target.claim(code_bytes(count - 2, step_width)))
    else:
        pack_codes(indices, count, width, False, target.claim(code_bytes(count, width)))
    if value_form == LISTS_VALUES:
        return target.append(cython.cast(Bytes, values), (count - 1) * cython.sizeof(f32))
    return pack_values(values, count, other_values, target) if value_form else OK


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def form_of_values(values: Floats, count: u64, other_values: u64) -> u32:
    if other_values == 0:
        return 0
    if values[count - 1] == 1 and (count - 1 - other_values) * cython.sizeof(f32) <= code_bytes(count, 1):
        return LISTS_VALUES
    return FLAGS_VALUES


@cython.cfunc
@cython.nogil
@cython.exceptval(-1)
def pack_values(values: Floats, count: u64, other_values: u64, target: Buffer) -> Fallible:
    flags = target.claim(code_bytes(count, 1) + other_values * cython.sizeof(f32))
    stored = flags + code_bytes(count, 1)
    pending: u32 = 0
    for i in range(count):
        is_other: u32 = values[i] != 1
        pending = (pending if i & 7 else 0) | is_other << (i & 7)
        flags[i >> 3] = pending
        memcpy(stored, values + i, cython.sizeof(f32))
        stored += is_other * cython.sizeof(f32)


def unpack_features(source: Bytes, end: Bytes, indices: Uints, values: Floats, count: u32) -> Bytes:
    """Unpack at least one feature, and point past it. Give NULL if the bytes are not features."""
    form: u32 = source[0]
    width: u32 = (form & WIDTH_BITS) + 1
    ends: u32 = 2 if form & IN_STEPS else 0
    if count < ends:
        return cython.cast(Bytes, cython.NULL)
    codes = source + 1 + 4 * ends
    after = codes + code_bytes(count - ends, width)
    if after > end:
        return cython.cast(Bytes, cython.NULL)
    mask: u64 = (cython.cast(u64, 1) << width) - 1
    i: u64
    if ends:
        index = indices[0] = load32(source + 1)
        for i in range(count - 2):
            code: u32 = load64(codes + (i * width >> 3)) >> (i * width & 7) & mask
            index += code >> 1 ^ -(code & 1)
            indices[i + 1] = index
        indices[count - 1] = load32(source + 5)
    else:
        for i in range(count):
            indices[i] = load64(codes + (i * width >> 3)) >> (i * width & 7) & mask
    if form & LISTS_VALUES:
        return unpack_list(after, end, values, count - 1)
    if form & FLAGS_VALUES:
        return unpack_values(after, end, values, count)
    for i in range(count):
        values[i] = 1
    return after


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def unpack_list(stored: Bytes, end: Bytes, values: Floats, last: u64) -> Bytes:
    if stored + last * cython.sizeof(f32) > end:
        return cython.cast(Bytes, cython.NULL)
    memcpy(values, stored, last * cython.sizeof(f32))
    values[last] = 1
    return stored + last * cython.sizeof(f32)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def unpack_values(flags: Bytes, end: Bytes, values: Floats, count: u64) -> Bytes:
    stored = flags + code_bytes(count, 1)
    if stored > end:
        return cython.cast(Bytes, cython.NULL)
    other_values: u64 = 0
    for i in range(code_bytes(count, 1)):
        other_values += count_ones(flags[i])
    if stored + other_values * cython.sizeof(f32) > end:
        return cython.cast(Bytes, cython.NULL)
    for i in range(count):
        is_other: u32 = flags[i >> 3] >> (i & 7) & 1
        values[i] = float_from(BITS_OF_ONE ^ (BITS_OF_ONE ^ load32(stored)) & -is_other)
        stored += is_other * cython.sizeof(f32)
    return stored


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def code_bytes(count: u64, width: u64) -> u64:
    return (count * width + 7) // 8
