"""The batches of each pass, from wherever they are quickest to get."""

import contextlib
from collections.abc import Generator

from vwlite.core.batch import Batch
from vwlite.engine.bad_lines import BadLines
from vwlite.engine.console import Console
from vwlite.engine.recipe import Recipe
from vwlite.engine.screen import Screen
from vwlite.engine.sources import FileSource, Pass, PatternSource, Stages
from vwlite.formats.locations import is_pattern
from vwlite.formats.spill import Spill
from vwlite.formats.streams import DataStream
from vwlite.options.settings import Settings


class Feed:
    """Reads text or caches, writes a cache on the way, and shuffles. It screens every batch."""

    def __init__(
        self,
        settings: Settings,
        recipe: Recipe,
        screen: Screen,
        bad_lines: BadLines,
        console: Console,
        needs_names: bool,
        stream: DataStream | None = None,
    ) -> None:
        """A `stream` stands in for the data that the settings name."""
        self._settings = settings
        self._needs_names = needs_names
        self._stages = Stages(settings, recipe, screen, bad_lines, console)
        self._source: FileSource | PatternSource
        if stream is None and settings.data and is_pattern(settings.data):
            self._source = PatternSource(settings, self._stages, needs_names)
        else:
            self._source = FileSource(settings, self._stages, needs_names, stream)
        self.fraction_done: float | None = None  # of the current pass, if that can be known

    @property
    def name(self) -> str:
        return self._source.name

    def banner(self) -> list[str]:
        return self._source.banner()

    def batches(self, number: int) -> Generator[Batch]:
        """Yield the batches of one pass, counted from 0. Close the generator if you leave it early."""
        settings, stages = self._settings, self._stages
        keeps_names = self._needs_names and (number == 0 or settings.audit)
        in_order = self._in_order(Pass(number, keeps_names, shapes=not settings.shuffle))
        if not settings.shuffle:
            yield from in_order
            return
        with contextlib.closing(Spill(64)) as spill:
            with contextlib.closing(in_order):
                for batch in in_order:
                    stages.screen.deal(batch, number, spill)
            bits = settings.bit_precision
            with stages.pipeline(spill, lambda: stages.recipe.for_records(keeps_names, bits, shapes=True)) as jobs:
                for job in jobs:
                    self.fraction_done = job.fraction_done
                    yield job.batch

    def close(self) -> None:
        self._source.close()

    def _in_order(self, this_pass: Pass) -> Generator[Batch]:
        with contextlib.closing(self._source.jobs(this_pass)) as jobs:
            for job in jobs:
                self.fraction_done = job.fraction_done
                yield job.batch
