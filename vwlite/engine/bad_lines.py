"""The one policy for lines with faults: warn, skip or stop."""

from collections.abc import Mapping
from typing import NoReturn

from vwlite.engine.console import Console
from vwlite.errors import InputError
from vwlite.formats import faults
from vwlite.options.settings import Settings
from vwlite.reductions.task import Task

PLACES_SHOWN = 3


class BadLines:
    """Is told of the first few lines with each kind of fault."""

    def __init__(self, settings: Settings, task: Task, console: Console) -> None:
        self._settings = settings
        self._task = task
        self._console = console
        self._first_places: dict[int, str] = {}
        self._sources = [(0, "")]

    def start_source(self, name: str, lines_before: int) -> None:
        self._sources = [*(source for source in self._sources if source[0] < lines_before), (lines_before, name)]

    def place(self, line: int) -> str:
        """Turn a line number of the whole input into `file:line`."""
        lines_before, name = next(source for source in reversed(self._sources) if source[0] < line)
        return f"{name}:{line - lines_before}"

    def report(self, line: int, fault: int, excerpt: bytes) -> None:
        if not self._matters(fault):
            return
        message = f"{self.place(line)}: {faults.explain_fault(fault, excerpt, self._task.valid_labels())}"
        if self._settings.strict_parse and faults.is_strictly_wrong(fault):
            raise InputError(f"{message} (--strict_parse stops here)")
        self._first_places.setdefault(fault, message)
        self._console.warn(f"{message}; line skipped" if faults.skips_line(fault) else message)

    def give_up(self, skipped: int, lines: int, counts: Mapping[int, int]) -> NoReturn:
        commonest = max(filter(faults.skips_line, self._first_places), key=counts.__getitem__)
        raise InputError(
            f"{skipped:,} of {lines:,} lines are bad, too many to skip; for instance {self._first_places[commonest]}"
        )

    def total_up(self, counts: Mapping[int, int]) -> None:
        for fault, count in counts.items():
            if count > PLACES_SHOWN and self._matters(fault):
                outcome = "were skipped for" if faults.skips_line(fault) else "have"
                self._console.warn(f"in all, {count:,} lines {outcome} {faults.name_fault(fault)}")

    def _matters(self, fault: int) -> bool:
        return not (self._settings.testonly and faults.matters_only_in_training(fault))
