"""One file or the files of a pattern, read in order as text or from caches."""

import contextlib
from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from vwlite.core.pipeline import Job, Pipeline, Preparer, Source
from vwlite.core.threads import thread_count
from vwlite.engine.bad_lines import BadLines
from vwlite.engine.caching import CachePlan, open_data, settings_for_part, unusable_cache
from vwlite.engine.console import Console
from vwlite.engine.recipe import Recipe
from vwlite.engine.recording import Recording
from vwlite.engine.screen import Screen
from vwlite.errors import DamagedFileError, InputError, OutputError
from vwlite.formats.cache.files import CacheHeader, CacheReader
from vwlite.formats.locations import data_files, shown
from vwlite.formats.streams import DataStream, UnreadableError
from vwlite.options.settings import Settings


class Pass(NamedTuple):
    number: int
    keeps_names: bool
    shapes: bool


class Stages:
    """What every file of a run goes through."""

    def __init__(
        self, settings: Settings, recipe: Recipe, screen: Screen, bad_lines: BadLines, console: Console
    ) -> None:
        self.recipe = recipe
        self.screen = screen
        self.bad_lines = bad_lines
        self.console = console
        self.can_write_cache = True
        self._threads = thread_count(settings)
        self._jobs: list[Job] = []
        self._has_warned_of_encoding = False

    def pipeline(self, source: Source, make_preparer: Callable[[], Preparer]) -> Pipeline:
        return Pipeline(source, [make_preparer() for _ in range(self._threads)], self._jobs)

    def screened(self, jobs: Pipeline) -> Iterator[Job]:
        if self.screen.is_at_limit:
            return
        for job in jobs:
            try:
                self.screen.screen(job.batch)
            except InputError:
                # The lines before the one that stops the run are still answered and learned from.
                yield job
                raise
            yield job
            if self.screen.is_at_limit:
                return

    def from_cache(self, cache: CacheReader, this_pass: Pass) -> Iterator[Job]:
        cache.rewind()
        _, keeps_names, shapes = this_pass
        with self.pipeline(cache, lambda: self.recipe.for_records(keeps_names, cache.header.bits, shapes)) as jobs:
            yield from self.screened(jobs)

    def check_encoding(self, name: str, is_utf8: bool) -> None:
        if not (is_utf8 or self._has_warned_of_encoding):
            self._has_warned_of_encoding = True
            self.console.warn(
                f"{name} is not UTF-8, so its words will not match the same words in UTF-8 data; "
                "name its encoding with --encoding"
            )

    def go_on_without_cache(self, error: OutputError) -> None:
        self.console.warn(f"{error}; going on without a cache")
        self.can_write_cache = False


