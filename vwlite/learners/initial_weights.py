"""The weights that a new model starts from."""

import cython
from cython.cimports.libc.math import logf, remainderf, sqrt, sqrtf
from cython.cimports.vwlite.core.layout import CONSTANT_INDEX
from cython.cimports.vwlite.core.machine import f32, f64, u64
from cython.cimports.vwlite.core.random import Random, draw
from cython.cimports.vwlite.core.table import WeightTable

from vwlite.options.settings import Settings

HALF = cython.declare(cython.const[f32], 0.5)
ONE = cython.declare(cython.const[f32], 1)
TWO = cython.declare(cython.const[f32], 2)


def set_initial_weights(table: WeightTable, settings: Settings, random: Random) -> None:
    slot: u64
    if settings.initial_weight:
        table.fill(0, settings.initial_weight)
    elif settings.random_weights:
        table.make_dense(1)
        for slot in range(table.slots):
            table.slot(slot)[0] = random.uniform() - HALF
    elif settings.normal_weights or settings.truncated_normal_weights:
        table.make_dense(1)
        for slot in range(table.slots):
            table.slot(slot)[0] = normal(slot * table.planes)
        if not settings.normal_weights:
            truncate(table)


def set_initial_constant(table: WeightTable, weight: f32) -> None:
    for problem in range(table.problems):
        table.slot(CONSTANT_INDEX * table.row_width + problem)[0] = weight


@cython.cfunc
@cython.exceptval(check=False)
def normal(state: u64) -> f32:
    """Draw by Marsaglia's polar method."""
    while True:
        x = TWO * draw(cython.address(state)) - ONE
        y = TWO * draw(cython.address(state)) - ONE
        radius = x * x + y * y
        if 0 < radius < 1:
            return x * sqrtf(-TWO * logf(radius) / radius)


def truncate(table: WeightTable) -> None:
    total: f64 = 0
    squares: f64 = 0
    slot: u64
    for slot in range(table.slots):
        weight: f64 = table.slot(slot)[0]
        total += weight
        squares += weight * weight
    bound: f32 = 2 * sqrt(squares / table.slots - (total / table.slots) ** 2)
    for slot in range(table.slots):
        if abs(table.slot(slot)[0]) > bound:
            table.slot(slot)[0] = remainderf(table.slot(slot)[0], bound)
