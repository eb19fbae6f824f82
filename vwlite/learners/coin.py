"""--coin: learning as betting, from Orabona and Tommasi, "Training deep networks without learning rates" (2017).

A slot bets B = theta (alpha + R) / (L m (L m + G)). With d the slope, g = d x, and A the mean norm:

    m <- max(m, |x|)        L <- max(|d|, beta) if |d| > L
    w <- B / A              theta <- theta - g        G <- G + |g|        R <- R - g B
"""

from __future__ import annotations

from typing import Any

import cython
from cython.cimports.vwlite.core.cells import MOST_LANES, Lanes, Sweep, Sweeps, cell_of, fetch_ahead, is_whole_cell
from cython.cimports.vwlite.core.machine import Fallible, Floats, f32, f64, u32
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.scores import Run
from cython.cimports.vwlite.learners.stepwise import Stepwise

from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings

ABOVE_ZERO = cython.declare(cython.const[f64], 1e-6)

THETA = cython.declare(cython.const[u32], 1)
GRADIENTS = cython.declare(cython.const[u32], 2)
SIZE = cython.declare(cython.const[u32], 3)
REWARD = cython.declare(cython.const[u32], 4)
STEEPEST = cython.declare(cython.const[u32], 5)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def bet(slot: Floats, plane: u32, alpha: f32, bound: f32) -> f32:
    """`bound` is L m, the largest gradient that the slot could have had."""
    amount = (alpha + slot[REWARD * plane]) / (bound * (bound + slot[GRADIENTS * plane])) * slot[THETA * plane]
    return amount if bound > 0 else 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def add_bets(sweep: Sweep, lanes: u32, plane: u32, alpha: f32, sums: Floats, norms: Floats) -> cython.void:
    for i in range(sweep.count):
        fetch_ahead(sweep, i, lanes)
        cell = cell_of(sweep, i)
        value = sweep.values[i]
        for lane in range(lanes):
            size = max(cell[SIZE * plane + lane], abs(value))
            sums[lane] += bet(cell + lane, plane, alpha, cell[STEEPEST * plane + lane] * size) * value
            share = value / size
            norms[lane] += share * share if size > 0 else 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def settle_bets(coin: Coin, sweep: Sweep, lanes: u32, plane: u32, all_slopes: Floats) -> cython.void:
    alpha, beta = coin.alpha, coin.beta
    slopes = cython.declare(Lanes)
    mean_norms = cython.declare(Lanes)
    for lane in range(lanes):
        slopes[lane] = all_slopes[lane]
        mean_norms[lane] = coin.mean_norms[lane]
    for i in range(sweep.count):
        cell = cell_of(sweep, i)
        value = sweep.values[i]
        for lane in range(lanes):
            slot = cell + lane
            slot[SIZE * plane] = size = max(slot[SIZE * plane], abs(value))
            steepest = slot[STEEPEST * plane]
            slot[STEEPEST * plane] = steepest = (
                max(abs(slopes[lane]), beta) if abs(slopes[lane]) > steepest else steepest
            )
            amount = bet(slot, plane, alpha, steepest * size)
            gradient = slopes[lane] * value
            slot[THETA * plane] -= gradient
            slot[GRADIENTS * plane] += abs(gradient)
            slot[REWARD * plane] -= gradient * amount
            slot[0] = amount / mean_norms[lane]


class Coin(Stepwise):
    name = "ftrl-Coin Betting"
    title = "Coin Betting"
    default_alpha = 4.0

    weight_total: f64  # these two are shared by all sub-problems
    norm_total: f64
    mean_norms: Lanes

    def __init__(self, parts: Parts) -> None:
        Stepwise.__init__(self, parts)
        self.predicts_first = True

    @staticmethod
    def planes(settings: Settings) -> list[str]:
        return ["weight", "theta", "gradient sizes", "size", "reward", "steepest slope"]

    def state(self) -> dict[str, Any]:
        return {**Stepwise.state(self), "totals": [self.weight_total, self.norm_total]}

    def restore(self, state: dict[str, Any]) -> None:
        self.weight_total, self.norm_total = state["totals"]

    def score_to_learn(self, example: Example, run: Run, is_scored: cython.bint) -> Fallible:
        plane = self.table.lanes
        sums = cython.declare(Lanes)
        norms = cython.declare(Lanes)
        sweep = cython.declare(Sweep)
        for lane in range(run.count):
            sums[lane] = norms[lane] = 0
        for window in range(example.window_count):
            self.aim(example, window, run.first, False, cython.address(sweep))
            if run.count == 1:
                add_bets(sweep, 1, plane, self.alpha, sums, norms)
            elif is_whole_cell(run.count, plane, MOST_LANES):
                add_bets(sweep, MOST_LANES, MOST_LANES, self.alpha, sums, norms)
            else:
                add_bets(sweep, run.count, plane, self.alpha, sums, norms)
        for lane in range(run.count):
            self.norm_total += cython.cast(f64, run.targets[lane].weight) * norms[lane]
            self.weight_total += run.targets[lane].weight
            self.mean_norms[lane] = (self.norm_total + ABOVE_ZERO) / self.weight_total
            run.scores[lane].raw = example.base + sums[lane] / self.mean_norms[lane]

    def visit(self, sweep: Sweeps, count: u32, slopes: Floats) -> cython.void:
        plane = self.table.lanes
        if count == 1:
            settle_bets(self, sweep[0], 1, plane, slopes)
        elif is_whole_cell(count, plane, MOST_LANES):
            settle_bets(self, sweep[0], MOST_LANES, MOST_LANES, slopes)
        else:
            settle_bets(self, sweep[0], count, plane, slopes)
