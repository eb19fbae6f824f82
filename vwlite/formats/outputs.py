"""The one way to write a file: whole or not at all, or in place where that cannot be."""

import contextlib
import errno
import io
import os
import stat
from collections.abc import Callable, Iterator
from typing import Self

from vwlite.errors import OutputError, ReaderGoneError, describe

STANDARD_OUTPUT = 1
STANDARD_ERROR = 2
COPY_BYTES = 1 << 20
# Larger writes make Linux look for large blocks of page cache, which can be slow to come by.
WRITE_BYTES = 1 << 16

Write = Callable[[bytes | memoryview], None]


def inherited_descriptor(path: str) -> int | None:
    """Say which of the process's open streams a path names, if any, however it is spelled."""
    if path in {"stdout", "-"}:
        return STANDARD_OUTPUT
    folder, name = os.path.split(path)
    if folder in {"/dev/fd", "/proc/self/fd"} and name.isdigit():
        return int(name)
    for descriptor in (STANDARD_OUTPUT, STANDARD_ERROR):
        with contextlib.suppress(OSError):
            if os.path.samestat(os.stat(path), os.fstat(descriptor)):
                return descriptor
    return None


def is_written_in_place(path: str) -> bool:
    """Say whether a path is a stream, a pipe or a device, none of which can be replaced by renaming."""
    return inherited_descriptor(path) is not None or (os.path.exists(path) and not os.path.isfile(path))


@contextlib.contextmanager
def reporting(path: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise ReaderGoneError(f"the reader of {path} has closed it") from None
    except OSError as error:
        raise OutputError(f"cannot write {path}: {describe(error)}") from None


def check_writable(path: str) -> None:
    """Fail now if writing would fail later, without changing any file."""
    if not is_written_in_place(path):
        OutputFile(path).discard()
        return
    descriptor = inherited_descriptor(path)
    with reporting(path):
        if descriptor is not None:
            os.write(descriptor, b"")
        elif os.path.isdir(path):
            raise OSError(errno.EISDIR, "it is a folder")
        elif not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def scratch_file() -> io.FileIO:
    """Open a temporary file that has no name, so that nothing can leave it behind."""
    import tempfile

    with reporting("a temporary file"):
        return tempfile.TemporaryFile(buffering=0)


def write_all(file: io.FileIO, content: bytes | memoryview) -> None:
    rest = memoryview(content)
    while rest:
        rest = rest[os.write(file.fileno(), rest[:WRITE_BYTES]) :]


class OutputFile:
    """A file being written. It takes its name at `commit`; until then an older file is untouched.

    Links are followed and an older file's mode is kept. A pipe or device is written in place: at
    once if `streams`, and otherwise at `commit`.
    """

    def __init__(self, path: str, streams: bool = False) -> None:
        self.path = path
        self._temporary: str | None = None
        self._is_staged = False
        with reporting(path):
            if not is_written_in_place(path):
                self.file = self._open_beside_target()
            elif streams:
                self.file = self._open_in_place()
            else:
                self.file = scratch_file()
                self._is_staged = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.discard()

    def write(self, content: bytes | memoryview) -> None:
        with reporting(self.path):
            write_all(self.file, content)

    def finish(self) -> None:
        """Do all of `commit` that is likely to fail, so that several files can take their names together."""
        with reporting(self.path):
            if self._is_staged and not self.file.closed:
                self.file.seek(0)
                with self._open_in_place() as target:
                    while block := self.file.read(COPY_BYTES):
                        write_all(target, block)
            # Network file systems report a full disk only now.
            self.file.close()

    def commit(self) -> None:
        self.finish()
        if self._temporary:
            with reporting(self.path):
                os.replace(self._temporary, self._target)
            self._temporary = None

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            self.file.close()
        if self._temporary:
            with contextlib.suppress(OSError):
                os.unlink(self._temporary)
            self._temporary = None

    def _open_in_place(self) -> io.FileIO:
        descriptor = inherited_descriptor(self.path)
        if descriptor is None:
            return io.FileIO(os.open(self.path, os.O_WRONLY), "w")
        return io.FileIO(descriptor, "w", closefd=False)

    def _open_beside_target(self) -> io.FileIO:
        if not os.path.basename(self.path):
            raise OSError(errno.EISDIR, "it names a folder")
        self._target = os.path.realpath(self.path)
        folder = os.path.dirname(self._target)
        if not os.path.lexists(folder):
            os.makedirs(folder, exist_ok=True)
        older = None
        with contextlib.suppress(FileNotFoundError):
            older = os.stat(self._target)
        if older and not os.access(self._target, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        temporary = os.path.join(folder, f".vwlite-{os.urandom(6).hex()}.tmp")
        descriptor = os.open(temporary, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600 if older else 0o666)
        self._temporary = temporary
        if older:
            # Only the superuser may give a file away, and some file systems have no modes.
            with contextlib.suppress(OSError):
                os.fchown(descriptor, older.st_uid, older.st_gid)
            with contextlib.suppress(OSError):
                os.fchmod(descriptor, stat.S_IMODE(older.st_mode))
        return io.FileIO(descriptor, "r+")
