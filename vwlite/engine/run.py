"""One command from start to end: passes, early stopping, and the files that it leaves."""

import contextlib
import os
from typing import TYPE_CHECKING, Self, cast

from vwlite.core.batch import Batch
from vwlite.core.threads import thread_count
from vwlite.engine.bad_lines import BadLines
from vwlite.engine.console import Console
from vwlite.engine.diagnosis import diagnose, diagnose_weights
from vwlite.engine.driver import Driver
from vwlite.engine.feed import Feed
from vwlite.engine.model import Model
from vwlite.engine.outlets import Outlet
from vwlite.engine.preflight import check_clashes, check_outputs
from vwlite.engine.recipe import Recipe
from vwlite.engine.report import TABLE_HEADING, Table, banner, summary
from vwlite.engine.saving import ModelFiles
from vwlite.engine.screen import Screen
from vwlite.engine.stopping import EarlyStopping
from vwlite.errors import DivergedError, InputError, Interrupted, ReaderGoneError, VwliteError
from vwlite.features.names import FeatureNames
from vwlite.formats.faults import explain_fault
from vwlite.formats.outputs import inherited_descriptor
from vwlite.formats.weights import check_finite
from vwlite.options.settings import Settings

if TYPE_CHECKING:
    from vwlite.reductions.audit import Audit


def run(given: Settings) -> Model:
    """Do all that a VW command line asks for."""
    console = Console(given)
    check_clashes(given)
    with Run(Model.open(given, console.warn), console) as job:
        job.complete()
        return job.model


