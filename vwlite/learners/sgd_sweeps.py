"""The two sweeps of the default learner over an example's features.

For a feature of value x, with g the slope of the loss and h the importance:

    G <- G + h g^2 x^2        adaptive: Duchi, Hazan and Singer (2011)
    s <- max(s, |x|)          normalized: Ross, Mineiro and Langford (2013)
    r <- G^-p (s^2)^(p - 1)   the slot's rate, where p is --power_t
    w <- w + u x r            u is the step, which needs the sums of the first sweep

Each rule is written once, for one lane. Inlining with constant arguments then gives vector loops:
across the 4 or 8 classes of a cell or, for one class, across its features.
"""

import cython
from cython.cimports.libc.math import powf, sqrtf
from cython.cimports.vwlite.core.cells import (
    MOST_LANES,
    NEAREST_CACHE,
    Lanes,
    PerFeature,
    Sweep,
    Sweeps,
    are_all_ones,
    cell_of,
    fetch_ahead,
    pad_with_ones,
    take_features,
    whole_vectors,
)
from cython.cimports.vwlite.core.machine import Floats, Uints, bits_of, f32, prefetch, u32
from cython.cimports.vwlite.learners.sgd_rule import Rule, Step, Steps

ONE = cython.declare(cython.const[f32], 1)
# Adding 1 to this changes nothing in float32.
GREATEST_SUM_OF_ONES = cython.declare(cython.const[f32], 1 << 24)
HALF = cython.declare(cython.const[f32], 0.5)
# Between these, a square neither vanishes nor overflows in float32.
SMALLEST_SIZE = cython.declare(cython.const[f32], 1.084202e-19)
LARGEST_SIZE = cython.declare(cython.const[f32], 1.844674e19)

