"""Tuning on a table. All that `train` chooses by itself, it chooses within each fold's training rows."""

import contextlib
import dataclasses
import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

from vwlite.core.threads import thread_count
from vwlite.engine.console import Console
from vwlite.engine.folds import Folds
from vwlite.engine.store import Integers, Mask
from vwlite.errors import OptionError
from vwlite.formats.outputs import Write
from vwlite.metrics import Metric, TaskName
from vwlite.options.settings import OPTIONS, Settings
from vwlite.tables.choices import ColumnChoices, Role
from vwlite.tables.corpus import Corpus
from vwlite.tables.factors import MOST_DEFAULT_BITS, bits_for, problems_of
from vwlite.tables.features.feed import text_options
from vwlite.tables.learning import has_own_schedule
from vwlite.tables.model import TableModel
from vwlite.tables.options import DECISION_OPTIONS, LEARNER_OPTIONS, TEXT_OPTIONS
from vwlite.tables.reading import TableReader
from vwlite.tables.training import Progress, Trained, train
from vwlite.workflows.rereading import Data, rereadable
from vwlite.workflows.tuning.subject import (
    ROLE_OPTIONS,
    Axis,
    Candidate,
    Pulse,
    Validation,
    applied,
    axis_of,
    command_words,
    left_open,
    words_of,
)

ALLOWED = {
    *(*TEXT_OPTIONS, *DECISION_OPTIONS, *LEARNER_OPTIONS),
    *("data", "final_regressor", "encoding", "threads", "quiet", "log_level"),
}
# A float32, and a count from which its factor is worked out.
BYTES_PER_WEIGHT = 8
# What a fit keeps for each distinct feature besides its weights: counts, factors and their copies.
BYTES_PER_FEATURE = 64
PASSES = (2, None, 20)
THRESHOLDS = (0.05, 0.1, 0.2, 0.3, None, 0.4, 0.6, 0.75)
RATES = (0.01, 0.03, None, 0.1, 0.3)


