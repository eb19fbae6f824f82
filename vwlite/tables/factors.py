"""Which features a model gets, and how much each counts: all that is fitted to the rows before the learner runs.

A feature's factor is `idf ^ 0.75 * (KL / mean KL + 0.15) ^ 0.55`, where KL is the divergence of the labels of its rows
from those of all rows. Like naive-Bayes weights (Wang and Manning, "Baselines and bigrams", 2012), that lets telling
features learn faster, but one factor serves all labels.
"""

import contextlib
import dataclasses
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vwlite.core.threads import thread_count
from vwlite.engine.store import Integers, Mask
from vwlite.errors import OptionError
from vwlite.metrics.label_lists import label_matrix
from vwlite.options.settings import Settings
from vwlite.tables.calibration import Doubles, Floats
from vwlite.tables.choices import Role, Task
from vwlite.tables.corpus import Corpus
from vwlite.tables.features.census import CATEGORY_KEY, CODE_KEY, RUN_KEY, Census, ClassCounts
from vwlite.tables.features.labelling import Labelling
from vwlite.tables.features.weighting import Weighting, first_named_row
from vwlite.tables.numbers import USUAL_DEVIATIONS, can_fit_line, fit_line, fit_scales, fit_trend, starting_weights
from vwlite.tables.schema import Schema
from vwlite.tables.truth import Truth

IDF_POWER = 0.75
DIVERGENCE_POWER = 0.55
DIVERGENCE_FLOOR = 0.15
SMOOTHING_ROWS = 2.0
AMOUNT_CLASSES = 4
MOST_EVIDENCE = 1 << 23
# A run of characters or a code that is seen once adds nothing to the word or the number that it comes from.
LEAST_ROWS_TO_RECUR = 2
# Unless -b is given, the table has at most 256 MB of weights, or else this many rows.
MOST_DEFAULT_BITS = 26
FEWEST_DEFAULT_ROW_BITS = 14
MOST_SAMPLED_NUMBERS = 1 << 21
MOST_SAMPLED_ROWS = 50_000


@dataclasses.dataclass(frozen=True)
class Factors:
    """The features that have rows in the weight table, commonest first, and the scales of the number columns."""

    numbers: Integers  # in the vocabulary
    factors: Floats
    scales: Floats  # a row for each column, as features/scales.pxd says
    # A saved model has no need of these.
    frequencies: NDArray[np.uint32] | None = None
    evidence: Floats | None = None  # the log ratios of naive Bayes, with a column for each sub-problem
    start: Doubles | None = None  # the first rows of the weight table before learning, in the labels' units

    @property
    def first_row(self) -> int:
        return first_named_row(len(self.scales))

    def entries(self, vocabulary_size: int) -> bytes:
        """Give what `Weighting` needs. The entry after the last is that of unknown features."""
        entries = np.zeros((vocabulary_size + 1, 2), np.uint32)
        entries[self.numbers, 0] = self.first_row + np.arange(len(self.numbers))
        entries[self.numbers, 1] = self.factors.view(np.uint32)
        return entries.tobytes()

    def weighting(self, entries: bytes, schema: Schema) -> Weighting:
        return Weighting(entries, self.scales.tobytes(), cell_weight(schema))


def cell_weight(schema: Schema) -> float:
    return 1 / math.sqrt(max(len(schema.named(Role.CATEGORY)) + len(schema.named(Role.NUMBER)), 1))


def problems_of(schema: Schema) -> int:
    return len(schema.labels) if schema.task in {Task.MULTICLASS, Task.MULTILABEL} else 1


def bits_for(count: int) -> int:
    return (count - 1).bit_length()


def fit_factors(corpus: Corpus, rows: Mask, settings: Settings, takes_codes: bool) -> Factors:
    """With `takes_codes`, whole numbers that recur are categories as well."""
    is_sampled = _sample(rows, corpus.column_count(Role.NUMBER))
    census = _take_census(corpus, rows, is_sampled, settings)
    frequencies = np.frombuffer(census.frequencies.view(), np.uint32)
    keys = np.frombuffer(census.keys.view(), np.uint8)
    is_common_enough = frequencies >= np.where((keys == RUN_KEY) | (keys == CODE_KEY), LEAST_ROWS_TO_RECUR, 1)
    wanted = np.flatnonzero(is_common_enough & (takes_codes | (keys != CODE_KEY)))
    # Commonest first, so that those share cache lines, and the rarest are the ones to go if there is no room.
    numbers = wanted[np.argsort(~frequencies[wanted], kind="stable")][: _room(corpus, settings)]
    kept = frequencies[numbers]
    factors = np.ones(len(numbers))
    if settings.weighting != "none":
        idf = 1 + np.log((1 + np.count_nonzero(rows)) / (1.0 + kept))
        factors = idf if settings.weighting == "idf" else idf**IDF_POWER
    evidence = None
    if settings.weighting == "labels" and len(numbers):
        counts, prior = _count_by_class(corpus, rows, numbers, settings)
        divergences = np.frombuffer(counts.divergences(prior.tobytes(), SMOOTHING_ROWS))
        if corpus.truth.task in {Task.BINARY, Task.MULTICLASS} and len(numbers) * len(prior) <= MOST_EVIDENCE:
            matrix = np.frombuffer(counts.to_bytes(), np.uint32).reshape(len(numbers), len(prior))
            evidence = _log_ratios(matrix[:, :-1])[:, -problems_of(corpus.schema) :]
        factors *= (divergences / (divergences.mean() or 1) + DIVERGENCE_FLOOR) ** DIVERGENCE_POWER
    # Categories are not scaled to a common length as text is, so a large factor would swamp its row.
    is_category = np.isin(keys[numbers], (CATEGORY_KEY, CODE_KEY))
    factors[is_category] = np.sqrt(factors[is_category])
    scales, start = _fit_numbers(corpus, is_sampled, census)
    return Factors(numbers, factors.astype(np.float32), scales, kept, evidence, start)


