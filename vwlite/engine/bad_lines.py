"""The one policy for lines with faults: warn, skip or stop."""

from collections.abc import Mapping
from typing import NoReturn

from vwlite.engine.console import Console
from vwlite.errors import InputError
from vwlite.formats import faults
from vwlite.options.settings import Settings
from vwlite.reductions.task import Task

PLACES_SHOWN = 3
SKIPPED = "; line skipped"


class BadLines:
    """Is told of the first few lines with each kind of fault."""

    def __init__(self, settings: Settings, task: Task, console: Console) -> None:
        self._settings = settings
        self._task = task
        self._console = console
        self.shown: dict[int, list[str]] = {}  # the warnings for each kind of fault
        self._sources = [(0, "")]

    def start_source(self, name: str, lines_before: int) -> None:
        while self._sources and self._sources[-1][0] >= lines_before:
            self._sources.pop()
        self._sources.append((lines_before, name))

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
        self.show(fault, message + SKIPPED * faults.skips_line(fault))

    def show(self, fault: int, warning: str) -> None:
        self.shown.setdefault(fault, []).append(warning)
        self._console.warn(warning)

    def give_up(self, skipped: int, lines: int, counts: Mapping[int, int]) -> NoReturn:
        commonest = max(filter(faults.skips_line, self.shown), key=counts.__getitem__)
        instance = self.shown[commonest][0].removesuffix(SKIPPED)
        raise InputError(f"{skipped:,} of {lines:,} lines are bad, too many to skip; for instance {instance}")

    def total_up(self, counts: Mapping[int, int]) -> None:
        for fault, count in counts.items():
            if count > PLACES_SHOWN and self._matters(fault):
                outcome = "were skipped for" if faults.skips_line(fault) else "have"
                self._console.warn(f"in all, {count:,} lines {outcome} {faults.name_fault(fault)}")

    def _matters(self, fault: int) -> bool:
        return not (self._settings.testonly and faults.matters_only_in_training(fault))
