"""Questions about all of a model's weights."""

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.cells import Sweep, cell_of
from cython.cimports.vwlite.core.layout import Window
from cython.cimports.vwlite.core.machine import Floats, Uints, f32, u64
from cython.cimports.vwlite.core.random import scatter
from cython.cimports.vwlite.learners.optimizer import Optimizer

SAMPLED_CELLS = cython.declare(cython.const[u64], 4096)


def share_of_rows_in_use(optimizer: Optimizer) -> float:
    """Estimate, from a sample if the table is large, the share of cells that have a weight."""
    stored = optimizer.table.stored_cells()
    samples = min(stored, SAMPLED_CELLS)
    used: u64 = 0
    for i in range(samples):
        weights = optimizer.table.stored(i if samples == stored else scatter(i) % stored)
        is_used: cython.bint = False
        for lane in range(optimizer.table.lanes):
            is_used |= weights[lane] != 0
        used += is_used
    return float(used) / max(samples, 1) * stored / optimizer.table.cells


def has_any_weight(optimizer: Optimizer) -> bool:
    for position in range(optimizer.table.stored_cells()):
        weights = optimizer.table.stored(position)
        for lane in range(optimizer.table.lanes):
            if weights[lane] != 0 and optimizer.penalty.effective(weights[lane]) != 0:
                return True
    return False


def effective_weights(optimizer: Optimizer, rows: bytes, problem: int) -> bytes:
    """Give one sub-problem's weight (f32) in each of some rows (u32)."""
    if not 0 <= problem < optimizer.table.problems:
        raise IndexError(problem)
    window = Window(
        indices=cython.cast(Uints, cython.cast(cython.p_char, rows)),
        values=cython.NULL,
        count=len(rows) // 4,
        has_only_ones=False,
        lookahead=0,
        prefetch_distance=0,
        keeps_columns=True,
    )
    sweep = cython.declare(Sweep)
    optimizer.table.locate(cython.address(window), problem, False, False, cython.address(sweep))
    memory: Buffer = Buffer()
    weights = cython.cast(Floats, memory.claim(window.count * cython.sizeof(f32)))
    for i in range(window.count):
        weights[i] = optimizer.penalty.effective(cell_of(sweep, i)[0])
    return bytes(memory.view())
