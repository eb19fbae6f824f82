"""The recipe: hold rows out to choose the step, the calibration and the threshold, and then learn from all rows."""

import dataclasses
import gc
import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from vwlite.core.table import Shape
from vwlite.engine.folds import stratified_folds
from vwlite.engine.store import Mask
from vwlite.errors import InputError
from vwlite.formats.tables.source import excerpt, listed
from vwlite.metrics import Outcomes, summarise
from vwlite.metrics.label_lists import label_matrix
from vwlite.options.settings import Settings
from vwlite.reductions.stack import Blueprint
from vwlite.tables.calibration import Floats, calibrate
from vwlite.tables.choices import Role, Task
from vwlite.tables.corpus import Corpus
from vwlite.tables.decider import Answers, Decider, check_decision_options
from vwlite.tables.factors import Factors, fit_factors, problems_of
from vwlite.tables.learning import Linear, engine_settings, has_own_schedule, learn, naive_bayes
from vwlite.tables.numbers import CLEAR_GAIN

FEWEST_ROWS = 2
FOLDS = 5
ENOUGH_HELD_OUT_ROWS = 4000
MOST_HELD_OUT_ROWS = 20_000
MOST_HELD_OUT_SCORES = 4_000_000
# Work is counted in visits to a cell of weights, so that the same data gets the same model on any machine.
VISITS_TO_PREPARE = 3  # a feature
WORK_OF_SMALL_FIT = 20_000_000
WORK_OF_SEARCH = 500_000_000
FEWEST_PASSES, MOST_PASSES, BFGS_PASSES = 3, 10, 50
# The rate times the passes acts as the C of a support vector machine does.
USUAL_TOTAL_RATE = 0.75
RATE_FACTOR = 3
LEAST_GAIN = 0.0005  # of the held-out loss, for another step of the search
FEWEST_TRIALS, MOST_TRIALS = 3, 7
# How large the scores of naive Bayes may be beside the learned ones. On small tables the mix beats either.
EVIDENCE_SIZES = (0.15, 0.4, 1.0)
LARGEST_AMOUNT = 1e100  # so that sums of squared errors stay far from the ends of float64


class Progress(NamedTuple):
    warn: Callable[[str], None] = lambda message: None
    on_rows: Callable[[float, int], object] = lambda fraction, rows: None  # about how much is done, and rows learned


@dataclasses.dataclass(frozen=True)
class Trained:
    linear: Linear
    decider: Decider
    held_out_rows: int
    held_out_scores: dict[str, float]

    def answers(self, rows: Mask) -> Answers:
        return self.decider.answers(self.linear.scores(rows))

    def outcomes(self, rows: Mask) -> Outcomes:
        """Score rows of the corpus, which must have labels."""
        corpus = self.linear.corpus
        return corpus.truth.take(rows).beside(self.answers(rows), corpus.schema.labels)


def train(corpus: Corpus, given: Settings, rows: Mask | None = None, progress: Progress | None = None) -> Trained:
    """Fit everything to the chosen rows alone: factors, weights, calibration and threshold."""
    rows = corpus.truth.is_usable if rows is None else rows & corpus.truth.is_usable
    if np.count_nonzero(rows) < FEWEST_ROWS:
        raise InputError(f"{corpus.name} has too few labelled rows to learn from: {np.count_nonzero(rows)}")
    _check_labels(corpus)
    check_decision_options(corpus.truth.task, given)
    return _Training(corpus, given, rows, progress or Progress()).complete()


def _check_labels(corpus: Corpus) -> None:
    truth, subject = corpus.truth, f"{corpus.name}: column {excerpt(corpus.schema.label_column or '')}"
    if truth.task is Task.REGRESSION:
        largest = np.nanmax(abs(truth.amounts))
        if largest and not 1 / LARGEST_AMOUNT <= largest <= LARGEST_AMOUNT:
            raise InputError(
                f"{subject} has amounts of up to {largest:g}, but their size must be from {1 / LARGEST_AMOUNT:g} to "
                f"{LARGEST_AMOUNT:g}; give them in other units"
            )
    elif truth.weights is not None:
        names = [corpus.schema.labels[each] for each in np.unique(truth.take(truth.is_usable).classes)]
        if len(names) < (1 if truth.task is Task.MULTILABEL else 2):
            found = f"only the class {listed(names)}" if names else "no labels"
            raise InputError(f"{subject} has {found} in the rows whose weight is above 0, so there is nothing to learn")


