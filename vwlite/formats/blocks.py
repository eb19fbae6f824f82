"""The frame that models and caches share, in which no damage goes unnoticed.

    file   = signature, block of JSON, block..., empty block
    block  = length (u32), checksum (16 bytes), content

Numbers are little-endian. The checksum is MurmurHash3 x64 128 of the content, seeded with the
block's position from 0, so a block that is lost, repeated or moved is noticed too.
"""

import json
import struct
from collections.abc import Callable
from typing import Any

import mmh3

from vwlite.core.buffer import Buffer
from vwlite.errors import DamagedFileError
from vwlite.formats.outputs import Write

FRAME = struct.Struct("<I16s")
# A damaged length must not be able to claim much memory before the file runs out.
MOST_BYTES_PER_READ = 1 << 24


def checksum(content: bytes | memoryview, position: int) -> bytes:
    return mmh3.mmh3_x64_128_digest(content, position & 0xFFFFFFFF)


class BlockWriter:
    def __init__(self, write: Write, signature: bytes, header: object) -> None:
        self._write = write
        self._position = 0
        write(signature)
        self.add(json.dumps(header, separators=(",", ":")).encode())

    def add(self, content: bytes | memoryview) -> None:
        if content:
            self._add(content)

    def finish(self) -> None:
        self._add(b"")

    def _add(self, content: bytes | memoryview) -> None:
        self._write(FRAME.pack(len(content), checksum(content, self._position)))
        self._write(content)
        self._position += 1


class BlockReader:
    """Reads what follows the signature, which the caller has checked."""

    def __init__(self, read_into: Callable[[memoryview], int | None]) -> None:
        self._read_into = read_into
        self._position = 0
        self._is_finished = False
        self._frame = Buffer()
        content = Buffer()
        self.fill(content)
        try:
            self.header: dict[str, Any] = dict(json.loads(bytes(content.view())))
        except (ValueError, TypeError, RecursionError):
            raise DamagedFileError("its header cannot be read") from None

    def fill(self, content: Buffer) -> bool:
        """Read the next block, or return False at the end."""
        if self._is_finished:
            return False
        self._read_exactly(self._frame, FRAME.size)
        length, expected = FRAME.unpack(self._frame.view())
        self._read_exactly(content, length)
        if checksum(content.view(), self._position) != expected:
            raise DamagedFileError("a checksum does not match")
        self._position += 1
        self._is_finished = length == 0
        if self._is_finished and self._frame.read_from(self._read_into, 1):
            raise DamagedFileError("there is more after its end")
        return not self._is_finished

    def _read_exactly(self, target: Buffer, length: int) -> None:
        target.size = 0
        while target.size < length:
            if not target.read_from(self._read_into, min(length - target.size, MOST_BYTES_PER_READ)):
                raise DamagedFileError("it is cut short")
