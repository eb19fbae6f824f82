"""What is fitted to the number columns before the learner runs: their scales, and the best straight line.

Steps of one row at a time take very long to untangle columns that are many or alike. Ridge regression on a sample does
that at once, so the learner starts from its line and adds the curves, the categories and the text.
"""

from typing import NamedTuple

import numpy as np

from vwlite.tables.calibration import Doubles, Floats
from vwlite.tables.features.weighting import KNOTS, LINE_ROW, LINE_WEIGHT, SCALE_WIDTH, first_named_row

# Counts have long tails, which can rule a line. Prices have them too, and there the line must go on.
USUAL_DEVIATIONS = 4.0
FAR_DEVIATIONS = 1e6
PENALTIES = 10.0 ** np.arange(-4, 5.1, 0.5)
CLEAR_GAIN = 0.005  # of an error, for which to give up the plainer model
MOST_LINE_COLUMNS = 1000
MOST_LINE_WEIGHTS = 5000


class Line(NamedTuple):
    error: float  # squared, with each row left out in turn
    slopes: Doubles  # a row for each column, and a column for each sub-problem
    limit: float  # of the standard scores


def fit_scales(sample: Floats, limit: float) -> Floats:
    """Give a row for each column, as features/scales.pxd says."""
    scales = np.zeros((sample.shape[1], SCALE_WIDTH), np.float32)
    for scale, column in zip(scales, sample.T, strict=True):
        values = np.sort(column[~np.isnan(column)]).astype(np.float64)
        if len(values):
            # A column that is nearly all one value still has its least and greatest among the knots.
            knots = np.unique(values[np.linspace(0, len(values) - 1, KNOTS).round().astype(int)])
            known = [values.mean(), max(values.std(), np.finfo(np.float32).tiny), limit, len(knots), *knots]
            scale[: len(known)] = known
    return scales


def can_fit_line(columns: int, problems: int) -> bool:
    return 0 < columns <= MOST_LINE_COLUMNS and columns * problems <= MOST_LINE_WEIGHTS


def fit_line(sample: Floats, scales: Floats, targets: Doubles, weights: Doubles, limit: float) -> Line:
    """Choose the penalty by the error of leaving one row out, which is its residual over 1 less its leverage."""
    roots = np.sqrt(weights / weights.mean())[:, None]
    standard = np.nan_to_num((sample - scales[:, 0].astype(np.float64)) / np.maximum(scales[:, 1], 1e-38))
    design, centred = (
        (each - np.average(each, axis=0, weights=weights)) * roots for each in (standard.clip(-limit, limit), targets)
    )
    variances, axes = np.linalg.eigh(design.T @ design)
    turned = design @ axes
    squares, products = turned**2, turned.T @ centred
    lines = []
    for penalty in PENALTIES:
        shrinking = 1 / (variances.clip(0) + penalty)
        slopes = products * shrinking[:, None]
        rest = np.maximum(1 - squares @ shrinking - roots[:, 0] ** 2 / len(design), np.finfo(np.float32).eps)
        lines.append(Line(float((((centred - turned @ slopes) / rest[:, None]) ** 2).sum()), axes @ slopes, limit))
    return min(lines, key=lambda line: line.error)


def fit_trend(sample: Floats, scales: Floats, amounts: Doubles, weights: Doubles) -> Line:
    """Let the line go on beyond the values of training, unless those far out fit it badly."""
    near, far = (fit_line(sample, scales, amounts, weights, limit) for limit in (USUAL_DEVIATIONS, FAR_DEVIATIONS))
    return near if near.error < far.error * (1 - CLEAR_GAIN) else far


def starting_weights(line: Line, cell_weight: float) -> Doubles:
    """Give the first rows of a weight table whose scores are the line's."""
    weights = np.zeros((first_named_row(len(line.slopes)), line.slopes.shape[1]))
    weights[[first_named_row(column) + LINE_ROW for column in range(len(line.slopes))]] = line.slopes
    return weights / (cell_weight * LINE_WEIGHT)
