"""Writing a cache while the text is read."""

import contextlib
from collections.abc import Callable, Iterator

from vwlite.core.buffer import Buffer
from vwlite.errors import OutputError
from vwlite.formats.cache.files import CacheHeader, CacheReader, CacheWriter


class Recording:
    """If writing fails, it tells `on_failure`, which may raise, and then does nothing more."""

    def __init__(
        self, path: str | None, header: Callable[[], CacheHeader], on_failure: Callable[[OutputError], None]
    ) -> None:
        self._path = path
        self._header = header
        self._on_failure = on_failure
        self._writer: CacheWriter | None = None
        self._has_failed = False

    def add(self, records: Buffer) -> None:
        if not self._has_failed:
            with self._surviving_failure():
                self._opened().add(records)

    def finish(self, is_whole: bool) -> list[CacheReader]:
        """Give the cache to read the later passes from, if there is one."""
        if not self._has_failed:
            with self._surviving_failure():
                return [self._opened().finish(is_whole)]
        return []

    def close(self) -> None:
        if self._writer:
            self._writer.discard()

    def _opened(self) -> CacheWriter:
        # The header says what the first chunk showed, so it must wait for that.
        self._writer = self._writer or CacheWriter(self._path, self._header())
        return self._writer

    @contextlib.contextmanager
    def _surviving_failure(self) -> Iterator[None]:
        try:
            yield
        except OutputError as error:
            self._has_failed = True
            self.close()
            self._on_failure(error)
