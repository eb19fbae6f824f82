"""Data as a stream of bytes: from a file or a pipe, decompressed and decoded."""

import codecs
import contextlib
import fcntl
import io
import os
import select
import stat
from typing import cast

from vwlite.errors import InputError, describe
from vwlite.formats.cache.files import stamp_of

STANDARD_INPUT = 0
PIPE_BYTES = 1 << 20
FIRST_READ_BYTES = 1024
# Nearly all text, JSON and CSV starts with one of these, and no compressed file does.
USUAL_FIRST_BYTES = b"0123456789-+|' {\"_\xefabcdefghijklmnopqrstuvwxyz"


class UnreadableError(InputError):
    """The data cannot be read on. The message leaves it to the caller to say where."""


class DataStream:
    """The bytes of a data file or, with no path, of standard input."""

    def __init__(self, path: str | None, encoding: str | None = None, name: str | None = None) -> None:
        self.name = name or path or "stdin"
        self.identity: str | None = None  # of data that is not a whole file on this machine
        self.may_wait = False
        self._file = self._open(path)
        self._start = 0 if self.may_wait else self._file.tell()
        self._content: io.BufferedIOBase | None = None
        self._read_bytes = FIRST_READ_BYTES
        self._encoding = encoding
        self._decoder = codecs.getincrementaldecoder(encoding)() if encoding else None
        self._held = b""

    def stamp(self) -> list[int] | None:
        """Sum up the data so that any change to it changes the result, if that is possible."""
        return stamp_of(self.status)

    def is_empty(self) -> bool:
        """Wait for the first byte or for the end."""
        return not self._file.peek(1)

    def has_more_waiting(self, seconds: float = 0) -> bool:
        return not self.may_wait or bool(self._held or select.select([self._file], [], [], seconds)[0])

    def rewind(self) -> None:
        """Go back to where reading began. A pipe cannot."""
        self._file.seek(self._start)
        self._content = None
        self._held = b""
        if self._decoder:
            self._decoder.reset()

    def fraction_done(self) -> float | None:
        """How much of a regular file has been read."""
        return None if self.may_wait else os.lseek(self._file.fileno(), 0, os.SEEK_CUR) / (self.status.st_size or 1)

    def readinto(self, target: memoryview) -> int:
        """Read what is there, waiting only for the first byte. Return 0 at the end."""
        try:
            if self._content is None:
                self._content = self._decompressed()
                # `readinto1` would wait for more even though a peek has left bytes in the buffer.
                self._hold_more(self._content, len(target) if self._content is self._file else FIRST_READ_BYTES)
            elif self._decoder and not self._held:
                self._hold_more(self._content, len(target))
            elif not self._held:
                # A decompressor that fails gives nothing of that read, so begin with small ones.
                self._read_bytes = (
                    len(target) if self._content is self._file else min(self._read_bytes * 2, len(target))
                )
                return self._content.readinto1(target[: self._read_bytes])
            count = min(len(target), len(self._held))
            target[:count] = self._held[:count]
            self._held = self._held[count:]
            return count
        except UnicodeError as error:
            cause = getattr(error, "reason", error)
            raise UnreadableError(f"the data is not {self._encoding} text: {cause}") from None
        except MemoryError:
            raise
        except Exception as error:  # each decompressor has error types of its own
            raise UnreadableError(f"the data is damaged or cannot be read: {describe(error)}") from None

    def close(self) -> None:
        # Closing the buffer would wait for a thread that may still be waiting on the pipe.
        self._file.raw.close()

    def _open(self, path: str | None) -> io.BufferedReader:
        try:
            descriptor = os.dup(STANDARD_INPUT) if path is None else os.open(path, os.O_RDONLY)
            file = open(descriptor, "rb")  # noqa: SIM115 (closed by `close`)
        except OSError as error:
            raise InputError(f"cannot read {self.name}: {describe(error)}") from None
        self.status = os.fstat(descriptor)
        self.may_wait = not stat.S_ISREG(self.status.st_mode)
        if stat.S_ISFIFO(self.status.st_mode):
            # A larger pipe lets its writer run ahead, where the system allows one.
            with contextlib.suppress(AttributeError, OSError):
                fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
        return file

    def _decompressed(self) -> io.BufferedIOBase:
        # Importing xopen takes as long as learning 20,000 lines.
        if self._file.peek(1)[:1] in USUAL_FIRST_BYTES:
            return self._file
        from xopen import xopen

        return cast(io.BufferedIOBase, xopen(self._file, "rb", threads=0))

    def _hold_more(self, content: io.BufferedIOBase, most: int) -> None:
        while not self._held:
            read = content.read1(most)
            self._held = self._decoder.decode(read, final=not read).encode() if self._decoder else read
            if not read:
                break
