"""Reading a pipe's data more than once."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator

from vwlite.engine.caching import is_named_file
from vwlite.formats.outputs import reporting
from vwlite.formats.streams import STANDARD_INPUT


@contextlib.contextmanager
def rereadable(path: str | None) -> Iterator[str]:
    """Give the path of the data or, if that is a pipe or standard input, of a temporary copy."""
    if path and (is_named_file(path) or os.path.isdir(path) or not os.path.exists(path)):
        yield path
        return
    with contextlib.ExitStack() as cleanup:
        with reporting("a temporary copy of the data"):
            folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="vwlite-"))
            copy = os.path.join(folder, os.path.basename(path or "") or "stdin")
            with open(path or os.dup(STANDARD_INPUT), "rb") as source, open(copy, "wb") as target:
                shutil.copyfileobj(source, target)
        yield copy
