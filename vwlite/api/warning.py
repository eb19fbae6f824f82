"""The engine's warnings, as Python's."""

import sys
import warnings
from types import FrameType

from vwlite.engine.console import Console


class VwliteWarning(UserWarning):
    """What the command line would print as a warning."""


def warn(message: str) -> None:
    """Warn, blaming the first caller outside vwlite."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__name__", "").startswith("vwlite."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, VwliteWarning, stacklevel=level)


class WarningConsole(Console):
    def note(self, message: str) -> None:
        self.report(f"note: {message}")

    def warn(self, message: str) -> None:
        warn(message)
