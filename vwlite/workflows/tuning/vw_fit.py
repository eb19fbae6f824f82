"""Training a VW-style model on some stored rows and scoring others, just as two plain runs on two files would."""

import contextlib
import dataclasses

import numpy as np

from vwlite.engine.collected import Collected, drain
from vwlite.engine.collector import Collector
from vwlite.engine.console import SILENT
from vwlite.engine.model import Model
from vwlite.engine.session import Session
from vwlite.engine.store import Mask
from vwlite.errors import OptionError
from vwlite.formats.outputs import Write
from vwlite.formats.weights import check_finite
from vwlite.options.settings import Settings
from vwlite.workflows.evaluation.collected import Poles, outcomes_of
from vwlite.workflows.margins import comparable
from vwlite.workflows.tuning.subject import Pulse, Validation
from vwlite.workflows.tuning.vw_rows import ParsedRows

# Those options of a test run that a model does not keep.
PREDICTION_OPTIONS = ("threshold", "top_k", "min_labels")


class Fit:
    """One model, learned from the chosen rows. With a holdout, it is that of the best pass."""

    def __init__(self, given: Settings, data: ParsedRows, rows: Mask, pulse: Pulse) -> None:
        self._model = Model.open(given, SILENT.warn)
        self._data = data
        self._pulse = pulse
        self._threads = given.threads or 1
        self._saved = b""
        session = self._session(self._model)
        session.make_passes(lambda: self._read(session, rows, learns=True), self._save)

    def validate(self, rows: Mask, poles: Poles | None) -> Validation:
        settings = self._model.settings
        if self._saved or settings.bfgs or settings.plt:
            model = self._reopen(**{name: settings.given.get(name) for name in PREDICTION_OPTIONS})
        else:
            model = self._model
            model.optimizer.penalty.settle_now()
        collected = self._predict(model, rows)
        if not np.isfinite(collected.losses).all():
            check_finite(model.table)
        outcomes = outcomes_of(collected, model, poles)
        if settings.plt:
            # The tree gives the probabilities only of the labels above its threshold.
            complete = outcomes_of(self._predict(self._reopen(threshold=0), rows), model)
            outcomes = dataclasses.replace(complete, decisions=outcomes.decisions)
        weight = float(collected.weights.sum(dtype=float))
        return Validation(comparable(outcomes, model), float(collected.losses.sum(dtype=float)) / (weight or np.nan))

    def write(self, write: Write) -> None:
        if self._saved:
            write(self._saved)
        else:
            self._model.save(write)

    def _session(self, model: Model, collector: Collector | None = None) -> Session:
        return Session(model, SILENT, collector, f"a fold of {self._data.name}")

    def _read(self, session: Session, rows: Mask, learns: bool) -> None:
        shuffles = learns and session.settings.shuffle
        source = self._data.shuffled if shuffles else self._data.shaped
        taken, total = 0, np.count_nonzero(rows)
        with contextlib.closing(source(session, rows, self._threads)) as batches:
            for batch in batches:
                self._pulse()
                if not shuffles:
                    session.screen.screen(batch)
                taken += batch.count
                session.take(batch, learns, min(taken / total, 1))
        if session.screen.skipped:
            raise OptionError(f"some labels do not suit these options: {session.model.task.valid_labels()}")

    def _predict(self, model: Model, rows: Mask) -> Collected:
        collector = Collector(model)
        self._read(self._session(model, collector), rows, learns=False)
        return drain(collector)

    def _save(self) -> None:
        content, self._saved = bytearray(), b""
        self._model.save(content.extend)
        self._saved = bytes(content)

    def _reopen(self, **options: object) -> Model:
        if not self._saved:
            self._save()
        given = Settings(initial_regressor="a fold's model", testonly=True, threads=self._threads, **options)
        return Model.open(given, SILENT.warn, self._saved)