# The planes of a cell, after the weight.
GRADIENTS = cython.declare(cython.const[u32], 1)
SCALE = cython.declare(cython.const[u32], 2)
RATE = cython.declare(cython.const[u32], 3)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def rescaling(rule: Rule, scale: f32, size: f32) -> f32:
    """The factor that keeps a weight in proportion when its feature outgrows its scale."""
    if not rule.has_square_root:
        return powf((size / scale) * (size / scale), rule.power - ONE)
    ratio = scale / size
    return ratio if rule.is_adaptive else ratio * ratio


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def rate_of(rule: Rule, gradients: f32, scale: f32) -> f32:
    rate = ONE
    if rule.has_square_root:
        if rule.is_adaptive:
            rate = ONE / sqrtf(gradients)
        if rule.is_normalized:
            inverse_scale = ONE / scale
            rate *= inverse_scale if rule.is_adaptive else inverse_scale * inverse_scale
    else:
        if rule.is_adaptive:
            rate = powf(gradients, -rule.power)
        if rule.is_normalized and scale != ONE:
            rate *= powf(scale * scale, rule.power - ONE)
    return rate


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def size_of(value: f32) -> f32:
    return min(max(abs(value), SMALLEST_SIZE), LARGEST_SIZE)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def take_in(slot: Floats, size: f32, increase: f32, is_one: cython.bint, lanes: u32, rule: Rule) -> cython.void:
    """Add to G and let s reach a size, of which 0 changes nothing. If it `is_one`, every new scale is 1."""
    if rule.is_adaptive:
        slot[GRADIENTS * rule.plane] += increase
    if rule.is_normalized:
        scale = slot[SCALE * rule.plane]
        # Comparing the bits tests 0 < scale < size in one branch, which unseen features do not upset.
        if not is_one and (lanes > 1 or bits_of(scale) - 1 < bits_of(size) - 1):
            factor = rescaling(rule, scale, size)
            slot[0] *= factor if (scale > 0) & (scale < size) else ONE
        slot[SCALE * rule.plane] = size if is_one and lanes == 1 else max(scale, size)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def adapt_cell(cell: Floats, size: f32, is_one: cython.bint, lanes: u32, rule: Rule, step: Steps) -> cython.void:
    """Update one feature's statistics. In a class that is left untouched, the results are unused."""
    square = size * size
    for lane in range(lanes):
        slot = cell + lane
        if rule.is_masked and slot[0] == 0:
            continue
        reach = size if lanes == 1 else size * step.is_live[lane]
        take_in(slot, reach, step.squared_slope[lane] * square, is_one, lanes, rule)
        scale = ONE if is_one else max(slot[SCALE * rule.plane], size)
        if rule.is_normalized:
            step.norm[lane] += square / (scale * scale)
        rate = rate_of(rule, slot[GRADIENTS * rule.plane], scale)
        slot[RATE * rule.plane] = rate
        step.sensitivity[lane] += square * rate


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def adapt_features(sweep: Sweep, rule: Rule, step: Steps) -> cython.void:
    """Do for one class what `adapt_cell` does, in stages, so that the roots and divisions take whole vectors.

    The stages that touch the table go feature by feature, since two features can share a slot.
    """
    sizes = cython.declare(PerFeature)
    increases = cython.declare(PerFeature)
    gradients = cython.declare(PerFeature)
    scales = cython.declare(PerFeature)
    rates = cython.declare(PerFeature)
    norms = cython.declare(PerFeature)
    sensitivities = cython.declare(PerFeature)
    is_one, squared_slope = rule.has_only_ones, step.squared_slope[0]
    if not is_one:
        for i in range(whole_vectors(sweep.count)):
            sizes[i] = size_of(sweep.values[i])
            increases[i] = squared_slope * (sizes[i] * sizes[i])
        pad_with_ones(scales, sweep.count)
    pad_with_ones(gradients, sweep.count)
    for i in range(sweep.count):
        slot = cell_of(sweep, i)
        take_in(slot, ONE if is_one else sizes[i], squared_slope if is_one else increases[i], is_one, 1, rule)
        gradients[i] = slot[GRADIENTS * rule.plane]
        if not is_one:
            scales[i] = slot[SCALE * rule.plane]
    for i in range(whole_vectors(sweep.count) if rule.has_square_root else sweep.count):
        size, scale = ONE if is_one else sizes[i], ONE if is_one else scales[i]
        rates[i] = rate_of(rule, gradients[i], scale)
        norms[i], sensitivities[i] = size * size / (scale * scale), size * size * rates[i]
    norm, sensitivity = step.norm[0], step.sensitivity[0]
    for i in range(sweep.count):
        slot = cell_of(sweep, i)
        # This only keeps the compiler from using scatter instructions, which are slower than the loop.
        prefetch(slot, True, NEAREST_CACHE)
        slot[RATE * rule.plane] = rates[i]
        if not is_one:
            norm += norms[i]
        sensitivity += rates[i] if is_one else sensitivities[i]
    if is_one:
        norm = min(norm + cython.cast(f32, sweep.count), GREATEST_SUM_OF_ONES)
    step.norm[0], step.sensitivity[0] = norm, sensitivity


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_unit(value: f32, scales: Floats, lanes: u32) -> cython.bint:
    """Recognise a value of 1 with scales of 1 or none, as words and categories have. It saves three divisions."""
    if bits_of(value) != bits_of(ONE):
        return False
    bits = cython.cast(Uints, scales)
    misfits: u32 = 0
    for lane in range(lanes):
        misfits |= min(bits[lane], bits[lane] ^ bits_of(ONE))
    return misfits == 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def adapt_lanes(sweep: Sweep, lanes: u32, rule: Rule, step: Steps) -> cython.void:
    if lanes == 1 and not rule.is_masked:
        while sweep.count:
            adapt_features(take_features(cython.address(sweep)), rule, step)
        return
    # A copy, which no write to a cell can change, so that it can stay in registers.
    local = cython.declare(Step)
    for lane in range(lanes):
        local.squared_slope[lane], local.is_live[lane] = step.squared_slope[lane], step.is_live[lane]
        local.norm[lane], local.sensitivity[lane] = step.norm[lane], step.sensitivity[lane]
    for i in range(sweep.count):
        cell = cell_of(sweep, i)
        fetch_ahead(sweep, i, lanes)
        if rule.has_only_ones or is_unit(sweep.values[i], cell + SCALE * rule.plane, lanes):
            adapt_cell(cell, ONE, True, lanes, rule, cython.address(local))
        else:
            adapt_cell(cell, size_of(sweep.values[i]), False, lanes, rule, cython.address(local))
    for lane in range(lanes):
        step.norm[lane], step.sensitivity[lane] = local.norm[lane], local.sensitivity[lane]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def adapt_by_rule(sweep: Sweep, lanes: u32, rule: Rule, plane: u32, step: Steps) -> cython.void:
    """Spell out the common rules, so that the compiler can drop the tests of their switches."""
    if rule.is_masked or not rule.has_square_root:
        rule.plane = plane
        adapt_lanes(sweep, lanes, rule, step)
    elif not rule.is_normalized:
        adapt_lanes(sweep, lanes, common_rule(True, False, False, plane), step)
    elif not rule.is_adaptive:
        adapt_lanes(sweep, lanes, common_rule(False, True, False, plane), step)
    elif rule.has_only_ones:
        adapt_lanes(sweep, lanes, common_rule(True, True, True, plane), step)
    else:
        adapt_lanes(sweep, lanes, common_rule(True, True, False, plane), step)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def common_rule(is_adaptive: cython.bint, is_normalized: cython.bint, has_only_ones: cython.bint, plane: u32) -> Rule:
    return Rule(
        is_adaptive=is_adaptive,
        is_normalized=is_normalized,
        has_square_root=True,
        is_masked=False,
        has_only_ones=has_only_ones,
        power=HALF,
        plane=plane,
    )


