"""A model that learns from and scores the rows of matrices."""

import threading
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt

from vwlite.api.copies import Snapshot, bystander, make_model
from vwlite.api.warning import WarningConsole
from vwlite.api.weights import weights_of
from vwlite.core.buffer import Buffer
from vwlite.core.pipeline import Job, Pipeline, Preparer
from vwlite.core.threads import thread_count
from vwlite.engine.collected import drain
from vwlite.engine.collector import Collector
from vwlite.engine.diagnosis import diagnose_weights
from vwlite.engine.session import Session
from vwlite.errors import InputError
from vwlite.formats.weights import check_finite
from vwlite.learners.census import has_any_weight
from vwlite.options.settings import Settings
from vwlite.sklearn.rows import MatrixRows, RowLabels, constant_row

Matrix = Any  # a 2-D array, or a sparse matrix in CSR form
Floats = npt.NDArray[np.floating[Any]]

FEATURES_AT_ONCE = 1 << 16
SCORES_AT_ONCE = 1 << 20


class Targets(NamedTuple):
    labels: Floats  # the number, the sign or the class of each row
    weights: Floats
    classes: Matrix = None  # with several classes, a sparse matrix that marks those of each row


class RowNumbers:
    """A pipeline's source: the numbers of some rows, a batch's worth at a time."""

    may_wait = False

    def __init__(self, numbers: npt.NDArray[np.int64], rows_at_once: int) -> None:
        self._numbers, self._rows_at_once, self._given = numbers, rows_at_once, 0

    def fill(self, chunk: Buffer) -> bool:
        numbers = self._numbers[self._given : self._given + self._rows_at_once]
        self._given += len(numbers)
        chunk.size = 0
        chunk.extend(numbers.tobytes())
        return len(numbers) > 0

    def fraction_done(self) -> float:
        return self._given / len(self._numbers)


class MatrixLearner:
    """It can be pickled, and threads may share it."""

    def __init__(self, settings: Settings) -> None:
        self.model = make_model(settings.replace(quiet=True))
        self._lock = threading.Lock()

    def fit(self, matrix: Matrix, targets: Targets) -> tuple[int, float | None]:
        """Make the passes that the options ask for. Give their number, and the best held-out loss."""
        session, rows, settings = self._session(), self._rows_of(matrix), self.model.settings
        random = np.random.default_rng(settings.random_seed)
        held_out = self._held_out(targets, random) if session.screen.holds_out else np.zeros(matrix.shape[0], np.bool_)
        labels = RowLabels(targets.labels, targets.weights, held_out, targets.classes)
        used = np.flatnonzero(targets.weights)
        if held_out[used].all():
            raise InputError("every row is held out, so nothing would be learned")
        shuffles = settings.shuffle and self.model.optimizer.is_online
        best: list[Snapshot] = []

        def read() -> None:
            for job in self._jobs(session, matrix, rows, labels, random.permutation(used) if shuffles else used):
                session.take(job.batch, True, job.fraction_done)

        def keep() -> None:
            best[:] = [Snapshot(self.model)]

        session.make_passes(read, keep)
        check_finite(self.model.table)
        optimizer = self.model.optimizer
        # The finding that a table is crowded does not apply, since no columns share.
        if optimizer.penalty.has_flipped or (settings.l1 and not has_any_weight(optimizer)):
            session.console.warn(next(diagnose_weights(self.model)))
        if best:
            self.model = best[0].restore()
        return session.passes_made, session.stopping.best_loss

    def learn(self, matrix: Matrix, targets: Targets) -> None:
        """Learn from each row once, in order."""
        with self._lock:
            session, rows = self._session(), self._rows_of(matrix)
            labels = RowLabels(targets.labels, targets.weights, np.zeros(matrix.shape[0], np.bool_), targets.classes)
            for job in self._jobs(session, matrix, rows, labels, np.flatnonzero(targets.weights)):
                session.take(job.batch, True)
            session.check_weights()

    def answers(self, matrix: Matrix, field: str) -> npt.NDArray[np.float64]:
        """Predict each row, and give a field of `Collected`."""
        with self._lock:
            view = bystander(self.model)
            collector = Collector(view)
            session = Session(view, WarningConsole(view.settings), collector)
            numbers = np.arange(matrix.shape[0], dtype=np.int64)
            result = np.empty((len(numbers), *getattr(drain(collector), field).shape[1:]))
            random_state, done = view.parts.random.state, 0
            try:
                for job in self._jobs(session, matrix, self._rows_of(matrix), None, numbers):
                    session.take(job.batch, False, job.fraction_done)
                    result[done : done + job.batch.count] = getattr(drain(collector), field)
                    done += job.batch.count
            finally:
                view.parts.random.state = random_state
        return result

    def coefficients(self, columns: int) -> npt.NDArray[np.float32]:
        """Give a row for each sub-problem, and a column for each of the matrix."""
        table_rows = self.model.table.rows
        numbers = np.arange(columns)
        with self._lock:
            return weights_of(self.model, (numbers + (numbers >= constant_row(table_rows))) % table_rows).T

    def intercepts(self) -> npt.NDArray[np.float32]:
        with self._lock:
            weights = weights_of(self.model, np.array([constant_row(self.model.table.rows)])).ravel()
        return np.zeros_like(weights) if self.model.settings.noconstant else weights

    def __getstate__(self) -> Snapshot:
        with self._lock:
            return Snapshot(self.model)

    def __setstate__(self, snapshot: Snapshot) -> None:
        self.model = snapshot.restore()
        self._lock = threading.Lock()

    def _session(self) -> Session:
        return Session(self.model, WarningConsole(self.model.settings), name="X")

    def _rows_of(self, matrix: Matrix) -> MatrixRows:
        settings = self.model.settings
        return MatrixRows(matrix, self.model.table.rows, is_crossed=bool(settings.quadratic or settings.cubic))

    def _held_out(self, targets: Targets, random: np.random.Generator) -> npt.NDArray[np.bool_]:
        settings = self.model.settings
        positions = np.arange(1, len(targets.labels) + 1)
        if settings.holdout_after:
            return positions > settings.holdout_after
        is_held_out: npt.NDArray[np.bool_] = positions % settings.holdout_period == 0
        return random.permutation(is_held_out) if settings.shuffle else is_held_out

    def _jobs(
        self, session: Session, matrix: Matrix, rows: MatrixRows, labels: RowLabels | None, numbers: Any
    ) -> Iterator[Job]:
        """Yield the rows with these numbers in batches, which other cores prepare."""

        def make_preparer() -> Preparer:
            shape = session.recipe.shaper()

            def prepare(job: Job) -> None:
                rows.read(job.chunk, labels, job.batch)
                shape(job.batch)

            return prepare

        # A sparse matrix's size is its number of stored values.
        features = matrix.size // matrix.shape[0] + 1
        rows_at_once = max(min(FEATURES_AT_ONCE // features, SCORES_AT_ONCE // self.model.table.problems), 1)
        threads = min(thread_count(session.settings), len(numbers) // rows_at_once + 1)
        with Pipeline(RowNumbers(numbers, rows_at_once), [make_preparer() for _ in range(threads)]) as jobs:
            yield from jobs
