"""Reading a pipe's data more than once."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from typing import NamedTuple

from vwlite.engine.caching import is_named_file
from vwlite.formats.outputs import reporting
from vwlite.formats.streams import STANDARD_INPUT, DataStream


class Data(NamedTuple):
    path: str | None
    original: str | None = None  # if this is a copy, the name that messages give it

    def stream(self, encoding: str | None) -> DataStream | None:
        """Open a copy for the engine, which opens anything else by itself."""
        return DataStream(self.path, encoding, self.original) if self.original else None


@contextlib.contextmanager
def rereadable(path: str | None) -> Iterator[Data]:
    """Give the data's own file or, if that is a pipe or standard input, a temporary copy."""
    if path and (is_named_file(path) or os.path.isdir(path) or not os.path.exists(path)):
        yield Data(path)
        return
    with contextlib.ExitStack() as cleanup:
        with reporting("a temporary copy of the data"):
            folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="vwlite-"))
            copy = os.path.join(folder, os.path.basename(path or "") or "stdin")
            with open(path or os.dup(STANDARD_INPUT), "rb") as source, open(copy, "wb") as target:
                shutil.copyfileobj(source, target)
        yield Data(copy, path or "stdin")
