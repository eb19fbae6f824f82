"""Decide whether a run reads its data or a cache, and whether it writes one."""

import io
import os
import stat
from typing import TYPE_CHECKING, Any

from vwlite.engine.console import Console
from vwlite.errors import DamagedFileError, InputError, OptionError, describe
from vwlite.formats.cache.files import CacheHeader, CacheReader, NotACacheError, stamp_of
from vwlite.formats.locations import CACHE_SUFFIX, CHAIN, is_url, shown
from vwlite.formats.streams import DataStream
from vwlite.options.settings import Settings

if TYPE_CHECKING:
    from vwlite.formats.parts import Span


def cache_paths(settings: Settings) -> tuple[str, ...]:
    """Name the caches of one file or stream."""
    return settings.cache_file if settings.cache_file or not settings.cache else (own_cache_path(settings),)


def own_cache_path(settings: Settings) -> str:
    """Where -c puts the cache. It belongs to whatever the data is now."""
    if settings.data and is_url(settings.data):
        return _digested(os.path.basename(shown(settings.data).partition(CHAIN)[0]), settings.data)
    is_file = settings.data and (is_named_file(settings.data) or not os.path.exists(settings.data))
    return f"{settings.data}{CACHE_SUFFIX}" if is_file else CACHE_SUFFIX


def settings_for_part(settings: Settings, path: str, pass_number: int = 0, span: "Span | None" = None) -> Settings:
    """Give the settings with which to read a file of a pattern, or a span of a file, with a cache of its own."""
    own = settings.replace(data=path, kill_cache=settings.kill_cache and pass_number == 0)
    if settings.cache_file or (settings.cache and span):
        return own.replace(cache_file=_digested(cache_paths(own)[0].removesuffix(CACHE_SUFFIX), path, span))
    return own


def _digested(stem: str, path: str, span: "Span | None" = None) -> str:
    from vwlite.formats.parts import part_digest

    return f"{stem}.{part_digest(path, span)}{CACHE_SUFFIX}"


def is_named_file(path: str) -> bool:
    return os.path.isfile(path) and not os.path.abspath(path).startswith(("/dev/stdin", "/dev/fd/", "/proc/"))


def open_data(settings: Settings, console: Console) -> DataStream | None:
    """Open the data, or return None if caches are all there is."""
    caches = [path for path in cache_paths(settings) if os.path.exists(path)]
    if settings.data is None and settings.no_stdin:
        return None if caches else DataStream(os.devnull)
    if settings.data and is_url(settings.data):
        from vwlite.formats.parts import PartStream

        return PartStream(settings.data, settings.encoding)
    if settings.data and caches and not os.path.exists(settings.data):
        raise InputError(f"{settings.data} does not exist; to read its cache alone, give only --cache_file {caches[0]}")
    stream = DataStream(settings.data, settings.encoding)
    if settings.data or not caches:
        return stream
    if not stat.S_ISCHR(stream.status.st_mode):
        if not stream.has_more_waiting(seconds=2):
            console.note("waiting for data on standard input; to read the cache alone, pass --no_stdin")
        # The command that feeds the pipe may have failed, and then a cache that nobody named is no stand-in.
        if not stream.is_empty() or not settings.cache_file:
            return stream
        console.warn(f"standard input is empty, so the cache {caches[0]} is read; --no_stdin says that you mean it")
    stream.close()
    return None


def open_cache(path: str) -> CacheReader:
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise NotACacheError("it is not a regular file")
        return CacheReader(io.FileIO(path), path)
    except OSError as error:
        raise InputError(f"cannot read the cache {path}: {describe(error)}") from None


def folder_of(cache_path: str) -> str:
    return os.path.dirname(os.path.realpath(cache_path))