class Run:
    """Owns the open files. If it ends by an error, no older file has changed."""

    def __init__(self, model: Model, console: Console, names: FeatureNames | None = None) -> None:
        self.model = model
        self._settings = settings = model.settings
        self._console = console
        if names is None and (settings.invert_hash or settings.audit_regressor):
            names = FeatureNames(model.table.rows)
        self._bad_lines = BadLines(settings, model.task, console)
        self._screen = Screen(settings, model.task, self._bad_lines)
        self._recipe = Recipe(settings, model.blueprint, model.dictionaries)
        self._table = Table(model.totals, settings.progress)
        self._stopping = EarlyStopping(settings.early_terminate)
        self._model_files = ModelFiles(model, names)
        self._driver = Driver(model, self, prints_rows=not console.is_quiet)
        self._driver.names = names
        self._passes_made = self._features_seen = 0
        self._findings_on_weights: list[str] = []
        self._outlets: dict[object, Outlet] = {}
        needs_names = names is not None or settings.audit
        self._feed = Feed(settings, self._recipe, self._screen, self._bad_lines, console, needs_names)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._console.hide_progress()
        self._model_files.discard()
        for outlet in self._outlets.values():
            outlet.discard()
        self._feed.close()

    def complete(self) -> None:
        check_outputs(self._settings)
        self._open_outlets()
        heading = TABLE_HEADING if self.model.optimizer.is_online else ()
        self._console.report(*banner(self.model, self._feed.banner()), *heading)
        try:
            self.model.optimizer.conduct(self)
            self._finish()
        except (VwliteError, Interrupted, MemoryError) as error:
            self._rescue(error)
            raise

    def print_row(self, label: str, prediction: str, features: int) -> None:
        self._console.report(self._table.row(label, prediction, features))

    def checkpoint(self) -> None:
        if self._settings.final_regressor and (self._driver.learned or self._settings.initial_regressor):
            path = self._settings.final_regressor + (".0" if self._settings.save_per_pass else "")
            self._console.report(f"saving regressor to {path}")
            self._model_files.save_as(path)

    def warn_of_huge_example(self, line: int, features: float) -> None:
        self._console.warn(
            f"{self._bad_lines.place(line)}: the interactions give this line {features:,.0f} features, which "
            "will take long; see --feature_limit"
        )

    def refuse_example(self, line: int, fault: int) -> None:
        raise InputError(f"{self._bad_lines.place(line)}: {explain_fault(fault, b'', '')}")

    def _open_outlets(self) -> None:
        settings, driver = self._settings, self._driver
        if settings.audit:
            driver.audit = self._outlet("stdout")
            cast("Audit", self.model.reductions[0]).printer = driver.audit.printer
        driver.predictions = self._outlet(settings.predictions) if settings.predictions else None
        driver.raw_predictions = self._outlet(settings.raw_predictions) if settings.raw_predictions else None

    def _outlet(self, path: str) -> Outlet:
        """Open a path once, so that all that goes to one stream stays in order."""
        key = inherited_descriptor(path) or path
        if key not in self._outlets:
            self._outlets[key] = Outlet(path, self._on_reader_gone)
            if self._outlets[key].file.file.isatty():
                self._console.allows_bar = False
        return self._outlets[key]

    def _on_reader_gone(self, error: ReaderGoneError) -> None:
        if not self._model_files.are_wanted:
            raise error
        self._console.warn(f"{error}; going on for the sake of the model")

    def are_left(self) -> bool:
        return self._passes_made < self._settings.passes and not self._stopping.should_stop

    def report(self, line: str) -> None:
        self._console.report(line)

    def read(self) -> None:
        number = self._passes_made
        self.model.parts.clock.records += number > 0
        self._table.shows_holdout = bool(self._screen.holds_out) and self.model.totals.passes > 0
        with contextlib.closing(self._feed.batches(number)) as batches:
            for batch in batches:
                if self.model.table.is_sparse and number == 0:
                    self._foresee_work(batch)
                if self._settings.shuffle:
                    for outlet in self._outlets.values():
                        outlet.hold_rows(self._screen.line)
                self._driver.consume(batch)
                for outlet in self._outlets.values():
                    outlet.flush()
                if self._console.allows_bar:
                    self._show_progress(number)
        for outlet in self._outlets.values():
            outlet.release_rows()
        if number == 0:
            self._review_input()

    def _foresee_work(self, batch: Batch) -> None:
        """Tell the table how much work the run will be, as far as can be told by this batch."""
        table = self.model.table
        self._features_seen += batch.features.count
        features = max(self._features_seen, self.model.totals.features) / (self._feed.fraction_done or 1)
        table.expect(features * self._settings.passes * table.cells / table.rows, thread_count(self._settings))

    def _show_progress(self, number: int) -> None:
        of_pass = self._feed.fraction_done
        of_run = None if of_pass is None else (number + of_pass) / self._settings.passes
        self._console.show_progress(of_run, self.model.totals.examples)

    def judge(self) -> float | None:
        totals = self.model.totals
        self._passes_made += 1
        totals.passes += 1
        self.model.optimizer.end_pass()
        if self.model.parts.bounds.has_met_nan or self.model.optimizer.penalty.has_flipped:
            check_finite(self.model.table)
        if self._settings.save_per_pass:
            self._model_files.save_as(f"{self._settings.final_regressor}.{totals.passes}")
        if self._screen.holds_out and self._stopping.is_best(totals.held_out_loss, totals.held_out_weight):
            self._keep_model()
        return self._stopping.latest_loss

    def _keep_model(self) -> None:
        """Make the model as it is now the run's result, unless a later pass is better."""
        self._model_files.stage()
        self._findings_on_weights = list(diagnose_weights(self.model)) if self._driver.learned else []

    def _review_input(self) -> None:
        """Judge the data as a whole, now that all of it has been seen once."""
        screen, settings = self._screen, self._settings
        self._driver.names = None
        if screen.skipped > screen.usable:
            self._bad_lines.give_up(screen.skipped, screen.skipped + screen.usable, screen.fault_counts())
        if screen.holds_out and not screen.held_out:
            screen.holds_out = False
            if screen.usable:
                self._console.warn("no example was held out, so every pass is used, as with --holdout_off")
        is_deliberate = settings.data == os.devnull or (settings.no_stdin and not settings.data)
        if self._driver.learned or is_deliberate:
            return
        cause = f"{self._feed.name} has no {'labelled example to learn from' if screen.usable else 'examples'}"
        if self._model_files.are_wanted and not settings.initial_regressor:
            if settings.testonly or screen.held_out:
                cause = "-t learns nothing" if settings.testonly else "every labelled example is held out"
            elif screen.usable and not screen.survey.total:
                cause += "; if its lines have labels, put a space before the bar"
            raise InputError(f"no model is written, since it would be empty: {cause}")
        if not screen.usable or not (settings.testonly or settings.initial_regressor):
            self._console.warn(cause)

    def _finish(self) -> None:
        if self._stopping.best_loss is None:
            self._keep_model()
        files = [*self._model_files.staged, *(outlet.file for outlet in self._outlets.values())]
        for file in files:
            file.finish()
        for file in files:
            file.commit()
        self._console.hide_progress()
        self._console.report(*summary(self.model, self._screen.survey, self._stopping.best_loss))
        self._bad_lines.total_up(self._screen.fault_counts())
        notes, warnings = self.model.task.label_remarks()
        for note in notes:
            self._console.note(note)
        findings = diagnose(self.model, self._recipe, self._screen.survey, self._driver.learned)
        for warning in (*warnings, *findings, *self._findings_on_weights):
            self._console.warn(warning)

    def _rescue(self, error: BaseException) -> None:
        """Keep what was learned, and say so in the error."""
        if self._driver.learned and not isinstance(error, DivergedError):
            with contextlib.suppress(VwliteError):
                if path := self._model_files.save_partial():
                    error.add_note(f"what was learned so far is in {path}")
