"""One `vwlite tune`, from the data to the files that it leaves."""

import contextlib
import gc
import math
import time
from collections.abc import Sequence
from typing import NamedTuple

from vwlite.core.threads import thread_count
from vwlite.engine.console import Console
from vwlite.engine.folds import Folds, is_grouped, ordered_folds, stratified_folds
from vwlite.errors import InputError, OptionError
from vwlite.formats.outputs import OutputFile
from vwlite.metrics import Metric, default_metric, metric_named
from vwlite.metrics.summary import format_score
from vwlite.options.settings import Settings
from vwlite.workflows.checksums import Checksum, checksum_of_file, path_beside
from vwlite.workflows.tuning.search import Search
from vwlite.workflows.tuning.subject import LOSS, Candidate, Subject, spell
from vwlite.workflows.tuning.trials import OutOfTimeError, Trial, Trials

DEFAULT_BUDGET = 60.0
# With other values of these, a model's loss measures something else.
LOSS_OPTIONS = {"loss_function", "quantile_tau", "expectile_q", "binary", "boosting", "logistic_min", "logistic_max"}
FAILURES_SHOWN = 5


class Plan(NamedTuple):
    grid: Sequence[Candidate] | None = None  # None asks for a search
    metric: str | None = None
    folds: int = 5
    ordered: bool = False
    budget: float | None = None  # in seconds
    oof: str | None = None


