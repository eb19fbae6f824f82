"""The labelled examples of data in one of VW's formats, parsed once and shared by all models."""

import contextlib
import functools
from collections.abc import Generator

import numpy as np

from vwlite.core.batch import Batch
from vwlite.core.pipeline import Job, Pipeline, Preparer, Source
from vwlite.engine.collected import Collected, drain
from vwlite.engine.collector import Collector
from vwlite.engine.console import Console
from vwlite.engine.feed import Feed
from vwlite.engine.folds import Folds
from vwlite.engine.model import Model
from vwlite.engine.recipe import Recipe
from vwlite.engine.session import Session
from vwlite.engine.store import Mask, Selection, Store
from vwlite.engine.stored_rows import bytes_of, copy_by_fold, view_of, without_features
from vwlite.errors import InputError
from vwlite.formats.spill import Spill
from vwlite.formats.streams import DataStream
from vwlite.options.settings import FeatureOptions, Settings, names_in
from vwlite.reductions.stack import Blueprint
from vwlite.workflows.evaluation.collected import join_collected

# Options that act on parsed rows, and so may differ between the readers of one store.
SHAPING = sorted(names_in(FeatureOptions) - {"affix", "spelling", "dictionary", "dictionary_path", "redefine"})
# A batch of this many bytes of records stays in the core's cache between being decoded and being learned.
DECODED_AT_ONCE = 1 << 17
# Classes are learned a stretch of rows at a time, and gain from a longer one.
DECODED_AT_ONCE_FOR_CLASSES = 1 << 19
# Ready batches come from memory in any case, and threads take turns at Python between them.
READY_AT_ONCE = 1 << 20


def shaping_of(settings: Settings) -> tuple[object, ...]:
    """Give what two models must have in common to learn from the same batches."""
    return settings.bit_precision, Blueprint(settings).crosses_late, *(getattr(settings, name) for name in SHAPING)


class ParsedRows:
    """A store and, for the ways of shaping features that many models share, ready batches."""

    def __init__(self, model: Model, console: Console, memory: int, stream: DataStream | None) -> None:
        """Read the data with a model that shapes no features. Bad lines are reported as in any run."""
        self.store = Store(memory)
        self.bits = model.settings.bit_precision
        self.features = 0
        self._ready: dict[object, list[Batch]] = {}
        self._chunk_bytes = DECODED_AT_ONCE if model.table.problems == 1 else DECODED_AT_ONCE_FOR_CLASSES
        collector = Collector(model)
        session = Session(model, console, collector)
        parts: list[Collected] = []
        feed = Feed(
            model.settings, session.recipe, session.screen, session.bad_lines, console, needs_names=False, stream=stream
        )
        with contextlib.closing(feed), contextlib.closing(feed.batches(0)) as batches:
            self.name = feed.name
            for batch in batches:
                self.store.add(batch, labelled_only=True)
                self.features += batch.features.count
                session.take(without_features(batch), learns=False)
                parts.append(drain(collector)._replace(scores=np.empty((0, 0), np.float32), probabilities=None))
                console.show_progress(feed.fraction_done, len(self.store))
        console.hide_progress()
        self._review(session)
        self.truth = join_collected(parts)  # of all examples, labelled or not
        self.classes = model.task.class_labels()

    @property
    def memory_used(self) -> int:
        return self.store.memory.size + sum(bytes_of(batch) for batches in self._ready.values() for batch in batches)

    def keep_ready(self, wanted: set[object]) -> None:
        self._ready = {shaping: batches for shaping, batches in self._ready.items() if shaping in wanted}

    def make_ready(self, settings: Settings, recipe: Recipe, folds: Folds, room: int, threads: int) -> bool:
        """Shape all rows ahead for models like this one, unless that takes more than `room` bytes."""
        if shaping_of(settings) in self._ready:
            return True
        fold_of_row = folds.of_row.tobytes()
        copies: dict[Job, Batch] = {}

        def prepare(shape: Preparer, job: Job) -> None:
            shape(job)
            copies[job] = copy_by_fold(job.batch, fold_of_row)

        batches = []
        preparers = [functools.partial(prepare, recipe.for_records(False, self.bits, True)) for _ in range(threads)]
        with Pipeline(Selection(self.store, chunk_bytes=READY_AT_ONCE), preparers) as jobs:
            for job in jobs:
                batches.append(copies.pop(job))
                if (room := room - bytes_of(batches[-1])) < 0:
                    return False
        self._ready[shaping_of(settings)] = batches
        return True

    def shaped(self, session: Session, rows: Mask, threads: int) -> Generator[Batch]:
        """Yield the chosen rows in order, as the session's model is to see them."""
        if ready := self._ready.get(shaping_of(session.settings)):
            marks = rows.tobytes()
            yield from (view_of(batch, marks) for batch in ready)
            return
        with self._pipeline(Selection(self.store, rows, None, self._chunk_bytes), session.recipe, threads) as jobs:
            yield from (job.batch for job in jobs)

    def shuffled(self, session: Session, rows: Mask, threads: int) -> Generator[Batch]:
        """Screen the chosen rows, and yield them in the order that --shuffle gives a file of those alone."""
        with contextlib.closing(Spill(64)) as spill:
            with self._pipeline(Selection(self.store, rows), session.recipe, threads, shapes=False) as jobs:
                for job in jobs:
                    session.screen.screen(job.batch)
                    session.screen.deal(job.batch, session.passes_made, spill)
            with self._pipeline(spill, session.recipe, threads) as jobs:
                yield from (job.batch for job in jobs)

    def _pipeline(self, source: Source, recipe: Recipe, threads: int, shapes: bool = True) -> Pipeline:
        return Pipeline(source, [recipe.for_records(False, self.bits, shapes) for _ in range(threads)])

    def _review(self, session: Session) -> None:
        screen = session.screen
        if screen.skipped > screen.usable:
            session.bad_lines.give_up(screen.skipped, screen.skipped + screen.usable, screen.fault_counts())
        session.bad_lines.total_up(screen.fault_counts())
        notes, warnings = session.model.task.label_remarks()
        for note in notes:
            session.console.note(note)
        for warning in warnings:
            session.console.warn(warning)
        if not len(self.store):
            raise InputError(f"{self.name} has no labelled example; for a table, name its --label or --labels")
