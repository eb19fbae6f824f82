"""A blend's file: a header that says how scores are mixed, then the files of its member models, block by block."""

import contextlib
import os
from collections.abc import Mapping, Sequence
from typing import Any

from vwlite.core.buffer import Buffer
from vwlite.errors import DamagedFileError, InputError
from vwlite.formats.blocks import BlockReader, BlockWriter
from vwlite.formats.model_file import BLEND_SIGNATURE, reading_model
from vwlite.formats.outputs import COPY_BYTES, Write

FORMAT_VERSION = 1


def is_blend(path: str | None) -> bool:
    """Only a regular file is looked at, since a pipe could not be read again."""
    if not path or not os.path.isfile(path):
        return False
    with contextlib.suppress(OSError), open(path, "rb") as file:
        return file.read(len(BLEND_SIGNATURE)) == BLEND_SIGNATURE
    return False


def write_blend(write: Write, header: Mapping[str, Any], models: Sequence[bytes]) -> None:
    writer = BlockWriter(write, BLEND_SIGNATURE, {"format": FORMAT_VERSION, "sizes": list(map(len, models)), **header})
    for content in models:
        for start in range(0, len(content), COPY_BYTES):
            writer.add(content[start : start + COPY_BYTES])
    writer.finish()


def read_blend(path: str) -> tuple[dict[str, Any], list[bytes]]:
    with reading_model(path), open(path, "rb") as file:
        if file.read(len(BLEND_SIGNATURE)) != BLEND_SIGNATURE:
            raise InputError(f"{path} is not a blend")
        blocks, block = BlockReader(file.readinto), Buffer()
        if blocks.header.pop("format") > FORMAT_VERSION:
            raise InputError(f"{path} was written by a newer vwlite; upgrade to read it")
        models = []
        for size in blocks.header.pop("sizes"):
            content = bytearray()
            while len(content) < size and blocks.fill(block):
                content += block.view()
            models.append(bytes(content))
        if blocks.fill(block):
            raise DamagedFileError("there is more after its last model")
        return blocks.header, models