class CachePlan:
    """After construction: `readers` are to be read instead of the data, or `path` is to be written."""

    def __init__(
        self,
        settings: Settings,
        stream: DataStream | None,
        parsing: dict[str, Any],
        needs_names: bool,
        console: Console,
    ) -> None:
        self.readers: list[CacheReader] = []
        self.path: str | None = None
        self._settings = settings
        self._stream = stream
        self._parsing = parsing
        self._needs_names = needs_names
        self._console = console
        paths = cache_paths(settings)
        if stream is None:
            self.readers = [self._open_alone(path) for path in paths]
        elif paths:
            if len(paths) > 1:
                console.warn(f"with data to read, only the first --cache_file, {paths[0]}, is used")
            self._plan_with_data(paths[0])

    def header(self, has_names: bool, is_utf8: bool = True) -> CacheHeader:
        """Describe the cache that the data would give now."""
        source = self._source_from(self.path or ".")
        stamp = self._stream.stamp() if source and self._stream else None
        return CacheHeader(source, stamp, self._parsing, self._settings.bit_precision, has_names, is_utf8)

    def _source_from(self, cache_path: str) -> str | None:
        if self._stream and self._stream.identity:
            return self._stream.identity
        data = self._settings.data
        return os.path.relpath(os.path.realpath(data), folder_of(cache_path)) if data and is_named_file(data) else None

    def _plan_with_data(self, path: str) -> None:
        self.path = path
        if self._settings.kill_cache or not os.path.exists(path):
            return
        try:
            reader = open_cache(path)
        except NotACacheError as error:
            self._leave_alone(f"{path} is not a cache that vwlite can use: {error}")
            return
        except DamagedFileError as error:
            self._console.warn(f"the cache {path} is damaged ({error}), so it is being rebuilt")
            return
        wanted, found = self.header(self._needs_names), reader.header
        is_untouched = wanted.stamp is not None and wanted.stamp == found.stamp
        if is_untouched and not self._misfit(found):
            self.readers = [reader]
            return
        reader.close()
        has_same_source = is_untouched or (found.source is not None and found.source == wanted.source)
        if not (has_same_source or path == own_cache_path(self._settings)):
            self._leave_alone(f"the cache {path} was made from other data ({found.source or 'a pipe'})")

    def _leave_alone(self, reason: str) -> None:
        self._console.warn(f"{reason}. It is left alone and not used; -k replaces it")
        self.path = None

    def _open_alone(self, path: str) -> CacheReader:
        if self._settings.kill_cache:
            raise OptionError(f"-k would replace the cache {path}, but there is no data to rebuild it from; give -d")
        try:
            reader = open_cache(path)
        except DamagedFileError as error:
            raise unusable_cache(path, error) from None
        if misfit := self._misfit(reader.header):
            reader.close()
            raise OptionError(f"the cache {path} {misfit}; give the data with -d to rebuild it")
        source = os.path.join(folder_of(path), reader.header.source or "")
        if reader.header.stamp and os.path.isfile(source) and stamp_of(os.stat(source)) != reader.header.stamp:
            self._console.warn(
                f"{os.path.relpath(source)} may have changed since {path} was made from it; give it with -d"
            )
        return reader

    def _misfit(self, header: CacheHeader) -> str | None:
        """Say why this run cannot use a cache, whatever data it holds."""
        if header.bits < self._settings.bit_precision:
            return f"has {header.bits} bits, fewer than -b {self._settings.bit_precision}"
        # With no text to read, its encoding and format are of no account.
        idle = () if self._stream else ("--encoding", "format options")
        compared = {name: value for name, value in self._parsing.items() if name not in idle}
        if differing := [name for name, value in compared.items() if header.parsing.get(name) != value]:
            return f"was made with other {' and '.join(differing)}"
        if self._needs_names and not header.has_names:
            return "holds no feature names"
        return None


def unusable_cache(path: str, error: DamagedFileError) -> DamagedFileError:
    return DamagedFileError(f"the cache {path} is damaged: {error}; give the data with -d to rebuild it")
