"""Tuning on data in one of VW's formats."""

import collections
import contextlib
import functools
import json
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from vwlite.core.threads import thread_count
from vwlite.engine.collected import Collected
from vwlite.engine.console import SILENT, Console
from vwlite.engine.folds import Folds, label_set_strata, number_strata
from vwlite.engine.model import Model
from vwlite.engine.recipe import Recipe
from vwlite.engine.store import Integers, Mask
from vwlite.errors import OptionError
from vwlite.formats.outputs import Write
from vwlite.metrics import Metric, TaskName
from vwlite.options.checks import LOSS_PARAMETERS
from vwlite.options.settings import Settings, TableOptions, names_in
from vwlite.reductions.stack import Blueprint
from vwlite.workflows.evaluation.collected import Poles, find_poles, least_in_each, task_of
from vwlite.workflows.rereading import Data, rereadable
from vwlite.workflows.tuning.subject import (
    ROLE_OPTIONS,
    Axis,
    Candidate,
    Pulse,
    Validation,
    applied,
    command_words,
    spell,
)
from vwlite.workflows.tuning.vw_fit import PREDICTION_OPTIONS, Fit
from vwlite.workflows.tuning.vw_rows import SHAPING, ParsedRows, shaping_of
from vwlite.workflows.tuning.vw_space import BITS, vw_space

# These decide which labels are valid, and whether 0 is read as -1.
LABEL_RULES = ("loss_function", "binary", "boosting", *LOSS_PARAMETERS)
NOT_FOR_PARSING = (*SHAPING, "lrq", "nn", "bootstrap", "bfgs", "passes", "shuffle", "holdout_after")
NOT_FOR_FITTING = ("examples", "final_regressor")
# Shaping all rows ahead pays once they are read this often.
READINGS_WORTH_SHAPING = 12


