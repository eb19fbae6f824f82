"""Squared error: (y - p)^2."""

import cython
from cython.cimports.libc.math import expf
from cython.cimports.vwlite.core.machine import f32
from cython.cimports.vwlite.losses.classic import Classic

ONE = cython.declare(cython.const[f32], 1)
TWO = cython.declare(cython.const[f32], 2)
# Below this, 1 - exp(-x) has no correct digits left in float32.
TINY_MOVE = cython.declare(cython.const[f32], 1e-6)


class Squared(Classic):
    def invariant_step(self, prediction: f32, label: f32, rate: f32, sensitivity: f32) -> f32:
        error = label - prediction
        if rate * sensitivity < TINY_MOVE:
            return TWO * error * rate
        return error * (ONE - expf(-TWO * rate * sensitivity)) / sensitivity