def _room(corpus: Corpus, settings: Settings) -> int:
    """Say how many features fit in the table, beside the constant and the numbers."""
    taken, class_bits = first_named_row(corpus.column_count(Role.NUMBER)), bits_for(problems_of(corpus.schema))
    if "bit_precision" not in settings.given:
        return (1 << max(MOST_DEFAULT_BITS - class_bits, FEWEST_DEFAULT_ROW_BITS, bits_for(2 * taken))) - taken
    if settings.bit_precision < (least := class_bits + bits_for(taken + 1)):
        raise OptionError(f"-b {settings.bit_precision} leaves no room for features; this table needs at least {least}")
    return (1 << settings.bit_precision - class_bits) - taken


def _sample(rows: Mask, columns: int) -> Mask:
    chosen = np.flatnonzero(rows)
    most = min(MOST_SAMPLED_ROWS, MOST_SAMPLED_NUMBERS // max(columns, 1) + 1)
    is_sampled = np.zeros(len(rows), np.bool_)
    is_sampled[np.random.default_rng(0).choice(chosen, min(most, len(chosen)), replace=False)] = True
    return is_sampled


def _take_census(corpus: Corpus, rows: Mask, is_sampled: Mask, settings: Settings) -> Census:
    census = Census(len(corpus.vocabulary), is_sampled.tobytes())
    with contextlib.closing(corpus.store.batches(rows, threads=thread_count(settings))) as batches:
        for batch in batches:
            census.add(batch)
    return census


def _fit_numbers(corpus: Corpus, is_sampled: Mask, census: Census) -> tuple[Floats, Doubles | None]:
    """Give the scales of the number columns, and the weights that they start from."""
    truth, problems = corpus.truth.take(is_sampled), problems_of(corpus.schema)
    sample = np.frombuffer(census.numbers.view(), np.float32).reshape(len(truth), corpus.column_count(Role.NUMBER))
    scales = fit_scales(sample, USUAL_DEVIATIONS)
    if not can_fit_line(sample.shape[1], problems):
        return scales, None
    weights = np.ones(len(truth)) if truth.weights is None else truth.weights
    if truth.task is Task.REGRESSION:
        line = fit_trend(sample, scales, truth.amounts[:, None], weights)
    else:
        flags, _ = label_matrix(truth.bounds, truth.classes, len(corpus.schema.labels))
        line = fit_line(sample, scales, np.where(flags[:, -problems:], 1.0, -1.0), weights, USUAL_DEVIATIONS)
    if line.limit != USUAL_DEVIATIONS:
        scales = fit_scales(sample, line.limit)
    return scales, starting_weights(line, cell_weight(corpus.schema))


def _count_by_class(corpus: Corpus, rows: Mask, numbers: Integers, settings: Settings) -> tuple[ClassCounts, Doubles]:
    """Also give the share of each class."""
    truth = _as_classes(corpus.truth, rows)
    seen = truth.take(rows)
    rows_by_class = np.append(
        np.bincount(seen.classes, minlength=len(corpus.schema.labels)), np.count_nonzero(seen.counts == 0)
    )
    places = np.full(len(corpus.vocabulary), len(numbers), np.uint32)
    places[numbers] = np.arange(len(numbers))
    counts = ClassCounts(places.tobytes(), len(numbers), len(rows_by_class), thread_count(settings))
    labelling = make_labelling(truth, np.zeros(len(truth)), np.ones(len(truth)), 0)
    batches = corpus.store.batches(rows, make_step=lambda: labelling.apply, threads=thread_count(settings))
    with contextlib.closing(batches):
        for batch in batches:
            counts.add(batch)
    return counts, rows_by_class / rows_by_class.sum()


def _log_ratios(counts: NDArray[np.uint32]) -> Floats:
    """Say how much likelier each feature makes each class than the average class."""
    totals = counts.sum(axis=0) + 1.0
    ratios: Floats = np.log1p(counts * (totals.sum() / totals / SMOOTHING_ROWS).astype(np.float32), dtype=np.float32)
    ratios -= ratios.mean(axis=1, keepdims=True)
    return ratios


def _as_classes(truth: Truth, rows: Mask) -> Truth:
    """Turn amounts into the quartiles that they fall in."""
    if truth.task is not Task.REGRESSION:
        return truth
    edges = np.quantile(truth.amounts[rows], np.arange(1, AMOUNT_CLASSES) / AMOUNT_CLASSES)
    # A value that fills a quartile by itself, such as 0, gets a class of its own.
    classes = np.searchsorted(edges, truth.amounts) + np.searchsorted(edges, truth.amounts, "right")
    return dataclasses.replace(truth, bounds=np.arange(len(truth) + 1), classes=classes)


def make_labelling(truth: Truth, targets: NDArray[Any], weights: Doubles, base: float) -> Labelling:
    arrays = (truth.bounds, truth.classes.astype(np.uint32), targets.astype(np.float32), weights.astype(np.float32))
    bounds, classes, target_bytes, weight_bytes = (array.tobytes() for array in arrays)
    return Labelling(bounds, classes, target_bytes, weight_bytes, base)
