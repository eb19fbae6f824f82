"""--bfgs: a pass leaves the weights alone, and adds up the loss and its gradient for `lbfgs_search`.

A cell holds the weights, then the sums of importance * x^2, then the gradients as doubles.
"""

import threading
from importlib import import_module
from typing import Any

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.cells import MOST_LANES, Lanes, Sweep, cell_of
from cython.cimports.vwlite.core.layout import CONSTANT_INDEX
from cython.cimports.vwlite.core.machine import Bytes, Doubles, Fallible, Floats, f32, f64, load64, store64, u32, u64
from cython.cimports.vwlite.core.sorting import Sorter
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.optimizer import Optimizer
from cython.cimports.vwlite.learners.scores import Run

from vwlite.learners.optimizer import Passes
from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings

SEARCH_MODULE = "vwlite.learners.lbfgs_search"


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def add_gradients(sweep: Sweep, lanes: u32, slopes: Floats) -> cython.void:
    for i in range(sweep.count):
        gradients = cython.cast(Doubles, cell_of(sweep, i) + 2 * lanes)
        value: f64 = sweep.values[i]
        for lane in range(lanes):
            gradients[lane] += slopes[lane] * value


@cython.cfunc
@cython.exceptval(check=False)
def is_all_zero(numbers: Floats, count: u32) -> cython.bint:
    is_zero: cython.bint = True
    for i in range(count):
        is_zero &= numbers[i] == 0
    return is_zero


