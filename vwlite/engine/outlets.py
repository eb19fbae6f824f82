"""Text that is written example by example: predictions, raw scores and audit lines."""

from collections.abc import Callable

import cython
from cython.cimports.vwlite.core.machine import Fallible, u64
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.formats.spill import Spill

from vwlite.errors import ReaderGoneError
from vwlite.formats.outputs import OutputFile

FLUSH_BYTES = cython.declare(cython.const[u64], 1 << 20)


class Outlet:
    printer: Printer
    file: OutputFile
    spill: Spill | None
    on_closed: Callable[[ReaderGoneError], None]  # may raise, or else writing just ends
    is_closed: cython.bint

    def __init__(self, target: str | OutputFile, on_closed: Callable[[ReaderGoneError], None]) -> None:
        self.printer = Printer()
        self.file = OutputFile(target, streams=True) if isinstance(target, str) else target
        self.on_closed = on_closed

    def end_row(self, line: u64) -> Fallible:
        if self.spill is not None:
            self.spill.add(line, self.printer.data, self.printer.size)
            self.printer.size = 0
        elif self.printer.size > FLUSH_BYTES:
            with cython.gil:
                self.flush()

    def flush(self) -> Fallible:
        try:
            if not self.is_closed:
                self.file.write(self.printer.view())
        except ReaderGoneError as error:
            self.is_closed = True
            self.on_closed(error)
        self.printer.size = 0

    def hold_rows(self, last_line: int) -> None:
        """Take rows in any order until `release_rows`, which writes them in the order of their lines."""
        if self.spill is None:
            self.spill = Spill(last_line.bit_length())

    def release_rows(self) -> None:
        if self.spill is not None:
            while self.spill.fill(self.printer):
                self.flush()
            self.spill.close()
            self.spill = None

    def discard(self) -> None:
        if self.spill is not None:
            self.spill.close()
        self.file.discard()
