"""Random numbers: VW's generator, for the same draws, and a mixer for vwlite's own needs."""

import cython
from cython.cimports.vwlite.core.machine import f32, u64

MULTIPLIER = cython.declare(cython.const[u64], 0xEECE66D5DEECE66D)
INCREMENT = cython.declare(cython.const[u64], 2147483647)
OUTCOMES = cython.declare(cython.const[u64], 1 << 23)

SPLITMIX_STEP = cython.declare(cython.const[u64], 0x9E3779B97F4A7C15)
SPLITMIX_FIRST = cython.declare(cython.const[u64], 0xBF58476D1CE4E5B9)
SPLITMIX_SECOND = cython.declare(cython.const[u64], 0x94D049BB133111EB)


def draw(state: cython.pointer[u64]) -> f32:
    """Advance a linear congruential generator, and give a number in [0, 1)."""
    state[0] = MULTIPLIER * state[0] + INCREMENT
    return cython.cast(f32, (state[0] >> 25) % OUTCOMES) / cython.cast(f32, OUTCOMES)


def scatter(number: u64) -> u64:
    """Map 64-bit numbers one to one onto random-looking ones, by SplitMix64's output function."""
    number += SPLITMIX_STEP
    number = (number ^ number >> 30) * SPLITMIX_FIRST
    number = (number ^ number >> 27) * SPLITMIX_SECOND
    return number ^ number >> 31


class Random:
    """The generator that the layers of one model share."""

    state: u64

    def __init__(self, seed: u64) -> None:
        self.state = seed

    def uniform(self) -> f32:
        return draw(cython.address(self.state))
