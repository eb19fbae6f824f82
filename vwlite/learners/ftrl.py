"""--ftrl: follow the regularized leader, with a rate for each slot.

From McMahan and others, "Ad click prediction: a view from the trenches" (2013). With g = slope * x:

    z <- z + g - w (sqrt(n + g^2) - sqrt(n)) / alpha
    n <- n + g^2
    w <- -shrink(z, l1) / (l2 + (beta + sqrt(n)) / alpha)
"""

import cython
from cython.cimports.libc.math import sqrtf
from cython.cimports.vwlite.core.cells import (
    MOST_LANES,
    Lanes,
    PerFeature,
    Sweep,
    Sweeps,
    cell_of,
    fetch_ahead,
    is_whole_cell,
    pad_with_ones,
    take_features,
    whole_vectors,
)
from cython.cimports.vwlite.core.machine import Floats, bits_of, f32, u32
from cython.cimports.vwlite.learners.ftrl_rule import FtrlRule
from cython.cimports.vwlite.learners.shrink import shrink
from cython.cimports.vwlite.learners.stepwise import Stepwise

from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings

ONE = cython.declare(cython.const[f32], 1)


class Ftrl(Stepwise):
    name = "ftrl-Proximal-FTRL"
    title = "Proximal-FTRL"
    default_alpha = 0.5

    rule: FtrlRule

    def __init__(self, parts: Parts) -> None:
        Stepwise.__init__(self, parts)
        self.predicts_first = True
        self.rule = FtrlRule(alpha=self.alpha, beta=self.beta, l1=parts.settings.l1, l2=parts.settings.l2)

    def has_separate_problems(self) -> bool:
        return True

    @staticmethod
    def planes(settings: Settings) -> list[str]:
        return ["weight", "z", "n"]

    def visit(self, sweep: Sweeps, count: u32, slopes: Floats) -> cython.void:
        plane = self.table.lanes
        if count == 1:
            rest = sweep[0]
            while rest.count:
                follow_features(self.rule, take_features(cython.address(rest)), plane, slopes[0])
        elif is_whole_cell(count, plane, MOST_LANES):
            follow_classes(self.rule, sweep[0], MOST_LANES, MOST_LANES, slopes)
        else:
            follow_classes(self.rule, sweep[0], count, plane, slopes)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def follow_leader(rule: FtrlRule, gradient: f32, weight: Floats, z: Floats, n: Floats) -> cython.void:
    new_n = n[0] + gradient * gradient
    root = sqrtf(new_n)
    new_z = z[0] + (gradient - (root - sqrtf(n[0])) / rule.alpha * weight[0])
    leader = ONE / (rule.l2 + (rule.beta + root) / rule.alpha) * -shrink(new_z, rule.l1)
    z[0], n[0] = new_z, new_n
    weight[0] = leader if abs(new_z) > rule.l1 else 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def follow_classes(rule: FtrlRule, sweep: Sweep, lanes: u32, plane: u32, all_slopes: Floats) -> cython.void:
    slopes = cython.declare(Lanes)
    for lane in range(lanes):
        slopes[lane] = all_slopes[lane]
    for i in range(sweep.count):
        fetch_ahead(sweep, i, lanes)
        weights = cell_of(sweep, i)
        zs = weights + plane
        ns = zs + plane
        value = sweep.values[i]
        for lane in range(lanes):
            follow_leader(rule, slopes[lane] * value, weights + lane, zs + lane, ns + lane)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def follow_features(rule: FtrlRule, sweep: Sweep, plane: cython.size_t, slope: f32) -> cython.void:
    """Work on copies of one class's slots, so that the roots and divisions take whole vectors."""
    weights = cython.declare(PerFeature)
    zs = cython.declare(PerFeature)
    ns = cython.declare(PerFeature)
    old_weights = cython.declare(PerFeature)
    old_zs = cython.declare(PerFeature)
    old_ns = cython.declare(PerFeature)
    pad_with_ones(weights, sweep.count)
    pad_with_ones(zs, sweep.count)
    pad_with_ones(ns, sweep.count)
    for i in range(sweep.count):
        slot = cell_of(sweep, i)
        weights[i], zs[i], ns[i] = slot[0], slot[plane], slot[2 * plane]
    for i in range(whole_vectors(sweep.count)):
        old_weights[i], old_zs[i], old_ns[i] = weights[i], zs[i], ns[i]
        follow_leader(
            rule, slope * sweep.values[i], cython.address(weights[i]), cython.address(zs[i]), cython.address(ns[i])
        )
    for i in range(sweep.count):
        slot = cell_of(sweep, i)
        if is_same(slot[plane], old_zs[i]) and is_same(slot[2 * plane], old_ns[i]) and is_same(slot[0], old_weights[i]):
            slot[0], slot[plane], slot[2 * plane] = weights[i], zs[i], ns[i]
        else:
            # An earlier feature has changed this slot, so the copy was out of date.
            follow_leader(rule, slope * sweep.values[i], slot, slot + plane, slot + 2 * plane)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_same(first: f32, second: f32) -> cython.bint:
    return bits_of(first) == bits_of(second)
