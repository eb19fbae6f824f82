"""Rounding as VW does it, for code that is not compiled."""

import struct

NEAR_LARGEST_FLOAT32 = 3e38


def float32(number: float) -> float:
    rounded: float = struct.unpack("f", struct.pack("f", min(number, NEAR_LARGEST_FLOAT32)))[0]
    return rounded
