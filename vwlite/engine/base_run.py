"""One command from start to end: passes, early stopping, and the files that it leaves."""

import contextlib
import os
from abc import ABC, abstractmethod
from functools import cached_property
from typing import TYPE_CHECKING, Self, cast

from vwlite.engine.collector import Collector
from vwlite.engine.console import Console
from vwlite.engine.diagnosis import diagnose, diagnose_weights
from vwlite.engine.model import Model
from vwlite.engine.outlets import Outlet
from vwlite.engine.preflight import check_outputs
from vwlite.engine.report import TABLE_HEADING, Table, banner, summary
from vwlite.engine.review import DataFacts
from vwlite.engine.saving import ModelFiles
from vwlite.engine.session import Session
from vwlite.errors import DivergedError, InputError, Interrupted, ReaderGoneError, VwliteError
from vwlite.features.names import FeatureNames
from vwlite.formats.outputs import inherited_descriptor

if TYPE_CHECKING:
    from vwlite.reductions.audit import Audit


class BaseRun(Session, ABC):
    """Owns the open files. If it ends by an error, no older file has changed. A subclass brings the data."""

    data_name: str

    def __init__(
        self,
        model: Model,
        console: Console,
        names: FeatureNames | None = None,
        collector: Collector | None = None,
    ) -> None:
        super().__init__(model, console, collector, prints_rows=not console.is_quiet)
        settings = model.settings
        if names is None and (settings.invert_hash or settings.audit_regressor):
            names = FeatureNames(model.table.rows)
        self.progress_table = Table(model.totals, settings.progress)
        self._model_files = ModelFiles(model, names)
        self.driver.names = names
        self._findings_on_weights: list[str] = []
        self.outlets: dict[object, Outlet] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.console.hide_progress()
        self._model_files.discard()
        for outlet in self.outlets.values():
            outlet.discard()

    @abstractmethod
    def data_banner(self) -> list[str]: ...

    @abstractmethod
    def take_pass(self, number: int) -> None:
        """Put all the data through the model."""

    @property
    def has_learned(self) -> bool:
        return self.driver.learned > 0

    @cached_property
    def data_facts(self) -> DataFacts:
        """Ask only once the first pass is over."""
        return DataFacts.of(self.screen, self.recipe)

    def complete(self) -> None:
        check_outputs(self.settings)
        self.open_outlets()
        heading = TABLE_HEADING if self.model.optimizer.is_online else ()
        self.console.report(*banner(self.model, self.data_banner()), *heading)
        try:
            self.model.optimizer.conduct(self)
            self._finish()
        except (VwliteError, Interrupted, MemoryError) as error:
            self._rescue(error)
            raise

    def print_row(self, label: str, prediction: str, features: int) -> None:
        self.console.report(self.progress_table.row(label, prediction, features))

    def checkpoint(self) -> None:
        settings = self.settings
        if not (self.has_learned or settings.initial_regressor):
            return
        if settings.final_regressor:
            path = settings.final_regressor + (".0" if settings.save_per_pass else "")
            self.console.report(f"saving regressor to {path}")
            self._model_files.save_as(path)
        if settings.vw_model:
            self.console.report(f"saving regressor to {settings.vw_model}")
            self._model_files.save_as(settings.vw_model, for_vw=True)

    def open_outlets(self) -> None:
        settings, driver = self.settings, self.driver
        if settings.audit:
            driver.audit = self._outlet("stdout")
            cast("Audit", self.model.reductions[0]).printer = driver.audit.printer
        driver.predictions = self._outlet(settings.predictions) if settings.predictions else None
        driver.raw_predictions = self._outlet(settings.raw_predictions) if settings.raw_predictions else None

    def _outlet(self, path: str) -> Outlet:
        """Open a path once, so that all that goes to one stream stays in order."""
        key = inherited_descriptor(path) or path
        if key not in self.outlets:
            self.outlets[key] = Outlet(path, self._on_reader_gone)
            if self.outlets[key].file.file.isatty():
                self.console.allows_bar = False
        return self.outlets[key]

    def _on_reader_gone(self, error: ReaderGoneError) -> None:
        if not self._model_files.are_wanted:
            raise error
        self.console.warn(f"{error}; going on for the sake of the model")

    def report(self, line: str) -> None:
        self.console.report(line)

    def read(self) -> None:
        number = self.passes_made
        self.start_pass()
        self.progress_table.shows_holdout = bool(self.screen.holds_out) and self.model.totals.passes > 0
        self.take_pass(number)
        if number == 0:
            self._review_input()

    def show_progress(self, of_pass: float | None) -> None:
        of_run = None if of_pass is None else (self.passes_made + of_pass) / self.settings.passes
        self.console.show_progress(of_run, self.model.totals.examples)

    def judge(self) -> float | None:
        is_best = self.end_pass()
        if self.settings.save_per_pass:
            self._model_files.save_as(f"{self.settings.final_regressor}.{self.model.totals.passes}")
        if is_best:
            self._keep_model(may_be_replaced=self.are_left())
        return self.stopping.latest_loss

    def _keep_model(self, may_be_replaced: bool = False) -> None:
        """Make the model as it is now the run's result, unless a later pass is better."""
        self._model_files.stage(may_be_replaced)
        self._findings_on_weights = list(diagnose_weights(self.model)) if self.has_learned else []

    def _review_input(self) -> None:
        """Judge the data as a whole, now that all of it has been seen once."""
        facts, settings = self.data_facts, self.settings
        self.driver.names = None
        if facts.skipped > facts.usable:
            self.bad_lines.give_up(facts.skipped, facts.skipped + facts.usable, facts.faults)
        if self.screen.holds_out and not facts.held_out:
            self.screen.holds_out = False
            if facts.usable:
                self.console.warn("no example was held out, so every pass is used, as with --holdout_off")
        is_deliberate = settings.data == os.devnull or (settings.no_stdin and not settings.data)
        if self.has_learned or is_deliberate:
            return
        cause = f"{self.data_name} has no {'labelled example to learn from' if facts.usable else 'examples'}"
        if self._model_files.are_wanted and not settings.initial_regressor:
            if settings.testonly or facts.held_out:
                cause = "-t learns nothing" if settings.testonly else "every labelled example is held out"
            elif facts.usable and not facts.labelled:
                cause += "; if its lines have labels, put a space before the bar"
            raise InputError(f"no model is written, since it would be empty: {cause}")
        if not facts.usable or not (settings.testonly or settings.initial_regressor):
            self.console.warn(cause)

    def _finish(self) -> None:
        if self.stopping.best_loss is None:
            self._keep_model()
        self._model_files.commit(outlet.file for outlet in self.outlets.values())
        self.console.hide_progress()
        self.console.report(*summary(self.model, self.data_facts, self.stopping.best_loss))
        self.bad_lines.total_up(self.data_facts.faults)
        notes, warnings = self.model.task.label_remarks()
        for note in notes:
            self.console.note(note)
        findings = diagnose(self.model, self.data_facts, self.has_learned)
        for warning in (*warnings, *findings, *self._findings_on_weights):
            self.console.warn(warning)

    def _rescue(self, error: BaseException) -> None:
        """Keep what was learned, and say so in the error."""
        if self.has_learned and not isinstance(error, DivergedError):
            with contextlib.suppress(VwliteError):
                if path := self._model_files.save_partial():
                    error.add_note(f"what was learned so far is in {path}")