class VwSubject:
    """A third of the memory is for the parsed rows, and what the models leave is for ready batches."""

    kind = "vw"

    def __init__(self, given: Settings, task: str | None, console: Console, memory: int) -> None:
        self.name = given.data or "stdin"
        self.task: TaskName = "regression"
        self.has_costs = False
        self.rows = 0
        self._given = given
        self._asked_task = task
        self._console = console
        self._memory = memory
        self._threads = thread_count(given)
        self._poles: Poles | None = None
        self._parsed: dict[str, ParsedRows] = {}
        self._warn: Callable[[str], None] = functools.cache(console.warn)
        self._checked: dict[object, tuple[Settings, str, Recipe]] = {}
        self._dictionaries: dict[str, bytes] = {}
        self._too_large_to_shape: set[object] = set()

    def check(self, candidate: Candidate) -> None:
        self._in_force(candidate)

    def load(self, grid: Sequence[Candidate] | None, metric: Metric | None) -> None:
        candidates = grid or [{}]
        every = [self._in_force(candidate)[0] for candidate in candidates]
        if (
            grid
            and metric
            and metric.needs == "probabilities"
            and "logistic" not in {each.loss_function for each in every}
        ):
            raise OptionError(f"--metric {metric.name} needs probabilities; give --loss_function logistic")
        bits = max(settings.bit_precision for settings in every)
        if grid is None and not (self._given.initial_regressor or "bit_precision" in self._given.given):
            bits = max(filter(None, BITS))
        # Where the candidates' rules for labels differ, labels are stored as they are written.
        is_disputed = any(getattr(each, name) != getattr(every[0], name) for each in every for name in LABEL_RULES)
        unset = dict.fromkeys([*NOT_FOR_PARSING, *(LABEL_RULES if is_disputed else ())])
        parsings = {self._in_force(candidate)[1] for candidate in candidates}
        path = self._given.data
        with rereadable(path) if len(parsings) > 1 else contextlib.nullcontext(Data(path)) as data:
            for candidate in candidates:
                settings, parsing, _ = self._in_force(candidate)
                if parsing not in self._parsed:
                    self._parse(parsing, settings.replace(**unset, data=data.path, bit_precision=bits), data, candidate)
        self._settle_task(every[0].replace(**unset), metric)

    def space(self, metric: Metric | None, keeps_order: bool) -> list[Axis]:
        # What is doubtful in the search's own guesses is not the user's concern.
        self._warn = SILENT.warn
        features_per_row = self._first.features / self.rows
        return vw_space(self._in_force({})[0], self.task, metric, keeps_order, features_per_row)

    def strata(self, folds: int) -> Integers:
        truth = self._first.truth
        rows, lists = truth.is_labelled, truth.truth
        # Rows without labels list no classes.
        bounds = np.append(lists.starts[:-1][rows], lists.starts[-1])
        if self.task == "multilabel":
            return label_set_strata(bounds, lists.labels)
        if self.has_costs:
            return np.asarray(lists.labels[least_in_each(bounds, lists.values)], np.int64)
        if self.task == "regression":
            return number_strata(truth.labels[rows], folds)
        return np.asarray(np.unique(truth.labels[rows], return_inverse=True)[1], np.int64)

    def prepare(self, fits: Sequence[Candidate], folds: Folds) -> int:
        readings: collections.Counter[tuple[str, tuple[object, ...]]] = collections.Counter()
        examples = {}
        for candidate in fits:
            settings, parsing, recipe = self._in_force(candidate)
            key = parsing, shaping_of(settings)
            readings[key] += 1 if settings.shuffle else settings.passes
            examples[key] = settings, recipe
        for_models = self._threads * max(map(self.memory_for, fits))
        for parsing, parsed in self._parsed.items():
            parsed.keep_ready({shaping for each, shaping in readings if each == parsing})
            if self._room() < for_models:
                parsed.keep_ready(set())
        for key, count in readings.most_common():
            room = self._room() - for_models
            is_worth_it = count >= READINGS_WORTH_SHAPING and key not in self._too_large_to_shape and room > 0
            if is_worth_it and not self._parsed[key[0]].make_ready(*examples[key], folds, room, self._threads):
                self._too_large_to_shape.add(key)
        return self._room()

    def memory_for(self, candidate: Candidate) -> int:
        settings = self._in_force(candidate)[0]
        shape = Blueprint(settings).shape
        # No more cells can be used than there are features, unless interactions make more.
        if settings.sparse_weights:
            return min(shape.dense_bytes, 4 * shape.planes * shape.row_width * self._first.features)
        return shape.dense_bytes

    def validate(self, candidate: Candidate, training: Mask, scored: Mask, threads: int, pulse: Pulse) -> Validation:
        validation = self._fit(candidate, training, threads, pulse).validate(scored, self._poles)
        truth = self._first.truth
        if self.task == "regression" and (validation.outcomes.truth != truth.labels[truth.is_labelled][scored]).any():
            raise OptionError("these options read the label 0 as -1, so their errors are not comparable")
        return validation

    def refit(self, candidate: Candidate, write: Write) -> None:
        self._fit(candidate, np.ones(self.rows, np.bool_), self._threads, lambda: None).write(write)

    def command_line(self, candidate: Candidate) -> list[str]:
        return ["vwlite", *command_words(applied(candidate, self._given))]

    def prediction_options(self, candidate: Candidate) -> dict[str, Any]:
        given = applied(candidate, self._given).given
        return {name: given[name] for name in PREDICTION_OPTIONS if name in given}

    def close(self) -> None:
        for parsed in self._parsed.values():
            parsed.store.close()

    @property
    def _first(self) -> ParsedRows:
        return next(iter(self._parsed.values()))

    def _room(self) -> int:
        return self._memory - sum(parsed.memory_used for parsed in self._parsed.values())

    def _in_force(self, candidate: Candidate) -> tuple[Settings, str, Recipe]:
        """Give a candidate's checked options with those of any -i, what decides its parsing, and its recipe."""
        key = frozenset(candidate.items())
        if key not in self._checked:
            for name in [*ROLE_OPTIONS, *sorted(names_in(TableOptions))]:
                if name in {*candidate, *self._given.given}:
                    raise OptionError(f"--{name} is for tables; name a column with --label or --labels")
            model = Model.open(applied(candidate, self._given), self._warn)
            recipe = Recipe(model.settings, model.blueprint, model.dictionaries)
            self._checked[key] = model.settings, json.dumps(recipe.parsing_identity()), recipe
            self._dictionaries.update(model.dictionaries)
        return self._checked[key]

    def _parse(self, parsing: str, settings: Settings, data: Data, candidate: Candidate) -> None:
        stored = sum(parsed.memory_used for parsed in self._parsed.values())
        console = SILENT if self._parsed else self._console
        parsed = self._parsed[parsing] = ParsedRows(
            Model(settings, self._dictionaries), console, self._memory // 3 - stored, data.stream(settings.encoding)
        )
        if not have_same_truth(parsed.truth, self._first.truth):
            raise OptionError(f"with {spell(candidate)}, {self.name} has other labels than without")

    def _settle_task(self, settings: Settings, metric: Metric | None) -> None:
        truth = self._first.truth
        self.name, self.rows = self._first.name, len(self._first.store)
        self.has_costs = bool(settings.csoaa or settings.csoaa_ldf or settings.wap_ldf)
        if task_of(settings, None) == "regression":
            wanted = metric and ("regression" if "regression" in metric.tasks else "binary")
            is_possible = wanted != "binary" or len(np.unique(truth.labels[truth.is_labelled])) == 2
            self._poles = find_poles(settings, truth.labels, self._asked_task or (wanted if is_possible else None))
        self.task = task_of(settings, self._poles)
        if self._asked_task not in {None, self.task}:
            raise OptionError(f"--task {self._asked_task} contradicts the other options, which make it {self.task}")

    def _fit(self, candidate: Candidate, rows: Mask, threads: int, pulse: Pulse) -> Fit:
        given = applied(candidate, self._given).replace(**dict.fromkeys(NOT_FOR_FITTING), threads=threads)
        return Fit(given, self._parsed[self._in_force(candidate)[1]], rows, pulse)


def have_same_truth(first: Collected, second: Collected) -> bool:
    ours, theirs = (np.concatenate([each.labels, *each.truth]) for each in (first, second))
    return np.array_equal(ours, theirs, equal_nan=True)
