"""A model at work on batches, with no files and no report."""

from collections.abc import Callable
from functools import cached_property

from vwlite.core.batch import Batch
from vwlite.core.pipeline import Job, Preparer
from vwlite.core.threads import thread_count
from vwlite.engine.bad_lines import BadLines
from vwlite.engine.collector import Collector
from vwlite.engine.console import Console
from vwlite.engine.driver import Driver
from vwlite.engine.model import Model
from vwlite.engine.recipe import Recipe
from vwlite.engine.screen import Screen
from vwlite.engine.stopping import EarlyStopping
from vwlite.errors import InputError, OptionError
from vwlite.formats.faults import explain_fault
from vwlite.formats.weights import check_finite


class Session:
    """Numbers and screens the lines of one input, and puts them through a model.

    Several sessions may take turns with one model, and several models may share batches that have
    been screened, since `take` does not change them. Only one thread may use a model at a time.
    """

    def __init__(
        self,
        model: Model,
        console: Console,
        collector: Collector | None = None,
        name: str = "input",
        prints_rows: bool = False,
    ) -> None:
        self.model = model
        self.console = console
        self.settings = settings = model.settings
        self.bad_lines = BadLines(settings, model.task, console)
        self.bad_lines.start_source(name, 0)
        self.screen = Screen(settings, model.task, self.bad_lines)
        self.screen.start_pass(is_first=True)
        self.stopping = EarlyStopping(settings.early_terminate)
        self.driver = Driver(model, self, prints_rows)
        self.driver.collector = collector
        self.passes_made = self._features_seen = 0

    @cached_property
    def recipe(self) -> Recipe:
        return Recipe(self.settings, self.model.blueprint, self.model.dictionaries)

    def take(self, batch: Batch, learns: bool, fraction_done: float | None = None) -> None:
        """Predict a batch that has been screened and, if asked to, learn from the labelled rows not held out.

        `fraction_done` is the share of the first pass that this batch completes, if that is known.
        """
        if learns and self.settings.testonly:
            raise OptionError("a model that was opened with -t cannot learn")
        if self.model.table.is_sparse:
            self._foresee_work(batch, fraction_done)
        self.driver.trains = learns
        self.driver.consume(batch)

    def parse(self, text: bytes) -> Batch:
        """Prepare whole lines as a batch, which the next call reuses."""
        job, prepare = self._parsing
        job.chunk.size = 0
        job.chunk.extend(text if text.endswith((b"\n", b"\r")) or not text else text + b"\n")
        prepare(job)
        return job.batch

    def make_passes(self, read: Callable[[], object], keep: Callable[[], object] = lambda: None) -> None:
        """Have `read` take all the data, once for each pass that --passes, early stopping and --bfgs ask for.

        `keep` is called whenever the model has the best held-out loss so far. It is then the one to use.
        """
        self.model.optimizer.conduct(_Passes(self, read, keep))

    def are_left(self) -> bool:
        return self.passes_made < self.settings.passes and not self.stopping.should_stop

    def start_pass(self) -> None:
        self.screen.start_pass(is_first=self.passes_made == 0)
        self.model.parts.clock.records += self.passes_made > 0

    def end_pass(self) -> bool:
        """Say whether rows were held out, and this pass did best on them."""
        model, totals = self.model, self.model.totals
        self.passes_made += 1
        totals.passes += 1
        model.optimizer.end_pass()
        self.check_weights()
        return bool(totals.held_out_weight) and self.stopping.is_best(totals.held_out_loss, totals.held_out_weight)

    def check_weights(self) -> None:
        """Raise DivergedError if learning is known to have gone wrong."""
        if self.model.parts.bounds.has_met_nan or self.model.optimizer.penalty.has_flipped:
            check_finite(self.model.table)

    def print_row(self, label: str, prediction: str, features: int) -> None:
        """Be given the next row of the progress table, if `prints_rows`."""

    def checkpoint(self) -> None:
        """Be told of a `save|` line."""

    def warn_of_huge_example(self, line: int, features: float) -> None:
        self.console.warn(
            f"{self.bad_lines.place(line)}: the interactions give this line {features:,.0f} features, which "
            "will take long; see --feature_limit"
        )

    def refuse_example(self, line: int, fault: int) -> None:
        raise InputError(f"{self.bad_lines.place(line)}: {explain_fault(fault, b'', '')}")

    @cached_property
    def _parsing(self) -> tuple[Job, Preparer]:
        return Job(), self.recipe.for_text(keeps_names=False, writes_records=False, shapes=True)

    def _foresee_work(self, batch: Batch, fraction_done: float | None) -> None:
        """Tell the table how much work there will be, as far as can be told by this batch."""
        table = self.model.table
        self._features_seen += batch.features.count
        features: float = max(self._features_seen, self.model.totals.features)
        if self.passes_made == 0:
            features *= self.settings.passes / (fraction_done or 1)
        cells_per_row = table.cells / table.rows
        by_next_batch = 0 if batch.grows_later() else self._features_seen * cells_per_row
        table.expect(features * cells_per_row, thread_count(self.settings), by_next_batch)


class _Passes:
    """A session and its data, as an optimizer asks for them."""

    def __init__(self, session: Session, read: Callable[[], object], keep: Callable[[], object]) -> None:
        self._session, self._read, self._keep = session, read, keep

    def are_left(self) -> bool:
        return self._session.are_left()

    def read(self) -> None:
        self._session.start_pass()
        self._read()

    def judge(self) -> float | None:
        if self._session.end_pass():
            self._keep()
        return self._session.stopping.latest_loss

    def report(self, line: str) -> None:
        pass