class TableSubject:
    """A corpus is made for each choice of columns and of n-grams. They share a third of the memory."""

    kind = "table"
    has_costs = False

    def __init__(self, given: Settings, choices: ColumnChoices, console: Console, memory: int) -> None:
        self.name = given.data or "stdin"
        self.task: TaskName = "regression"
        self.rows = 0
        self._given, self._choices, self._console, self._memory = given, choices, console, memory
        self._files = contextlib.ExitStack()
        self._data = Data(given.data)
        self._corpora: dict[object, Corpus] = {}
        self._warn_once = functools.cache(console.warn)

    def check(self, candidate: Candidate) -> None:
        settings = applied(candidate, self._given)
        for name in settings.given.keys() - ALLOWED:
            raise OptionError(f"{OPTIONS[name].flag} does not apply to a table")
        text_options(settings)

    def load(self, grid: Sequence[Candidate] | None, metric: Metric | None) -> None:
        if grid is None or len(set(map(self._cutting, grid))) > 1:
            self._data = self._files.enter_context(rereadable(self._given.data))
        corpus = self._corpus_for(grid[0] if grid else {})
        self._truth, self._schema = corpus.truth, corpus.schema
        self._usable = np.flatnonzero(corpus.truth.is_usable)
        self.task, self.rows = corpus.truth.task.value, len(self._usable)
        self._console.report(*corpus.schema.describe())
        if unused := len(corpus) - self.rows:
            self._console.warn(f"{unused:,} of the {len(corpus):,} rows have no label or no weight, and are left out")

    def space(self, metric: Metric | None, keeps_order: bool) -> list[Axis]:
        axes = [axis_of("weighting", (None, "idf", "none"), is_ordered=False)]
        if not has_own_schedule(self._given):
            axes += [axis_of("learning_rate", RATES), axis_of("passes", PASSES)]
        if self.task != "regression":
            axes.append(axis_of("loss_function", (None, "logistic"), is_ordered=False))
        if self._schema.named(Role.TEXT):
            axes.append(axis_of("ngram", (("1",), None, ("3",))))
            axes.append(axis_of("chars", (None, "0", "1-4", "3-6"), is_ordered=False))
        # A model's own threshold serves accuracy or, for lists of labels, F1.
        served = {"binary": {"accuracy"}, "multilabel": {"f1", "f1_samples"}}.get(self.task)
        if served and metric and metric.needs == "decisions" and metric.name not in served:
            axes.insert(0, axis_of("threshold", THRESHOLDS))
        return left_open(axes, self._given)

    def strata(self, folds: int) -> Integers:
        return self._truth.take(self._truth.is_usable).strata(folds)

    def prepare(self, fits: Sequence[Candidate], folds: Folds) -> int:
        wanted = {self._cutting(candidate): candidate for candidate in fits}
        if not wanted.keys() <= self._corpora.keys():
            for cutting in self._corpora.keys() - wanted.keys():
                self._corpora.pop(cutting).store.close()
        for candidate in wanted.values():
            self._corpus_for(candidate)
        return self._memory - self._stored_bytes()

    def memory_for(self, candidate: Candidate) -> int:
        corpus, settings = self._corpus_for(candidate), applied(candidate, self._given)
        features, labels = len(corpus.vocabulary), problems_of(corpus.schema)
        bits = settings.given.get("bit_precision", min(bits_for(features) + bits_for(labels), MOST_DEFAULT_BITS))
        return int(BYTES_PER_WEIGHT << bits) + BYTES_PER_FEATURE * features

    def validate(self, candidate: Candidate, training: Mask, scored: Mask, threads: int, pulse: Pulse) -> Validation:
        trained = self._train(candidate, self._among_all(training), threads, pulse)
        return Validation(trained.outcomes(self._among_all(scored)))

    def refit(self, candidate: Candidate, write: Write) -> None:
        TableModel.of(self._train(candidate, None, thread_count(self._given), lambda: None)).save(write)

    def command_line(self, candidate: Candidate) -> list[str]:
        columns = {name: value for name, value in vars(self._columns(candidate)).items() if value not in {None, False}}
        words = command_words(applied(candidate, self._given).replace(data=None))
        return ["vwlite", "train", *filter(None, [self._given.data]), *words_of(columns), *words]

    def prediction_options(self, candidate: Candidate) -> dict[str, Any]:
        return {}

    def close(self) -> None:
        for corpus in self._corpora.values():
            corpus.store.close()
        self._files.close()

    def _cutting(self, candidate: Candidate) -> object:
        return self._columns(candidate), *text_options(applied(candidate, self._given)).values()

    def _columns(self, candidate: Candidate) -> ColumnChoices:
        roles: dict[str, Any] = {name: getattr(self._choices, name) + candidate.get(name, ()) for name in ROLE_OPTIONS}
        return dataclasses.replace(self._choices, **roles)

    def _stored_bytes(self) -> int:
        return sum(corpus.store.memory.size for corpus in self._corpora.values())

    def _corpus_for(self, candidate: Candidate) -> Corpus:
        cutting, settings = self._cutting(candidate), applied(candidate, self._given)
        if cutting not in self._corpora:
            (path, name), columns = self._data, self._columns(candidate)
            with TableReader(path, columns, name=name, encoding=settings.encoding, warn=self._warn_once) as table:
                self._corpora[cutting] = Corpus(table, settings, self._memory // 3 - self._stored_bytes())
        return self._corpora[cutting]

    def _among_all(self, rows: Mask) -> Mask:
        among_all = np.zeros(len(self._truth), np.bool_)
        among_all[self._usable[rows]] = True
        return among_all

    def _train(self, candidate: Candidate, rows: Mask | None, threads: int, pulse: Pulse) -> Trained:
        settings = applied(candidate, self._given).replace(threads=threads)
        return train(self._corpus_for(candidate), settings, rows, Progress(self._warn_once, lambda *_: pulse()))
