"""The batches of each pass, from wherever they are quickest to get."""

import contextlib
from collections.abc import Callable, Generator, Iterator

from vwlite.core.batch import Batch
from vwlite.core.pipeline import Job, Pipeline, Preparer, Source
from vwlite.core.threads import thread_count
from vwlite.engine.bad_lines import BadLines
from vwlite.engine.caching import CachePlan, open_data, unusable_cache
from vwlite.engine.console import Console
from vwlite.engine.recipe import Recipe
from vwlite.engine.recording import Recording
from vwlite.engine.screen import Screen
from vwlite.errors import DamagedFileError, InputError, OutputError
from vwlite.formats.cache.files import CacheReader
from vwlite.formats.spill import Spill
from vwlite.formats.streams import DataStream, UnreadableError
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
        self._settings = settings
        self._recipe = recipe
        self._screen = screen
        self._bad_lines = bad_lines
        self._console = console
        self._needs_names = needs_names
        self._threads = thread_count(settings)
        self._jobs: list[Job] = []
        self._stream = stream or open_data(settings, console)
        self._is_stream_fresh = True
        self._plan = CachePlan(settings, self._stream, recipe.parsing_identity(), needs_names, console)
        self._caches = self._plan.readers
        self._has_warned_of_encoding = False
        self._can_write_cache = True
        self.fraction_done: float | None = None  # of the current pass, if that can be known

    @property
    def name(self) -> str:
        return self._stream.name if self._stream else " and ".join(cache.name for cache in self._caches)

    def banner(self) -> list[str]:
        if self._caches:
            lines = [f"using cache_file = {cache.name}" for cache in self._caches]
            lines.append("ignoring text input in favor of cache input")
        else:
            lines = [f"creating cache_file = {self._plan.path}" if self._plan.path else "using no cache"]
            lines.append(f"Reading datafile = {self.name}")
        return [*lines, f"num sources = {len(self._caches) or 1}"]

    def batches(self, number: int) -> Generator[Batch]:
        """Yield the batches of one pass, counted from 0. Close the generator if you leave it early."""
        keeps_names = self._needs_names and (number == 0 or self._settings.audit)
        if not self._settings.shuffle:
            yield from self._in_order(number, keeps_names, shapes=True)
            return
        with contextlib.closing(Spill(64)) as spill:
            with contextlib.closing(self._in_order(number, keeps_names, shapes=False)) as unshuffled:
                for batch in unshuffled:
                    self._screen.deal(batch, number, spill)
            bits = self._settings.bit_precision
            with self._pipeline(spill, lambda: self._recipe.for_records(keeps_names, bits, shapes=True)) as jobs:
                for job in jobs:
                    self.fraction_done = job.fraction_done
                    yield job.batch

    def close(self) -> None:
        for each in (self._stream, *self._caches):
            if each:
                each.close()

    def _in_order(self, number: int, keeps_names: bool, shapes: bool) -> Generator[Batch]:
        if self._caches:
            for cache in self._caches:
                try:
                    yield from self._from_cache(cache, keeps_names, shapes)
                except DamagedFileError as error:
                    self._give_up_cache(cache, error)
                    break
            else:
                return
        yield from self._from_text(number, keeps_names, shapes)

    def _give_up_cache(self, cache: CacheReader, error: DamagedFileError) -> None:
        if self._stream is None or self._stream.may_wait:
            raise unusable_cache(cache.name, error) from None
        self._console.warn(f"the cache {cache.name} is damaged ({error}), so it is being rebuilt")
        cache.close()
        self._caches = []
        self._screen.start_over()

    def _from_cache(self, cache: CacheReader, keeps_names: bool, shapes: bool) -> Iterator[Batch]:
        cache.rewind()
        self._check_encoding(cache.header.is_utf8)
        self._bad_lines.start_source(self._stream.name if self._stream else cache.name, self._screen.line)
        with self._pipeline(cache, lambda: self._recipe.for_records(keeps_names, cache.header.bits, shapes)) as jobs:
            for job in self._screened(jobs):
                yield job.batch

    def _from_text(self, number: int, keeps_names: bool, shapes: bool) -> Iterator[Batch]:
        stream = self._reopened()
        chunks = self._recipe.chunks(stream)
        self._bad_lines.start_source(stream.name, 0)
        is_needed_again = number + 1 < self._settings.passes
        records = self._can_write_cache and (is_needed_again or self._plan.path is not None)
        recording = Recording(
            self._plan.path,
            lambda: self._plan.header(keeps_names, chunks.is_utf8),
            lambda error: self._go_on_without_cache(error, is_needed_again),
        )
        pipeline = self._pipeline(chunks, lambda: self._recipe.for_text(keeps_names, records, shapes))
        try:
            with contextlib.closing(recording), pipeline as jobs:
                for job in self._screened(jobs):
                    self._check_encoding(chunks.is_utf8)
                    if records:
                        recording.add(job.records)
                    yield job.batch
                if records:
                    self._caches = recording.finish(is_whole=self._screen.line > 0 and not self._screen.is_at_limit)
        except UnreadableError as error:
            place = f"{stream.name}, after line {self._screen.line}" if self._screen.line else stream.name
            raise InputError(f"{place}: {error}") from None

    def _check_encoding(self, is_utf8: bool) -> None:
        if not (is_utf8 or self._has_warned_of_encoding):
            self._has_warned_of_encoding = True
            self._console.warn(
                f"{self.name} is not UTF-8, so its words will not match the same words in UTF-8 data; "
                "name its encoding with --encoding"
            )

    def _go_on_without_cache(self, error: OutputError, is_needed_again: bool) -> None:
        if is_needed_again and self._stream and self._stream.may_wait:
            raise error
        self._console.warn(f"{error}; going on without a cache")
        self._can_write_cache = False

    def _reopened(self) -> DataStream:
        assert self._stream is not None
        if not self._is_stream_fresh:
            self._stream.rewind()
        self._is_stream_fresh = False
        return self._stream

    def _screened(self, jobs: Pipeline) -> Iterator[Job]:
        if self._screen.is_at_limit:
            return
        for job in jobs:
            self.fraction_done = job.fraction_done
            try:
                self._screen.screen(job.batch)
            except InputError:
                # The lines before the one that stops the run are still answered and learned from.
                yield job
                raise
            yield job
            if self._screen.is_at_limit:
                return

    def _pipeline(self, source: Source, make_preparer: Callable[[], Preparer]) -> Pipeline:
        return Pipeline(source, [make_preparer() for _ in range(self._threads)], self._jobs)
