"""One command from start to end: passes, early stopping, and the files that it leaves."""

import contextlib
import os
from typing import TYPE_CHECKING, Self, cast

from vwlite.engine.collector import Collector
from vwlite.engine.console import Console
from vwlite.engine.diagnosis import diagnose, diagnose_weights
from vwlite.engine.feed import Feed
from vwlite.engine.model import Model, describe_lack_of_loss, is_same_file, open_model
from vwlite.engine.outlets import Outlet
from vwlite.engine.preflight import check_clashes, check_outputs
from vwlite.engine.report import TABLE_HEADING, Table, banner, summary
from vwlite.engine.saving import ModelFiles
from vwlite.engine.session import Session
from vwlite.errors import DivergedError, InputError, Interrupted, OptionError, ReaderGoneError, VwliteError
from vwlite.features.names import FeatureNames
from vwlite.formats.model_file import TABLE_RECIPE, ModelFile
from vwlite.formats.outputs import inherited_descriptor
from vwlite.formats.streams import DataStream
from vwlite.options.settings import Settings

if TYPE_CHECKING:
    from vwlite.reductions.audit import Audit


def run(given: Settings) -> Model:
    """Do all that a VW command line asks for."""
    console = Console(given)
    with Run(model_for(given, console), console) as job:
        job.complete()
        return job.model


def model_for(given: Settings, console: Console) -> Model:
    """Check a VW command line's files, and make its model."""
    check_clashes(given)
    if not given.initial_regressor:
        return Model.start(given, None, console.warn)
    with open_model(given) as saved:
        if TABLE_RECIPE in saved.attachments:
            raise OptionError(f"{saved.path} is a table model, which makes its own features; use `vwlite predict`")
        if saved.lacks_loss and "loss_function" not in given.given and (given.final_regressor or not given.testonly):
            raise OptionError(describe_lack_of_loss(saved))
        if not isinstance(saved, ModelFile) and is_same_file(given.final_regressor, saved.path):
            console.warn(f"-f turns {saved.path} into a model that VW cannot read; --vw_model keeps VW's format")
        return Model.start(given, saved, console.warn)


