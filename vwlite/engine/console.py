"""What a run says: VW's report, messages, and a progress bar on a terminal."""

import contextlib
import sys
import time
from typing import TYPE_CHECKING, NoReturn, TextIO

from vwlite.options.settings import LOG_LEVELS, Settings

if TYPE_CHECKING:
    from tqdm import tqdm

SECONDS_BEFORE_BAR = 1.0


class Console:
    """A closed or full standard error never costs a run its model, so failed writes are dropped."""

    def __init__(self, settings: Settings) -> None:
        self.is_quiet = settings.quiet or settings.driver_output_off
        self.allows_bar = not self.is_quiet and sys.stderr is not None and sys.stderr.isatty()
        self._report_stream = sys.stdout if settings.driver_output == "stdout" else sys.stderr
        self._level = LOG_LEVELS.index(settings.log_level)
        self._started = time.monotonic()
        self._bar: tqdm[NoReturn] | None = None

    def report(self, *lines: str) -> None:
        if not self.is_quiet:
            self._write(self._report_stream, "".join(f"{line}\n" for line in lines))

    def note(self, message: str) -> None:
        if self._level <= LOG_LEVELS.index("info"):
            self._write(sys.stderr, f"note: {message}\n")

    def warn(self, message: str) -> None:
        if self._level <= LOG_LEVELS.index("warn"):
            self._write(sys.stderr, f"warning: {message}\n")

    def show_progress(self, fraction: float | None, examples: int) -> None:
        """Move the bar. With no fraction, as on a pipe, it counts examples."""
        if not self.allows_bar:
            return
        if self._bar is None:
            if time.monotonic() - self._started < SECONDS_BEFORE_BAR:
                return
            from tqdm import tqdm

            self._bar = tqdm(leave=False, unit=" examples", unit_scale=True, dynamic_ncols=True, miniters=0)
        bar = self._bar
        done, total = (examples, None) if fraction is None else (min(fraction, 1), 1)
        if bar.total != total or not bar.n:
            bar.reset()
            bar.total = total
            bar.initial = bar.n = bar.last_print_n = done
            bar.bar_format = "{l_bar}{bar}| {remaining} left" if total else "{n_fmt} examples, {rate_fmt}"
        bar.update(done - bar.n)

    def hide_progress(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def _write(self, stream: TextIO | None, text: str) -> None:
        if stream is None:
            return
        around_bar = contextlib.nullcontext() if self._bar is None else self._bar.external_write_mode(stream)
        with contextlib.suppress(OSError), around_bar:
            stream.write(text)
            stream.flush()


# For work that is repeated, so that what the data and the options give cause to say is said only once.
SILENT = Console(Settings(quiet=True, log_level="off"))
