"""A run whose passes are made by workers. The holdout, the report and the files are those of any run."""

import contextlib
import functools
import itertools
import os
from collections import Counter
from collections.abc import Sequence

from distributed import Client

from vwlite.cluster.connection import reporting_failures
from vwlite.cluster.fairness import are_unfair
from vwlite.cluster.pooling import Averaging, pooling_for
from vwlite.cluster.shards import Shard
from vwlite.cluster.tasks import PassGraph
from vwlite.cluster.worker import Assignment, Briefing, Report, forget_run, placed, travelling_state
from vwlite.engine.bad_lines import PLACES_SHOWN
from vwlite.engine.base_run import BaseRun
from vwlite.engine.console import Console
from vwlite.engine.merging import adopt_numbering, merged_state, slots_of
from vwlite.engine.model import Model
from vwlite.engine.review import DataFacts
from vwlite.errors import InputError, VwliteError
from vwlite.formats.locations import shown
from vwlite.options.settings import Settings

# The client has dealt with these: the weights that workers get already reflect them, or they name its files.
CLIENT_OPTIONS = (
    *("constant", "initial_weight", "random_weights", "normal_weights", "truncated_normal_weights"),
    *("initial_regressor", "final_regressor", "vw_model", "readable_model", "save_per_pass"),
)


class ClusterRun(BaseRun):
    def __init__(self, model: Model, console: Console, client: Client, shards: Sequence[Shard], threads: int) -> None:
        """Each shard's task may use so many `threads`."""
        super().__init__(model, console)
        self.data_name = shown(str(model.settings.data))
        self._client = client
        self._shards = shards
        self._name = f"vwlite-{os.urandom(8).hex()}"
        self._pooling = pooling_for(self.settings)
        self._shard_settings = _for_workers(self.settings, threads)
        if self._pooling and "has_learned" in model.task.state():
            # Whenever a shard then meets a class 0, it gives that the same weights as all others do.
            model.restore({model.task.name: {"has_learned": True}})
        self._first_state = travelling_state(model)
        self._states = [self._first_state] * len(shards)
        self._workers: list[str | None] = []  # where each shard's cache is
        self._slots: bytes | None = None
        self._warnings: Counter[str] = Counter()
        self._has_learned = False

    def __exit__(self, *error: object) -> None:
        super().__exit__(*error)
        # The cluster may be what failed.
        with contextlib.suppress(VwliteError), reporting_failures():
            self._client.run(forget_run, self._name, on_error="ignore")

    @property
    def has_learned(self) -> bool:
        return self._has_learned

    def data_banner(self) -> list[str]:
        return [f"Reading datafile = {self.data_name}", f"num shards = {len(self._shards)}"]

    def take_pass(self, number: int) -> None:
        model = self.model
        start = slots_of(model) if self._slots is None else self._slots
        graph = self._submit(number, start)
        reports, lines_before = [], 0
        for shard, report in zip(self._shards, graph.reports(), strict=True):
            lines_before *= not shard.starts_file
            self._relay(report, shard.name, lines_before)
            lines_before += report.lines
            reports.append(report)
            self.show_progress(len(reports) / len(self._shards))
        self._review_shards(reports)
        self._workers = [report.worker for report in reports]
        self._states = [report.state for report in reports]
        adopt_numbering(model, self._states, "the shards")
        if self._pooling:
            self._slots = self._pooling.apply(graph.total(), model, start)
            model.restore(merged_state(self._states, self._first_state))
        if not isinstance(self._pooling, Averaging):
            # Scores must be clipped alike everywhere, or the sums would not be those of one objective.
            self._first_state = travelling_state(model)
            self._states = [self._first_state] * len(reports)
        self._count(reports)

    def _submit(self, number: int, start: bytes) -> PassGraph:
        outlets = {
            name: [*self.outlets.values()].index(outlet)
            for name in ("predictions", "raw_predictions")
            if (outlet := getattr(self.driver, name))
        }
        briefing = Briefing(self._name, number, self._shard_settings, dict(self.model.dictionaries), start, outlets)
        assignments = [Assignment(*each) for each in zip(self._shards, self._states, strict=True)]
        return PassGraph(self._client, briefing, assignments, self._workers or self._dealt_workers(), self._pooling)

    def _dealt_workers(self) -> list[str | None]:
        """Left to itself, Dask would start a few shards all where the weights happen to be."""
        with reporting_failures():
            threads: dict[str, int] = self._client.nthreads()
        turns = sorted((turn, address) for address, count in threads.items() for turn in range(count))
        addresses: list[str | None] = [address for _, address in turns]
        return [*itertools.islice(itertools.cycle(addresses or [None]), len(self._shards))]

    def _relay(self, report: Report, name: str, lines_before: int) -> None:
        """Say and write what a shard has to, as if it had been read here."""
        faults = {warning: fault for fault, warnings in report.bad_lines.items() for warning in warnings}
        for warning in report.warnings:
            message = placed(warning, name, lines_before)
            self._warnings[warning] += 1
            if warning not in faults and self._warnings[warning] == 1:
                self.console.warn(message)
            elif warning in faults and len(self.bad_lines.shown.get(faults[warning], ())) < PLACES_SHOWN:
                self.bad_lines.show(faults[warning], message)
        if report.error:
            raise VwliteError(placed(report.error, name, lines_before))
        for number, outlet in enumerate(self.outlets.values()):
            outlet.printer.extend(report.outputs.pop(number))
            outlet.flush()

    def _count(self, reports: Sequence[Report]) -> None:
        totals = self.model.totals
        for report in reports:
            self._has_learned |= report.has_learned
            self.model.task.add_tallies(report.tallies)
            for name, value in report.totals.items():
                setattr(totals, name, getattr(totals, name) + value)
        if facts := [report.facts for report in reports if report.facts]:
            self.data_facts = functools.reduce(DataFacts.joined, facts)
        if self.model.optimizer.is_online:
            self.progress_table.shows_holdout = totals.held_out_weight > 0
            self.print_row("n.a.", "n.a.", totals.features // max(totals.examples, 1))

    def _review_shards(self, reports: Sequence[Report]) -> None:
        counts = [report.facts.label_counts for report in reports if report.facts]
        if isinstance(self._pooling, Averaging) and are_unfair(counts, self.model.task.label_type == "SIMPLE"):
            raise InputError(
                f"the shards of {self.data_name} have very different labels, as those of sorted data do, so their "
                "average would be a poor model. --shuffle works only within a shard: mix all the lines first, as "
                "`shuf` does, or use --bfgs, or train with --shuffle and without --cluster"
            )


def _for_workers(settings: Settings, threads: int) -> Settings:
    caches = tuple(map(os.path.abspath, settings.cache_file))
    return settings.replace(**dict.fromkeys(CLIENT_OPTIONS), threads=threads, cache_file=caches)