class _Trial(NamedTuple):
    loss: float
    scores: Floats  # of the held-out rows; amounts are standardised as in the last fold
    coefficients: tuple[float, ...]


class _Training:
    def __init__(self, corpus: Corpus, given: Settings, rows: Mask, progress: Progress) -> None:
        self._corpus, self._given, self._rows, self._progress = corpus, given, rows, progress
        self._task, self._count = corpus.truth.task, int(np.count_nonzero(rows))
        problems = problems_of(corpus.schema)
        given = given.replace(passes=given.given.get("passes", BFGS_PASSES if given.bfgs else None))
        settings = engine_settings(self._task, problems, given, progress.warn)
        work = self._work_of_pass(Blueprint(settings).shape)
        passes = given.given.get("passes", min(max(WORK_OF_SMALL_FIT // work, FEWEST_PASSES), MOST_PASSES))
        self._settings = settings.replace(passes=passes)
        affordable_fits = WORK_OF_SEARCH // (work * passes)
        self._folds = self._held_out_masks(problems, affordable_fits)
        self._trials = self._count_trials(affordable_fits // len(self._folds))
        self._held_out = np.logical_or.reduce(self._folds)
        self._truth = corpus.truth.take(self._held_out)
        self._takes_codes = self._starts_from_line = False
        self._factors = self._fit_folds()
        self._rows_done = self._rows_expected = 0

    def complete(self) -> Trained:
        rate, trial = self._search()
        share, trial = self._mix_in_evidence(trial)
        decider = self._choose_rule(Decider(self._task, trial.coefficients), trial.scores).overridden(self._given)
        held_out_scores = summarise(self._truth.beside(decider.answers(trial.scores), self._corpus.schema.labels))
        self._rows_expected = self._rows_done + self._count * self._settings.passes
        linear = self._learn(self._rows, fit_factors(self._corpus, self._rows, self._given, self._takes_codes), rate)
        linear.add_evidence(share)
        if self._task is Task.REGRESSION:
            decider = dataclasses.replace(decider, coefficients=(linear.mean, linear.deviation))
        return Trained(linear, decider, len(self._truth), held_out_scores)

    def _work_of_pass(self, shape: Shape) -> int:
        features = self._corpus.feature_count * self._count // len(self._corpus) + self._count
        return features * (math.ceil(shape.problems / shape.lanes) + VISITS_TO_PREPARE)

    def _held_out_masks(self, problems: int, affordable_fits: int) -> list[Mask]:
        """Hold out a fifth of the rows, less of a large table, and more fifths in turn of a small one."""
        most_rows = min(MOST_HELD_OUT_ROWS, MOST_HELD_OUT_SCORES // problems + 1)
        total = min(max(FOLDS, math.ceil(self._count / most_rows)), self._count)
        used = min(total, math.ceil(min(ENOUGH_HELD_OUT_ROWS, most_rows) * total / self._count), affordable_fits)
        strata = self._corpus.truth.take(self._rows).strata(total)
        fold_of_row = np.full(len(self._rows), -1)
        fold_of_row[self._rows] = stratified_folds(strata, total, self._given.random_seed).of_row
        return [fold_of_row == fold for fold in range(max(used, 1))]

    def _count_trials(self, affordable: int) -> int:
        if self._given.learning_rate is not None or has_own_schedule(self._given):
            return 1
        # Text is scaled to a length of 1 and does well at the usual rate. How noisy other columns are varies more.
        if affordable < FEWEST_TRIALS:
            return 1 if self._corpus.column_count(Role.TEXT) else FEWEST_TRIALS
        return min(affordable, MOST_TRIALS)

    def _search(self) -> tuple[float | None, _Trial]:
        """Go down from the usual rate while that helps or, if the first step does not, up."""
        fits = min(self._trials, FEWEST_TRIALS) * len(self._folds) + 1
        self._rows_expected = fits * self._count * self._settings.passes
        if self._given.learning_rate is not None or has_own_schedule(self._given):
            return self._given.learning_rate, self._choose_numbers(self._given.learning_rate)
        usual = rate = USUAL_TOTAL_RATE / self._settings.passes
        best, factor = self._choose_numbers(rate), 1 / RATE_FACTOR
        for _ in range(self._trials - 1):
            trial = self._try(rate * factor)
            if trial.loss < best.loss * (1 - LEAST_GAIN):
                best, rate = trial, rate * factor
            elif rate == usual and factor < 1:
                factor = RATE_FACTOR
            else:
                break
        return rate, best

    def _choose_numbers(self, rate: float | None) -> _Trial:
        """Find out whether to start from the line through the numbers, and whether whole numbers are codes too."""
        best = self._try(rate)
        # The line has a weight for every column, which --l1 is meant to prevent.
        if self._factors[0].start is not None and not self._given.l1:
            self._starts_from_line = True
            trial = self._try(rate)
            # An amount's trend goes on beyond the values of training only if the line carries it.
            allowance = CLEAR_GAIN if self._task is Task.REGRESSION else 0
            self._starts_from_line = trial.loss * (1 - allowance) < best.loss
            best = trial if self._starts_from_line else best
        if self._corpus.has_whole_numbers:
            plain, self._takes_codes = self._factors, True
            self._factors = self._fit_folds()
            trial = self._try(rate)
            if trial.loss < best.loss * (1 - CLEAR_GAIN):
                return trial
            self._factors, self._takes_codes = plain, False
        return best

    def _fit_folds(self) -> list[Factors]:
        return [fit_factors(self._corpus, self._rows & ~fold, self._given, self._takes_codes) for fold in self._folds]

    def _try(self, rate: float | None) -> _Trial:
        scores = np.empty((len(self._truth), problems_of(self._corpus.schema)), np.float64)
        for fold, factors in zip(self._folds, self._factors, strict=True):
            linear = self._learn(self._rows & ~fold, factors, rate)
            scores[fold[self._held_out]] = linear.mean + linear.deviation * linear.scores(fold).astype(np.float64)
            mean, deviation, loss = linear.mean, linear.deviation, linear.model.parts.loss
            # A model's layers refer to each other, and its table should go before the next comes.
            del linear
            gc.collect(0)
        standard = ((scores - mean) / deviation).astype(np.float32)
        if self._task is Task.REGRESSION:
            pairs = zip(standard[:, 0].tolist(), ((self._truth.amounts - mean) / deviation).tolist(), strict=True)
            mean_loss = np.average([loss.at(*pair)[0] for pair in pairs], weights=self._truth.weights)
            return _Trial(float(mean_loss), standard, (mean, deviation))
        return self._calibrated(standard)

    def _calibrated(self, scores: Floats) -> _Trial:
        truth, _ = label_matrix(self._truth.bounds, self._truth.classes, len(self._corpus.schema.labels))
        # A binary task has a score for its second class alone.
        coefficients, log_loss = calibrate(scores, truth[:, -scores.shape[1] :], self._truth.weights)
        return _Trial(log_loss, scores, coefficients)

    def _mix_in_evidence(self, best: _Trial) -> tuple[float, _Trial]:
        """Find the multiple of naive Bayes' weights that it is best to add to the learned ones."""
        # It would fill in the weights that --l1 is meant to leave out.
        if self._given.l1 or any(factors.evidence is None for factors in self._factors):
            return 0, best
        learned, evidence, best_share = best.scores, np.empty_like(best.scores), 0.0
        for fold, factors in zip(self._folds, self._factors, strict=True):
            evidence[fold[self._held_out]] = naive_bayes(self._corpus, factors, self._settings).scores(fold)
        for size in EVIDENCE_SIZES:
            share = size * float(learned.std()) / (float(evidence.std()) or 1)
            trial = self._calibrated(learned + np.float32(share) * evidence)
            if trial.loss >= best.loss:
                break
            best, best_share = trial, share
        return best_share, best

    def _learn(self, rows: Mask, factors: Factors, rate: float | None) -> Linear:
        factors = factors if self._starts_from_line else dataclasses.replace(factors, start=None)
        return learn(self._corpus, rows, factors, self._settings.replace(learning_rate=rate), self._count_rows)

    def _count_rows(self, count: int) -> None:
        self._rows_done += count
        self._progress.on_rows(self._rows_done / self._rows_expected, self._rows_done)

    def _choose_rule(self, decider: Decider, scores: Floats) -> Decider:
        if self._task is not Task.MULTILABEL:
            return decider
        outcomes = self._truth.beside(decider.answers(scores), self._corpus.schema.labels)
        return decider.with_best_rule(outcomes, has_empty_rows=bool((self._corpus.truth.counts[self._rows] == 0).any()))