class Tuning:
    """`trials` holds the results so far, unless the data has proved unfit."""

    def __init__(self, subject: Subject, settings: Settings, plan: Plan, console: Console) -> None:
        if plan.budget == 0:
            if plan.grid and len(plan.grid) > 1:
                raise OptionError("--budget 0 leaves no time for a grid; leave one of them out")
            plan = plan._replace(grid=plan.grid or [{}])
        self.trials: Trials | None = None
        self.ending = "interrupted"
        self._subject, self._settings, self._plan, self._console = subject, settings, plan, console
        self._started = time.monotonic()
        self._budget = plan.budget or (math.inf if plan.grid else DEFAULT_BUDGET)
        self._finished = 0

    def complete(self) -> None:
        subject, plan = self._subject, self._plan
        if math.isnan(self._budget):
            raise OptionError("--budget needs a number of seconds")
        metric = None if plan.metric in {None, LOSS} else metric_named(plan.metric or "")
        subject.load(self._sound_candidates(), metric)
        metric = self._settle_metric(metric)
        self.trials = trials = Trials(subject, self._make_folds(metric), metric, thread_count(self._settings))
        trials.deadline, trials.keeps_outcomes = self._started + self._budget, bool(plan.oof)
        trials.on_tick, trials.on_done = self._show_progress, self._announce
        # Each fit ends with a collection, which need not go through the modules again.
        gc.freeze()
        try:
            self._try_candidates(trials, metric)
            self.ending = "finished"
        except OutOfTimeError:
            self.ending = "out of time"
            self._console.note(f"the --budget of {self._budget:g} seconds is spent; a larger one would try more")
        except InputError:
            self.trials = None
            raise
        finally:
            gc.unfreeze()
            self._console.hide_progress()
        self._save(trials, self._winner(trials))

    def _sound_candidates(self) -> list[Candidate] | None:
        """Give those of the grid whose options agree. If none do, say why before reading any data."""
        sound, errors = [], []
        for candidate in self._plan.grid or [{}]:
            try:
                self._subject.check(candidate)
                sound.append(candidate)
            except OptionError as error:
                errors.append(error)
        if not sound:
            raise errors[0]
        return sound if self._plan.grid else None

    def _settle_metric(self, metric: Metric | None) -> Metric | None:
        subject, grid = self._subject, self._plan.grid or []
        if subject.has_costs and self._plan.oof:
            raise OptionError("--oof needs one truth for each row, which labels with costs do not give")
        if self._plan.metric is None and not subject.has_costs:
            return default_metric(subject.task)
        if metric:
            metric.check_fits(subject.task)
        elif subject.kind != "vw":
            raise OptionError(f"--metric {LOSS} is for VW's formats; for a table, try log_loss or rmse")
        elif subject.task in {"binary", "regression"}:
            for name in sorted(LOSS_OPTIONS):
                if len({candidate.get(name) for candidate in grid}) > 1:
                    raise OptionError(f"--metric {LOSS} cannot compare values of --{name}, which changes its scale")
        return metric

    def _make_folds(self, metric: Metric | None) -> Folds:
        subject, plan = self._subject, self._plan
        if subject.rows < plan.folds + plan.ordered:
            raise InputError(f"{subject.name} has {subject.rows:,} labelled rows, too few for --folds {plan.folds}")
        if plan.ordered:
            return ordered_folds(subject.rows, plan.folds)
        strata = subject.strata(plan.folds)
        if subject.task == "binary" and metric and metric.needs == "scores":
            rarer = int(min((strata == strata[0]).sum(), (strata != strata[0]).sum()))
            if rarer < plan.folds:
                raise InputError(
                    f"{metric.name} needs both classes in each of the {plan.folds} folds, but {subject.name} has only "
                    f"{rarer} of the rarer class; use {'fewer --folds or ' * (rarer > 1)}another --metric"
                )
        shuffles = self._settings.shuffle or any("shuffle" in candidate for candidate in plan.grid or [])
        if subject.kind == "vw" and plan.grid and not (shuffles or self._settings.bfgs) and is_grouped(strata):
            self._console.warn(f"{subject.name} is sorted by label, which ruins online learning; give --shuffle")
        return stratified_folds(strata, plan.folds, self._settings.random_seed)

    def _try_candidates(self, trials: Trials, metric: Metric | None) -> None:
        if self._plan.grid:
            trials.run(list(map(trials.add, self._plan.grid)), range(trials.folds.total))
        else:
            Search(trials, self._subject.space(metric, self._plan.ordered), self._settings.random_seed).run()

    def _show_progress(self) -> None:
        if self.trials:
            fits = len(self._plan.grid or ()) * self._plan.folds
            of_time = (time.monotonic() - self._started) / self._budget
            self._console.show_progress(max(of_time, self.trials.fits_done / (fits or math.inf)), 0)

    def _announce(self, trial: Trial) -> None:
        assert self.trials is not None
        self._finished += 1
        place = f"{self._finished}/{len(self._plan.grid)}" if self._plan.grid else self._finished
        score = f"{self.trials.metric_name} {format_score(trial.mean)}"
        self._console.report(f"candidate {place}: {score}  {spell(trial.candidate)}")

    def _winner(self, trials: Trials) -> Trial:
        failures = trials.failures()
        if trials.winner is None:
            assert failures[0].error is not None
            raise failures[0].error
        # That some of a search's own guesses fail is no news.
        if self._plan.grid:
            for trial in failures[:FAILURES_SHOWN]:
                self._console.warn(f"{spell(trial.candidate)} is left out: {trial.error}")
            if len(failures) > FAILURES_SHOWN:
                self._console.warn(f"in all, {len(failures):,} candidates are left out; --json lists them")
        return trials.winner

    def _save(self, trials: Trials, winner: Trial) -> None:
        """The scores name the model by its checksum, so it is written first. Neither replaces a file alone."""
        with contextlib.ExitStack() as files:
            model, checksum = None, Checksum()
            if path := self._settings.final_regressor:
                self._console.report(f"refitting on all {self._subject.rows:,} rows")
                model = files.enter_context(OutputFile(path))
                self._subject.refit(winner.candidate, checksum.passing_to(model.write))
                model.finish()
            if self._plan.oof:
                from vwlite.workflows.out_of_fold import About, write_out_of_fold

                parts = [winner.outcomes[fold] for fold in range(trials.folds.total)]
                about = About(
                    kind=self._subject.kind,
                    task=self._subject.task,
                    labels=list(parts[-1].labels),
                    ordered=trials.folds.is_ordered,
                    metric=trials.metric_name,
                    has_scores=parts[-1].scores is not None,
                    data=checksum_of_file(self._settings.data),
                    model=path_beside(self._plan.oof, path),
                    model_checksum=checksum.text(),
                )
                write_out_of_fold(self._plan.oof, about, trials.folds, parts)
            if model:
                model.commit()
