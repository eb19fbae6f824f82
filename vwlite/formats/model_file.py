"""vwlite's model file: a header of settings and state, then the weights. See docs/architecture.md."""

import contextlib
import io
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, BinaryIO, NamedTuple, Self

from vwlite.core.buffer import Buffer
from vwlite.core.pipeline import Pipeline
from vwlite.core.table import WeightTable
from vwlite.errors import DamagedFileError, InputError, describe
from vwlite.formats.blocks import BlockReader, BlockWriter
from vwlite.formats.outputs import Write
from vwlite.formats.weights import Packer
from vwlite.options.settings import Settings

SIGNATURE = b"\x89vwlite model\r\n\x1a"
BLEND_SIGNATURE = b"\x89vwlite blend\r\n\x1a"
FORMAT_VERSION = 2
TABLE_RECIPE = "table"  # the attachment of a model that `vwlite train` made


class ModelHeader(NamedTuple):
    options: dict[str, Any]  # those that were given and that a model keeps
    dictionaries: dict[str, str]  # the content of each --dictionary, one character a byte
    lanes: int
    planes: list[str]  # what each saved plane holds
    state: dict[str, Any]  # of each part of the model, by name


def named_planes(planes: Sequence[str]) -> list[int]:
    """Give the positions of the planes that hold something."""
    return [position for position, name in enumerate(planes) if name]


def write_model(
    write: Write, header: ModelHeader, attachments: Mapping[str, bytes], table: WeightTable, threads: int
) -> None:
    filled = {name: content for name, content in attachments.items() if content}
    writer = BlockWriter(write, SIGNATURE, {"format": FORMAT_VERSION, "attachments": [*filled], **header._asdict()})
    for content in filled.values():
        writer.add(content)
    packer = Packer(table, len(header.planes))
    with Pipeline(packer, [packer] * threads) as jobs:
        for job in jobs:
            writer.add(job.records.view())
    writer.finish()


class SavedModel(ABC):
    """An open model of any format. Its header is read at once, and its weights once there is a table for them."""

    origin: str  # the program and the format, for people to read
    settings: Settings
    header: ModelHeader
    lacks_loss = False  # it does not name its loss, and that does not seem to be the default

    def __init__(self, path: str, file: BinaryIO) -> None:
        self.path = path
        self.attachments: dict[str, bytes] = {}
        self._file = file

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def most_cells(self, table: WeightTable) -> int:
        """Estimate from the file's size how many cells it fills; 0 for a pipe."""
        if not self._file.seekable():
            return 0
        position, size = self._file.tell(), self._file.seek(0, os.SEEK_END)
        self._file.seek(position)
        return size // (4 + 4 * len(self.header.planes) * table.lanes)

    @abstractmethod
    def read_weights(self, table: WeightTable, planes: int, only_live: bool = False) -> None:
        """Copy the first few planes, or as many as there are on both sides."""

    def reading(self) -> contextlib.AbstractContextManager[None]:
        return reading_model(self.path)


class ModelFile(SavedModel):
    def __init__(self, path: str, file: io.BufferedReader) -> None:
        super().__init__(path, file)
        with self.reading():
            if (signature := file.read(len(SIGNATURE))) == BLEND_SIGNATURE:
                raise InputError(f"{path} is a blend; use it with `vwlite predict` or `vwlite eval`")
            if signature != SIGNATURE:
                raise InputError(f"{path} is not a vwlite model, or its first bytes are damaged")
            self._blocks = BlockReader(file.readinto)
            fields = self._blocks.header
            if (version := fields.pop("format")) > FORMAT_VERSION:
                raise InputError(f"{path} was written by a newer vwlite; upgrade to read it")
            self.origin = f"vwlite, format {version}"
            # Format 1 has no attachments.
            self.attachments = {name: self._next_block() for name in fields.pop("attachments", [])}
            self.header = ModelHeader(**fields)
            self.settings = Settings(**self.header.options)

    def _next_block(self) -> bytes:
        block = Buffer()
        if not self._blocks.fill(block):
            raise DamagedFileError("it is cut short")
        return bytes(block.view())

    def read_weights(self, table: WeightTable, planes: int, only_live: bool = False) -> None:
        from vwlite.formats.weight_reading import unpack

        with self.reading():
            if self.header.lanes != table.lanes or not self.header.planes:
                raise DamagedFileError("its weights do not fit its options")
            block = Buffer()
            while self._blocks.fill(block):
                unpack(block, len(self.header.planes), table, planes, only_live)


@contextlib.contextmanager
def reading_model(path: str) -> Iterator[None]:
    """Name a model in any error that its content causes."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot read the model {path}: {describe(error)}") from None
    except DamagedFileError as error:
        raise DamagedFileError(f"the model {path} is damaged: {error}") from None
    except (LookupError, TypeError, ValueError, OverflowError, AttributeError) as error:
        raise DamagedFileError(f"the model {path} has a header that cannot be used: {error}") from None