class Lbfgs(Optimizer):
    name = "bfgs"
    is_online = False

    settings: Settings
    totals: Buffer  # for each sub-problem: the sums of its loss and of its importance
    measures_curvature: cython.bint
    slots: Buffer  # of the variables of the search; not their addresses, since a table can turn dense in any pass

    def __init__(self, parts: Parts) -> None:
        Optimizer.__init__(self, parts)
        self.settings = parts.settings
        self.measures_curvature = True
        self.slots, self.totals = Buffer(), Buffer()
        self.totals.zeroed(2 * self.table.problems * cython.sizeof(f64))

    def has_separate_problems(self) -> bool:
        return True

    @classmethod
    def planes_in_memory(cls, settings: Settings) -> int:
        return 4

    def restore(self, state: dict[str, Any]) -> None:
        Optimizer.restore(self, state)
        self.penalty.settle()

    def conduct(self, passes: Passes) -> None:
        if self.settings.testonly:
            Optimizer.conduct(self, passes)
            return
        # SciPy takes about as long to import as a first pass does, which has no need of the GIL.
        importing = threading.Thread(target=import_module, args=[SEARCH_MODULE], daemon=True)
        importing.start()
        passes.read()
        importing.join()
        self.measures_curvature = False
        import_module(SEARCH_MODULE).Search(self, passes, self.settings).run()

    def step_run(self, example: Example, run: Run, is_scored: cython.bint) -> Fallible:
        lanes = self.table.lanes
        skipped = run.first & lanes - 1
        slopes = cython.declare(Lanes)
        sweep = cython.declare(Sweep)
        for lane in range(lanes):
            slopes[lane] = 0
        if not is_scored:
            self.score_run(example, run, True, cython.address(sweep))
        for i in range(run.count):
            target, score = run.targets[i], run.scores + i
            self.bounds.widen(target.label)
            self.bounds.clip(score.raw, score)
            slope = self.loss.derivative(score.clipped, target.label)
            # Past the bounds the loss goes on as a straight line, so that it agrees with its gradient.
            loss: f64 = self.loss.value(score.clipped, target.label) + slope * (score.raw - score.clipped)
            totals = cython.cast(Doubles, self.totals.data) + 2 * (run.first + i)
            totals[0] += loss * target.weight
            totals[1] += target.weight
            slopes[skipped + i] = slope * target.weight
        for window in range(example.window_count):
            self.aim(example, window, run.first - skipped, True, cython.address(sweep))
            if lanes == 1:
                add_gradients(sweep, 1, slopes)
            elif lanes == MOST_LANES:
                add_gradients(sweep, MOST_LANES, slopes)
            else:
                add_gradients(sweep, MOST_LANES // 2, slopes)
            for i in range(run.count if self.measures_curvature else 0):
                for feature in range(sweep.count):
                    value = sweep.values[feature]
                    cell_of(sweep, feature)[lanes + skipped + i] += run.targets[i].weight * value * value

    def choose_variables(self) -> tuple[bytes, bytes, list[int]]:
        """List the slots in use: their weights (f32), their curvatures (f32), and which are constants."""
        weights: Buffer = Buffer()
        curvatures: Buffer = Buffer()
        constants = []
        lanes = self.table.lanes
        cells: Sorter = Sorter()
        for position in range(self.table.stored_cells()):
            if not is_all_zero(self.table.stored(position), 2 * lanes):
                cells.add(self.table.number_of(position), position)
        # In the order of the cells' numbers, so that sums do not depend on how the table is stored.
        order = cells.sort()
        for i in range(cells.count):
            cell = self.table.stored(order[i].item)
            for lane in range(lanes):
                if cell[lane] == 0 and cell[lanes + lane] == 0:
                    continue
                slot = self.table.first_slot(order[i].key) + lane
                if slot >> self.table.row_shift == CONSTANT_INDEX % self.table.rows:
                    constants.append(weights.size // cython.sizeof(f32))
                store64(self.slots.claim(8), slot)
                weights.append(cython.cast(Bytes, cell + lane), cython.sizeof(f32))
                curvatures.append(cython.cast(Bytes, cell + lanes + lane), cython.sizeof(f32))
        return bytes(weights.view()), bytes(curvatures.view()), constants

    def set_weights(self, weights: bytes) -> None:
        """Set each variable (f32)."""
        numbers = cython.cast(Floats, cython.cast(cython.p_char, weights))
        for variable in range(min(len(weights) // 4, self.slots.size // 8)):
            self.table.slot(self.slot_of(variable))[0] = numbers[variable]

    def take_sums(self) -> tuple[float, float, bytes]:
        """Give the pass's loss, its importance and each variable's gradient (f64), and start them anew."""
        gradients: Buffer = Buffer()
        for variable in range(self.slots.size // 8):
            slot = self.slot_of(variable)
            lane = slot & self.table.lanes - 1
            gradient = cython.cast(Doubles, self.table.slot(slot - lane) + 2 * self.table.lanes) + lane
            gradients.append(cython.cast(Bytes, gradient), cython.sizeof(f64))
            gradient[0] = 0
        totals = self.totals.view().cast("d")
        sums = sum(totals[::2]), sum(totals[1::2]), bytes(gradients.view())
        self.totals.zeroed(self.totals.size)
        return sums

    def give_sums(self) -> tuple[bytes, float, float]:
        """Give a pass's sums for another model to add: slot, curvature and gradient (f64), loss and importance."""
        records: Buffer = Buffer()
        lanes = self.table.lanes
        with cython.nogil:
            for position in range(self.table.stored_cells()):
                cell = self.table.stored(position)
                gradients = cython.cast(Doubles, cell + 2 * lanes)
                for lane in range(lanes):
                    if cell[lanes + lane] != 0 or gradients[lane] != 0:
                        record = cython.cast(Doubles, records.claim(3 * cython.sizeof(f64)))
                        record[0] = self.table.first_slot(self.table.number_of(position)) + lane
                        record[1], record[2] = cell[lanes + lane], gradients[lane]
        totals = self.totals.view().cast("d")
        return bytes(records.view()), sum(totals[::2]), sum(totals[1::2])

    def add_sums(self, records: bytes, loss: f64, importance: f64) -> None:
        lanes = self.table.lanes
        record = cython.cast(Doubles, cython.cast(Bytes, records))
        for _ in range(len(records) // (3 * cython.sizeof(f64))):
            slot = cython.cast(u64, record[0])
            weight, lane = self.table.slot(slot), slot & lanes - 1
            weight[lanes] += record[1]
            cython.cast(Doubles, weight - lane + 2 * lanes)[lane] += record[2]
            record += 3
        totals = cython.cast(Doubles, self.totals.data)
        totals[0] += loss
        totals[1] += importance

    def slot_of(self, variable: u64) -> u64:
        return load64(self.slots.data + 8 * variable)
