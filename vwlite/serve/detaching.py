"""Leaving the terminal, but only once the server is known to have started."""

import os
from collections.abc import Callable

from vwlite.errors import VwliteError
from vwlite.formats.outputs import STANDARD_OUTPUT
from vwlite.formats.streams import STANDARD_INPUT

READY = b"!"


def in_background(serve: Callable[[Callable[[], None]], None], keeps_output: bool) -> int:
    """Run `serve` in a new process, which calls its argument when it is ready. Both processes return a status.

    The fork comes before the model is loaded, since threads do not survive one.
    """
    reader, writer = os.pipe()
    child = os.fork()
    if child:
        os.close(writer)
        with open(reader, "rb") as news:
            has_started = news.read(1) == READY
        if has_started:
            return 0
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status < 0:
            raise VwliteError(f"the daemon was ended by signal {-status} as it started")
        return status  # the child has said why

    def detach() -> None:
        os.setsid()
        with open(os.devnull, "r+b") as nothing:
            os.dup2(nothing.fileno(), STANDARD_INPUT)
            if not keeps_output:
                os.dup2(nothing.fileno(), STANDARD_OUTPUT)
        os.write(writer, READY)
        os.close(writer)

    os.close(reader)
    serve(detach)
    return 0
