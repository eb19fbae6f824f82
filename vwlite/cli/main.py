"""The entry point: picks the command, and turns errors and signals into messages and exit codes."""

import contextlib
import gc
import os
import signal
import sys
from importlib import import_module
from typing import NoReturn

from vwlite.errors import Interrupted, ReaderGoneError, VwliteError

# A first argument that is one of these selects it. Anything else is VW's command line.
COMMANDS = {
    "train": "Train a model on a table of raw text and numbers.",
    "predict": "Apply a table model or a blend to a table.",
    "eval": "Score a model or its predictions against the truth.",
    "explain": "Show the strongest features of a model, by name.",
    "convert": "Write a table in VW's text format.",
    "tune": "Cross-validate, and search for the best options.",
    "blend": "Mix or stack models by their out-of-fold scores.",
    "merge": "Average models.",
    "info": "Show what a model holds.",
}
SIGNAL_EXIT_BASE = 128


def main() -> NoReturn:
    # A run makes no cycles to speak of, and collecting would slow its imports.
    gc.disable()
    # Sums that BLAS splits among threads would depend on the number of cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _interrupt)
    status = execute(sys.argv[1:])
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, AttributeError):
            stream.flush()
    # Every file is closed by now. An orderly shutdown takes long, and a thread may be waiting on a pipe.
    os._exit(status)


def execute(arguments: list[str]) -> int:
    """Run a command line, and give its exit status."""
    try:
        return _dispatch(arguments)
    except (ReaderGoneError, BrokenPipeError):
        return SIGNAL_EXIT_BASE + signal.SIGPIPE
    except Interrupted as error:
        _complain(str(error), error)
        return SIGNAL_EXIT_BASE + error.signal_number
    except MemoryError as error:
        _complain("out of memory", error)
    except VwliteError as error:
        _complain(str(error), error)
    return 1


def _dispatch(arguments: list[str]) -> int:
    import click

    words = os.environ.get("COMP_WORDS", "").split()[1:] if "_VWLITE_COMPLETE" in os.environ else arguments
    name = words[0] if words and words[0] in COMMANDS else None
    command: click.Command = import_module(f"vwlite.cli.{name or 'vw'}").command
    try:
        status = command.main(
            arguments[1:] if name else arguments,
            prog_name=f"vwlite {name}" if name else "vwlite",
            complete_var="_VWLITE_COMPLETE",
            standalone_mode=False,
        )
    except click.ClickException as error:
        raise VwliteError(error.format_message()) from None
    return int(status or 0)


def _interrupt(number: int, frame: object) -> NoReturn:
    # A second signal must not cut short the saving that the first has begun.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_IGN)
    raise Interrupted(number)


def _complain(message: str, error: BaseException) -> None:
    with contextlib.suppress(OSError):
        print("; ".join([f"vwlite: error: {message}", *getattr(error, "__notes__", [])]), file=sys.stderr)
