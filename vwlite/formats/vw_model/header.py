"""The header of a VW model.

    version, id, "m", label range (2 f32), bits (u32), topics (u32), n-grams, skips, options, checksum

A string is a u32 length and then its bytes, with a closing NUL that is counted. The n-grams and
the skips are each a u32 count and then three bytes for each value.
"""

import os
import re
import struct
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO, NamedTuple

import mmh3

from vwlite.errors import DamagedFileError, InputError
from vwlite.options.vw_spelling import VW_VERSION

Version = tuple[int, ...]

OLDEST = (8, 0, 0)
FIRST_WITH_CHECKSUM = (8, 0, 1)
FIRST_WITH_CHAINED_CHECKSUM = (8, 0, 2)
FIRST_WITH_ID = (8, 0, 3)
NEWEST_MAJOR = 9
LONGEST_VERSION = 16
LONGEST_ID = 511
VALUE_BYTES = 3
CHECKSUM_BYTES = 4
# A damaged length must not be able to claim much memory before the file runs out.
MOST_BYTES_PER_READ = 1 << 20


class VwHeader(NamedTuple):
    id: str
    low: float
    high: float
    bits: int
    ngrams: list[bytes]
    skips: list[bytes]
    options: str
    version: str = VW_VERSION
    topics: int = 0

    @property
    def release(self) -> Version:
        return tuple(map(int, self.version.split(".")))

    @property
    def slot_words(self) -> int:
        return 1 if self.bits <= 30 else 2


class Fields:
    """Reads a file field by field, and keeps the pieces for a checksum."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.pieces: list[bytes] = []

    def piece(self, length: int) -> bytes:
        piece = bytearray()
        while len(piece) < length:
            if not (more := self._file.read(min(length - len(piece), MOST_BYTES_PER_READ))):
                raise DamagedFileError("it is cut short")
            piece += more
        self.pieces.append(bytes(piece))
        return self.pieces[-1]

    def numbers(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(f"<{layout}", self.piece(struct.calcsize(f"<{layout}")))

    def number(self, code: str) -> Any:
        return self.numbers(code)[0]

    def string(self) -> str:
        return os.fsdecode(self.piece(self.number("I")).removesuffix(b"\0"))

    def values(self) -> list[bytes]:
        joined = self.piece(self.number("I") * VALUE_BYTES)
        self.pieces[-1:] = values = [joined[i : i + VALUE_BYTES] for i in range(0, len(joined), VALUE_BYTES)]
        return [value.partition(b"\0")[0] for value in values]


def read_header(fields: Fields, name: str) -> VwHeader:
    version = _read_version(fields, name)
    release = tuple(map(int, version.split(".")))
    if release < OLDEST or release[0] > NEWEST_MAJOR:
        raise InputError(f"{name} is a model of VW {version}, but only those of 8.0 to {VW_VERSION} can be read")
    version_pieces = len(fields.pieces)
    identity = fields.string() if release >= FIRST_WITH_ID else ""
    fields.piece(1)
    low, high, bits, topics = (fields.number(code) for code in "ffII")
    header = VwHeader(identity, low, high, bits, fields.values(), fields.values(), fields.string(), version, topics)
    if release >= FIRST_WITH_CHECKSUM:
        is_chained = release >= FIRST_WITH_CHAINED_CHECKSUM
        expected = chained_checksum(fields.pieces[version_pieces:] if is_chained else [b"".join(fields.pieces)])
        if fields.numbers("II") != (CHECKSUM_BYTES, expected):
            raise DamagedFileError("the checksum of its header does not match")
    return header


def _read_version(fields: Fields, name: str) -> str:
    """The version is all that tells a VW model from any other file."""
    try:
        length = fields.number("I")
        found = re.fullmatch(rb"(\d+\.\d+\.\d+)\0", fields.piece(length)) if length <= LONGEST_VERSION else None
    except DamagedFileError:
        found = None
    if not found:
        raise InputError(f"{name} is not a vwlite model or a binary VW model, or its first bytes are damaged")
    return found[1].decode()


def packed_header(header: VwHeader) -> bytes:
    pieces = [
        *_string(header.id),
        b"m",
        *(struct.pack("<f", bound) for bound in (header.low, header.high)),
        *(struct.pack("<I", number) for number in (header.bits, header.topics)),
        *_values(header.ngrams),
        *_values(header.skips),
        *_string(header.options),
    ]
    return b"".join([*_string(header.version), *pieces, struct.pack("<II", CHECKSUM_BYTES, chained_checksum(pieces))])


def chained_checksum(pieces: Iterable[bytes]) -> int:
    checksum = 0
    for piece in filter(None, pieces):
        checksum = mmh3.hash(piece, checksum, signed=False)
    return checksum


def _string(text: str) -> tuple[bytes, bytes]:
    content = os.fsencode(text) + b"\0"
    return struct.pack("<I", len(content)), content


def _values(values: list[bytes]) -> Iterator[bytes]:
    yield struct.pack("<I", len(values))
    yield from (value.ljust(VALUE_BYTES, b"\0") for value in values)
