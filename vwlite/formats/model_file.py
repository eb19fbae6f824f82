"""vwlite's model file: a header of settings and state, then the weights. See docs/architecture.md."""

import contextlib
import os
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, Self

from vwlite.core.buffer import Buffer
from vwlite.core.pipeline import Pipeline
from vwlite.core.table import WeightTable
from vwlite.errors import DamagedFileError, InputError, describe
from vwlite.formats import weights
from vwlite.formats.blocks import BlockReader, BlockWriter
from vwlite.formats.outputs import Write
from vwlite.options.settings import Settings

SIGNATURE = b"\x89vwlite model\r\n\x1a"
FORMAT_VERSION = 2


class ModelHeader(NamedTuple):
    options: dict[str, Any]  # those that were given and that a model keeps
    dictionaries: dict[str, str]  # the content of each --dictionary, one character a byte
    lanes: int
    planes: list[str]  # what each saved plane holds
    state: dict[str, Any]  # of each part of the model, by name


def write_model(
    write: Write, header: ModelHeader, attachments: Mapping[str, bytes], table: WeightTable, threads: int
) -> None:
    filled = {name: content for name, content in attachments.items() if content}
    writer = BlockWriter(write, SIGNATURE, {"format": FORMAT_VERSION, "attachments": [*filled], **header._asdict()})
    for content in filled.values():
        writer.add(content)
    packer = weights.Packer(table, len(header.planes))
    with Pipeline(packer, [packer] * threads) as jobs:
        for job in jobs:
            writer.add(job.records.view())
    writer.finish()


class ModelFile:
    """An open model. Its header is read at once, and its weights once there is a table for them."""

    def __init__(self, path: str) -> None:
        self.path = path
        with self.reading(), contextlib.ExitStack() as on_failure:
            self._file = on_failure.enter_context(open(path, "rb"))
            if self._file.read(len(SIGNATURE)) != SIGNATURE:
                raise InputError(f"{path} is not a vwlite model, or its first bytes are damaged")
            self._blocks = BlockReader(self._file.readinto)
            fields = self._blocks.header
            if fields.pop("format") > FORMAT_VERSION:
                raise InputError(f"{path} was written by a newer vwlite; upgrade to read it")
            # Format 1 has no attachments.
            self.attachments = {name: self._next_block() for name in fields.pop("attachments", [])}
            self.header = ModelHeader(**fields)
            self.settings = Settings(**self.header.options)
            on_failure.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def _next_block(self) -> bytes:
        block = Buffer()
        if not self._blocks.fill(block):
            raise DamagedFileError("it is cut short")
        return bytes(block.view())

    def most_cells(self, table: WeightTable) -> int:
        return os.fstat(self._file.fileno()).st_size // (4 + 4 * len(self.header.planes) * table.lanes)

    def read_weights(self, table: WeightTable, planes: int, only_live: bool = False) -> None:
        """Copy the first few planes, or as many as there are on both sides."""
        with self.reading():
            if self.header.lanes != table.lanes or not self.header.planes:
                raise DamagedFileError("its weights do not fit its options")
            block = Buffer()
            while self._blocks.fill(block):
                weights.unpack(block, len(self.header.planes), table, planes, only_live)

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        """Name this file in any error that its content causes."""
        try:
            yield
        except OSError as error:
            raise InputError(f"cannot read the model {self.path}: {describe(error)}") from None
        except DamagedFileError as error:
            raise DamagedFileError(f"the model {self.path} is damaged: {error}") from None
        except (LookupError, TypeError, ValueError, OverflowError, AttributeError) as error:
            raise DamagedFileError(f"the model {self.path} has a header that cannot be used: {error}") from None
