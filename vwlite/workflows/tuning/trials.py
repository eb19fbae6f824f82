"""Fitting candidates on folds, on all cores, and what has come of it."""

import gc
import math
import statistics
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

from vwlite.engine.folds import Folds
from vwlite.errors import InputError, OptionError, OutputError, VwliteError
from vwlite.metrics import Metric, Outcomes
from vwlite.workflows.tuning.subject import LOSS, Candidate, Subject, Validation

SECONDS_BETWEEN_TICKS = 0.2


@dataclass(eq=False)
class Trial:
    candidate: Candidate
    scores: dict[int, float] = field(default_factory=dict)  # by fold
    outcomes: dict[int, Outcomes] = field(default_factory=dict)  # only for --oof, while the trial may yet win
    error: VwliteError | None = None

    @property
    def mean(self) -> float:
        return statistics.fmean(self.scores.values())


class OutOfTimeError(Exception):
    """The budget is spent, or the run is ending."""


class Trials:
    """All that has been tried. A `metric` of None is the model's own loss."""

    def __init__(self, subject: Subject, folds: Folds, metric: Metric | None, threads: int) -> None:
        self.subject, self.folds = subject, folds
        self.metric_name = metric.name if metric else LOSS
        self.sign = 1 if metric and metric.higher_is_better else -1
        self.deadline = math.inf
        self.keeps_outcomes = False
        self.on_tick: Callable[[], None] = lambda: None
        self.on_done: Callable[[Trial], None] = lambda trial: None
        self.fits_done = 0
        self.winner: Trial | None = None
        self._metric = metric
        self._threads = threads
        self._trials: dict[frozenset[object], Trial] = {}
        self._is_ending = threading.Event()

    def __contains__(self, candidate: Candidate) -> bool:
        return frozenset(candidate.items()) in self._trials

    def add(self, candidate: Candidate) -> Trial:
        trial = self._trials[frozenset(candidate.items())] = Trial(candidate)
        try:
            self.subject.check(candidate)
        except OptionError as error:
            trial.error = error
        return trial

    def is_complete(self, trial: Trial) -> bool:
        return len(trial.scores) == self.folds.total and not trial.error

    def merit(self, trial: Trial, folds: Iterable[int]) -> float:
        """Give a trial's mean score on these folds, signed so that more is better."""
        return self.sign * statistics.fmean(trial.scores[fold] for fold in folds)

    def ranking(self) -> list[Trial]:
        """List the trials that have scores: those with more folds first, then the best, then the earliest."""
        scored = [trial for trial in self._trials.values() if trial.scores and not trial.error]
        return sorted(scored, key=lambda trial: (-len(trial.scores), -self.sign * trial.mean))

    def failures(self) -> list[Trial]:
        return [trial for trial in self._trials.values() if trial.error]

    def run(self, trials: Sequence[Trial], folds: Iterable[int]) -> None:
        """Score the trials on these folds. The deadline holds once there is a winner."""
        wanted = list(folds)
        fits = [(trial, fold) for trial in trials if not trial.error for fold in wanted]
        if not fits:
            return
        self._pulse()
        workers = self._workers_for(fits)
        pool = ThreadPoolExecutor(workers)
        try:
            futures = [pool.submit(self._fit, trial, fold, self._threads // workers) for trial, fold in fits]
            # Taken in order, so that nothing depends on which thread is quicker.
            futures.reverse()
            for trial, fold in fits:
                self._record(trial, fold, futures.pop())
        except BaseException as error:
            self._is_ending.set()
            # Ctrl-C does not wait for a batch to end.
            pool.shutdown(wait=isinstance(error, Exception), cancel_futures=True)
            raise
        pool.shutdown()

    def _workers_for(self, fits: list[tuple[Trial, int]]) -> int:
        """Say how many models fit in memory at once. A trial whose model does not fit alone has failed."""
        room = self.subject.prepare([trial.candidate for trial, _ in fits], self.folds)
        needs = {trial: self.subject.memory_for(trial.candidate) for trial in dict(fits)}
        for trial, need in needs.items():
            if need > room:
                trial.error = OptionError(
                    f"the model needs {need / 2**20:,.0f} MB, but --memory leaves it {room / 2**20:,.0f}; "
                    "raise that or lower -b"
                )
        largest = max((need for need in needs.values() if need <= room), default=room)
        return max(1, min(self._threads, len(fits), room // max(largest, 1)))

    def _pulse(self) -> None:
        if self._is_ending.is_set() or (self.winner and time.monotonic() > self.deadline):
            raise OutOfTimeError

    def _fit(self, trial: Trial, fold: int, threads: int) -> tuple[float, Outcomes | None]:
        if trial.error:
            return math.nan, None
        self._pulse()
        try:
            validation = self.subject.validate(
                trial.candidate, self.folds.training(fold), self.folds.scored(fold), threads, self._pulse
            )
        finally:
            # A model's layers refer to each other, so only a collection frees its table.
            gc.collect()
        return self._score(validation), validation.outcomes if self.keeps_outcomes else None

    def _score(self, validation: Validation) -> float:
        if self._metric:
            return self._metric(validation.outcomes)
        assert validation.loss is not None
        return validation.loss

    def _record(self, trial: Trial, fold: int, future: Future[tuple[float, Outcomes | None]]) -> None:
        try:
            score, outcomes = self._wait_for(future)
        except OutputError:
            raise
        except VwliteError as error:
            # Its traceback would keep the model alive.
            trial.error = trial.error or error.with_traceback(None)
        self.fits_done += 1
        if trial.error:
            trial.outcomes.clear()
            return
        if math.isnan(score):
            raise InputError(
                f"{self.metric_name} is undefined on fold {fold + 1} of {self.subject.name}, whose rows are too alike "
                "or have no weight; use fewer --folds or another --metric"
            )
        trial.scores[fold] = score
        if outcomes is not None:
            trial.outcomes[fold] = outcomes
        if self.is_complete(trial):
            self._compare(trial)

    def _wait_for(self, future: Future[tuple[float, Outcomes | None]]) -> tuple[float, Outcomes | None]:
        while True:
            self.on_tick()
            try:
                return future.result(SECONDS_BETWEEN_TICKS)
            except TimeoutError:
                continue

    def _compare(self, trial: Trial) -> None:
        loser: Trial | None = trial
        if self.winner is None or self.sign * trial.mean > self.sign * self.winner.mean:
            self.winner, loser = trial, self.winner
        if loser:
            loser.outcomes.clear()
        self.on_done(trial)