class Run(Session):
    """Owns the open files. If it ends by an error, no older file has changed."""

    def __init__(
        self,
        model: Model,
        console: Console,
        names: FeatureNames | None = None,
        collector: Collector | None = None,
        stream: DataStream | None = None,
    ) -> None:
        """A `stream` stands in for the data that the settings name."""
        super().__init__(model, console, collector, prints_rows=not console.is_quiet)
        settings = model.settings
        if names is None and (settings.invert_hash or settings.audit_regressor):
            names = FeatureNames(model.table.rows)
        self._table = Table(model.totals, settings.progress)
        self._model_files = ModelFiles(model, names)
        self.driver.names = names
        self._findings_on_weights: list[str] = []
        self._outlets: dict[object, Outlet] = {}
        needs_names = names is not None or settings.audit
        self._feed = Feed(settings, self.recipe, self.screen, self.bad_lines, console, needs_names, stream)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.console.hide_progress()
        self._model_files.discard()
        for outlet in self._outlets.values():
            outlet.discard()
        self._feed.close()

    def complete(self) -> None:
        check_outputs(self.settings)
        self._open_outlets()
        heading = TABLE_HEADING if self.model.optimizer.is_online else ()
        self.console.report(*banner(self.model, self._feed.banner()), *heading)
        try:
            self.model.optimizer.conduct(self)
            self._finish()
        except (VwliteError, Interrupted, MemoryError) as error:
            self._rescue(error)
            raise

    def print_row(self, label: str, prediction: str, features: int) -> None:
        self.console.report(self._table.row(label, prediction, features))

    def checkpoint(self) -> None:
        if self.settings.final_regressor and (self.driver.learned or self.settings.initial_regressor):
            path = self.settings.final_regressor + (".0" if self.settings.save_per_pass else "")
            self.console.report(f"saving regressor to {path}")
            self._model_files.save_as(path)

    def _open_outlets(self) -> None:
        settings, driver = self.settings, self.driver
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
                self.console.allows_bar = False
        return self._outlets[key]

    def _on_reader_gone(self, error: ReaderGoneError) -> None:
        if not self._model_files.are_wanted:
            raise error
        self.console.warn(f"{error}; going on for the sake of the model")

    def report(self, line: str) -> None:
        self.console.report(line)

    def read(self) -> None:
        number = self.passes_made
        self.start_pass()
        self._table.shows_holdout = bool(self.screen.holds_out) and self.model.totals.passes > 0
        with contextlib.closing(self._feed.batches(number)) as batches:
            for batch in batches:
                if self.settings.shuffle:
                    for outlet in self._outlets.values():
                        outlet.hold_rows(self.screen.line)
                self.take(batch, not self.settings.testonly, self._feed.fraction_done)
                for outlet in self._outlets.values():
                    outlet.flush()
                if self.console.allows_bar:
                    self._show_progress(number)
        for outlet in self._outlets.values():
            outlet.release_rows()
        if number == 0:
            self._review_input()

    def _show_progress(self, number: int) -> None:
        of_pass = self._feed.fraction_done
        of_run = None if of_pass is None else (number + of_pass) / self.settings.passes
        self.console.show_progress(of_run, self.model.totals.examples)

    def judge(self) -> float | None:
        is_best = self.end_pass()
        if self.settings.save_per_pass:
            self._model_files.save_as(f"{self.settings.final_regressor}.{self.model.totals.passes}")
        if is_best:
            self._keep_model()
        return self.stopping.latest_loss

    def _keep_model(self) -> None:
        """Make the model as it is now the run's result, unless a later pass is better."""
        self._model_files.stage()
        self._findings_on_weights = list(diagnose_weights(self.model)) if self.driver.learned else []

    def _review_input(self) -> None:
        """Judge the data as a whole, now that all of it has been seen once."""
        screen, settings = self.screen, self.settings
        self.driver.names = None
        if self.model.lacks_numbering and self.model.turn:
            raise InputError(
                f"the data has a class 0, but the VW model {settings.initial_regressor} does not say where its "
                "classes start; if it was trained with a class 0 too, pass --indexing 0"
            )
        if screen.skipped > screen.usable:
            self.bad_lines.give_up(screen.skipped, screen.skipped + screen.usable, screen.fault_counts())
        if screen.holds_out and not screen.held_out:
            screen.holds_out = False
            if screen.usable:
                self.console.warn("no example was held out, so every pass is used, as with --holdout_off")
        is_deliberate = settings.data == os.devnull or (settings.no_stdin and not settings.data)
        if self.driver.learned or is_deliberate:
            return
        cause = f"{self._feed.name} has no {'labelled example to learn from' if screen.usable else 'examples'}"
        if self._model_files.are_wanted and not settings.initial_regressor:
            if settings.testonly or screen.held_out:
                cause = "-t learns nothing" if settings.testonly else "every labelled example is held out"
            elif screen.usable and not screen.survey.total:
                cause += "; if its lines have labels, put a space before the bar"
            raise InputError(f"no model is written, since it would be empty: {cause}")
        if not screen.usable or not (settings.testonly or settings.initial_regressor):
            self.console.warn(cause)

    def _finish(self) -> None:
        if self.stopping.best_loss is None:
            self._keep_model()
        self._model_files.commit(outlet.file for outlet in self._outlets.values())
        self.console.hide_progress()
        self.console.report(*summary(self.model, self.screen.survey, self.stopping.best_loss))
        self.bad_lines.total_up(self.screen.fault_counts())
        notes, warnings = self.model.task.label_remarks()
        for note in notes:
            self.console.note(note)
        findings = diagnose(self.model, self.recipe, self.screen.survey, self.driver.learned)
        for warning in (*warnings, *findings, *self._findings_on_weights):
            self.console.warn(warning)

    def _rescue(self, error: BaseException) -> None:
        """Keep what was learned, and say so in the error."""
        if self.driver.learned and not isinstance(error, DivergedError):
            with contextlib.suppress(VwliteError):
                if path := self._model_files.save_partial():
                    error.add_note(f"what was learned so far is in {path}")