class FileSource:
    """One stream with its cache, or caches alone."""

    def __init__(self, settings: Settings, stages: Stages, needs_names: bool, stream: DataStream | None = None) -> None:
        self._settings = settings
        self._stages = stages
        self._stream = stream or open_data(settings, stages.console)
        self._is_stream_fresh = True
        self._plan = CachePlan(settings, self._stream, stages.recipe.parsing_identity(), needs_names, stages.console)
        self._caches = self._plan.readers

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

    def jobs(self, this_pass: Pass, with_records: bool = False) -> Generator[Job]:
        """Yield screened jobs. Those that come from text can be asked to hold their records."""
        stages = self._stages
        lines_before, rows_before = stages.screen.line, stages.screen.rows_seen
        try:
            for cache in self._caches:
                stages.check_encoding(self.name, cache.header.is_utf8)
                stages.bad_lines.start_source(self._stream.name if self._stream else cache.name, stages.screen.line)
                yield from stages.from_cache(cache, this_pass)
        except DamagedFileError as error:
            self._give_up_cache(cache, error)
            stages.screen.start_over(rows_before)
        if not self._caches:
            yield from self._from_text(this_pass, lines_before, with_records)

    def close(self) -> None:
        for each in (self._stream, *self._caches):
            if each:
                each.close()

    def _give_up_cache(self, cache: CacheReader, error: DamagedFileError) -> None:
        if self._stream is None or self._stream.may_wait:
            raise unusable_cache(cache.name, error) from None
        self._stages.console.warn(f"the cache {cache.name} is damaged ({error}), so it is being rebuilt")
        cache.close()
        self._caches = []

    def _from_text(self, this_pass: Pass, lines_before: int, with_records: bool) -> Iterator[Job]:
        number, keeps_names, shapes = this_pass
        stages, screen, stream = self._stages, self._stages.screen, self._reopened()
        chunks = stages.recipe.chunks(stream)
        stages.bad_lines.start_source(stream.name, lines_before)
        is_needed_again = number + 1 < self._settings.passes
        records = stages.can_write_cache and (is_needed_again or self._plan.path is not None)
        recording = Recording(
            self._plan.path,
            lambda: self._plan.header(keeps_names, chunks.is_utf8),
            _raise if is_needed_again and stream.may_wait else stages.go_on_without_cache,
        )
        pipeline = stages.pipeline(chunks, lambda: stages.recipe.for_text(keeps_names, records or with_records, shapes))
        try:
            with contextlib.closing(recording), pipeline as jobs:
                for job in stages.screened(jobs):
                    stages.check_encoding(stream.name, chunks.is_utf8)
                    if records:
                        recording.add(job.records)
                    yield job
                if records:
                    self._caches = recording.finish(is_whole=screen.line > lines_before and not screen.is_at_limit)
        except UnreadableError as error:
            lines = screen.line - lines_before
            raise InputError(f"{stream.name}{f', after line {lines}' if lines else ''}: {error}") from None

    def _reopened(self) -> DataStream:
        assert self._stream is not None
        if not self._is_stream_fresh:
            self._stream.rewind()
        self._is_stream_fresh = False
        return self._stream


class PatternSource:
    """Has one file open at a time. Each has a cache of its own, or else they share a temporary one."""

    def __init__(self, settings: Settings, stages: Stages, needs_names: bool) -> None:
        self.name = shown(str(settings.data))
        self._settings = settings
        self._stages = stages
        self._needs_names = needs_names
        self._files = data_files(str(settings.data))
        self._keeps_caches = bool(settings.cache or settings.cache_file)
        self._shared_caches: list[CacheReader] = []

    def banner(self) -> list[str]:
        caching = "using a cache for each file" if self._keeps_caches else "using no cache"
        return [caching, f"Reading datafile = {self.name}", f"num sources = {len(self._files)}"]

    def jobs(self, this_pass: Pass) -> Generator[Job]:
        stages = self._stages
        if self._shared_caches:
            yield from stages.from_cache(self._shared_caches[0], this_pass)
            return
        records = stages.can_write_cache and not self._keeps_caches and this_pass.number + 1 < self._settings.passes
        header = CacheHeader(None, None, {}, self._settings.bit_precision, this_pass.keeps_names, is_utf8=True)
        with contextlib.closing(Recording(None, lambda: header, stages.go_on_without_cache)) as recording:
            for position, path in enumerate(self._files):
                if stages.screen.is_at_limit:
                    break
                with (
                    contextlib.closing(self._source_of(path, this_pass)) as source,
                    contextlib.closing(source.jobs(this_pass, records)) as jobs,
                ):
                    for job in jobs:
                        if records:
                            recording.add(job.records)
                        job.fraction_done = (position + (job.fraction_done or 0)) / len(self._files)
                        yield job
            if records:
                self._shared_caches = recording.finish(is_whole=False)

    def close(self) -> None:
        for cache in self._shared_caches:
            cache.close()

    def _source_of(self, path: str, this_pass: Pass) -> FileSource:
        settings = settings_for_part(self._settings, path, this_pass.number).replace(passes=None)
        return FileSource(settings, self._stages, this_pass.keeps_names)


def _raise(error: OutputError) -> None:
    raise error