def adapt_rates(sweep: Sweeps, lanes: u32, rule: cython.pointer[Rule], step: Steps) -> cython.void:
    """Update G, s and r, and add to the step's norm and sensitivity."""
    # Threads share the rule, so each goes by its own look at the values and only ever clears the switch.
    own = rule[0]
    if own.has_only_ones and not (sweep.has_only_ones or are_all_ones(sweep.values, sweep.count)):
        rule[0].has_only_ones = own.has_only_ones = False
    if own.plane == 1:
        adapt_by_rule(sweep[0], 1, own, 1, step)
    elif lanes == 1:
        adapt_by_rule(sweep[0], 1, own, own.plane, step)
    elif lanes == MOST_LANES:
        adapt_by_rule(sweep[0], MOST_LANES, own, MOST_LANES, step)
    else:
        adapt_by_rule(sweep[0], MOST_LANES // 2, own, MOST_LANES // 2, step)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def move_lanes(
    sweep: Sweep, lanes: u32, has_rates: cython.bint, is_masked: cython.bint, plane: u32, step: Steps
) -> cython.void:
    sizes = cython.declare(Lanes)
    for lane in range(lanes):
        sizes[lane] = step.size[lane]
    for i in range(sweep.count):
        cell = cell_of(sweep, i)
        value = ONE if sweep.has_only_ones else sweep.values[i]
        for lane in range(lanes):
            change = sizes[lane] * (value * cell[RATE * plane + lane] if has_rates else value)
            # A class that is left untouched can have an infinite rate.
            is_live: cython.bint = (lanes == 1 or sizes[lane] != 0) and (not is_masked or cell[lane] != 0)
            cell[lane] += change if is_live else 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def move_by_rule(sweep: Sweep, lanes: u32, rule: Rule, plane: u32, step: Steps) -> cython.void:
    has_rates: cython.bint = rule.is_adaptive or rule.is_normalized
    if rule.is_masked:
        move_lanes(sweep, lanes, has_rates, True, plane, step)
    elif has_rates:
        move_lanes(sweep, lanes, True, False, plane, step)
    else:
        move_lanes(sweep, lanes, False, False, plane, step)


def move_weights(sweep: Sweeps, lanes: u32, rule: cython.pointer[Rule], step: Steps) -> cython.void:
    if rule[0].plane == 1:
        move_by_rule(sweep[0], 1, rule[0], 1, step)
    elif lanes == 1:
        move_by_rule(sweep[0], 1, rule[0], rule[0].plane, step)
    elif lanes == MOST_LANES:
        move_by_rule(sweep[0], MOST_LANES, rule[0], MOST_LANES, step)
    else:
        move_by_rule(sweep[0], MOST_LANES // 2, rule[0], MOST_LANES // 2, step)
