"""One pass over one shard, as a Dask task. It depends only on its arguments, so it can be run again anywhere."""

import contextlib
import gc
import os
import re
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from distributed import Worker, get_worker

from vwlite import __version__
from vwlite.cluster.pooling import pooling_for
from vwlite.cluster.shards import Shard
from vwlite.engine.caching import settings_for_part
from vwlite.engine.console import Console
from vwlite.engine.merging import SUMMED_TOTALS, set_slots
from vwlite.engine.model import Model, State
from vwlite.engine.review import DataFacts
from vwlite.engine.run import Run
from vwlite.errors import InputError, VwliteError
from vwlite.formats.locations import is_url
from vwlite.formats.outputs import reporting
from vwlite.formats.parts import PartStream, part_digest
from vwlite.formats.streams import DataStream
from vwlite.options.settings import Settings

MOST_BITS_LEFT_TO_PYTHON = 18
COUNTED_TOTALS = (*SUMMED_TOTALS, "held_out_loss", "held_out_weight")
# A worker cannot know how many lines come before its span, so its messages have this for the file's name.
FILE_MARK = "\0file\0"

_ended_runs: set[str] = set()


@dataclass(frozen=True)
class Briefing:
    """What all shards of a pass start from."""

    run_name: str
    pass_number: int
    settings: Settings
    dictionaries: dict[str, bytes]
    slots: bytes
    outlets: dict[str, int]  # for -p and -r, a number that is the same if their stream is
    version: str = __version__


@dataclass(frozen=True)
class Assignment:
    shard: Shard
    state: State


@dataclass
class Report:
    """All that a pass over a shard gives, except what it has learned."""

    worker: str
    error: str | None = None
    warnings: list[str] = field(default_factory=list)
    bad_lines: dict[int, list[str]] = field(default_factory=dict)
    lines: int = 0
    has_learned: bool = False
    state: State = field(default_factory=dict)
    totals: dict[str, float] = field(default_factory=dict)
    tallies: list[float] = field(default_factory=list)
    facts: DataFacts | None = None  # only of the first pass
    outputs: dict[int, bytes] = field(default_factory=dict)


def travelling_state(model: Model) -> State:
    """Leave out the totals, which each shard counts afresh in each pass."""
    return {name: part for name, part in model.state().items() if name != "totals"}


def placed(message: str, name: str, lines_before: int) -> str:
    """Turn a worker's message into one about the whole file."""

    def place(found: re.Match[str]) -> str:
        return name + (f"{found[1]}{int(found[2]) + lines_before}" if found[1] else "")

    return re.sub(rf"{FILE_MARK}(?:(:|, after line )(\d+))?", place, message)


def take_shard(briefing: Briefing, assignment: Assignment) -> tuple[Report, Any]:
    """Give the report and the shard's contribution. An error is part of the report, since it may name a line."""
    worker = get_worker()
    report = Report(worker.address)
    try:
        if briefing.version != __version__:
            raise VwliteError(f"the worker {worker.address} has vwlite {__version__}, but this is {briefing.version}")
        with _scratch_folder(worker, briefing.run_name) as scratch:
            return report, _take_pass(briefing, assignment, scratch, report)
    except VwliteError as error:
        report.error = str(error)
        return report, None
    finally:
        # A run's parts refer to each other, so large tables would pile up until Python next looks for cycles.
        if briefing.settings.bit_precision > MOST_BITS_LEFT_TO_PYTHON:
            gc.collect()
        if briefing.run_name in _ended_runs:
            forget_run(briefing.run_name, worker)


def forget_run(run_name: str, dask_worker: Worker) -> None:
    """Remove a run's caches from a worker. A task that a failed run leaves behind does so again when it ends."""
    _ended_runs.add(run_name)
    shutil.rmtree(Path(dask_worker.local_directory, run_name), ignore_errors=True)


def _scratch_folder(worker: Worker, run_name: str) -> tempfile.TemporaryDirectory[str]:
    """Make a task's folder, within the one that holds the run's caches."""
    folder = Path(worker.local_directory, run_name)
    with reporting(f"{folder} on {worker.address}"):
        folder.mkdir(mode=0o700, exist_ok=True)
        return tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True)


def _take_pass(briefing: Briefing, assignment: Assignment, scratch: str, report: Report) -> Any:
    settings = _settings_for(briefing, assignment.shard, scratch)
    model = Model(settings, briefing.dictionaries)
    set_slots(model, briefing.slots)
    model.restore(assignment.state)
    if pooling := pooling_for(settings):
        pooling.prepare(model, briefing.pass_number)
    is_cache_kept = bool(briefing.settings.cache or briefing.settings.cache_file)
    with (
        contextlib.closing(_open(assignment.shard, settings, is_cache_kept)) as stream,
        Run(model, _Listener(settings, report.warnings), stream=stream) as run,
    ):
        report.bad_lines = run.bad_lines.shown
        run.passes_made = briefing.pass_number
        run.open_outlets()
        run.start_pass()
        run.take_pass(briefing.pass_number)
        run.end_pass()
        contribution = pooling and pooling.contribution(model, briefing.slots, run.has_learned)
        _complete(report, run)
        for outlet in run.outlets.values():
            outlet.file.commit()
    report.outputs = {number: Path(scratch, str(number)).read_bytes() for number in briefing.outlets.values()}
    return contribution


def _settings_for(briefing: Briefing, shard: Shard, scratch: str) -> Settings:
    settings = briefing.settings.replace(**{name: Path(scratch, str(n)) for name, n in briefing.outlets.items()})
    if settings.cache or settings.cache_file or settings.passes == 1:
        return settings_for_part(settings, shard.path, briefing.pass_number, shard.span)
    own_cache = os.path.join(os.path.dirname(scratch), part_digest(shard.path, shard.span))
    return settings.replace(data=shard.path, cache_file=own_cache, kill_cache=None)


def _open(shard: Shard, settings: Settings, is_cache_kept: bool) -> DataStream:
    if shard.span or is_url(shard.path):
        # A cache that lasts only for this run is current, even if the server cannot vouch for that.
        stream: DataStream = PartStream(shard.path, settings.encoding, shard.span, None if is_cache_kept else [0])
        if shard.span and isinstance(stream, PartStream) and stream.size != shard.file_size:
            stream.close()
            raise InputError(f"{shard.name} has changed during the run, or is not the same on all workers")
    else:
        stream = DataStream(shard.path, settings.encoding)
    stream.name = FILE_MARK
    return stream


def _complete(report: Report, run: Run) -> None:
    model = run.model
    report.lines = run.screen.line
    report.has_learned = run.has_learned
    report.state = travelling_state(model)
    report.totals = {name: getattr(model.totals, name) for name in COUNTED_TOTALS}
    report.tallies = model.task.tallies()
    report.facts = run.data_facts if run.passes_made == 1 else None


class _Listener(Console):
    def __init__(self, settings: Settings, warnings: list[str]) -> None:
        super().__init__(settings.replace(quiet=True, log_level="off"))
        self._warnings = warnings

    def warn(self, message: str) -> None:
        self._warnings.append(message)
