"""A run of the command line on a model in memory."""

import contextlib
import os
from collections.abc import Iterable, Iterator

from vwlite.api.answering import Data, Example, checked_path, encoded, in_chunks, text_of
from vwlite.api.copies import Snapshot, start_totals, view_of
from vwlite.api.options import refuse
from vwlite.api.warning import WarningConsole, warn
from vwlite.engine.model import Model
from vwlite.engine.preflight import check_clashes
from vwlite.engine.run import Run
from vwlite.errors import InputError
from vwlite.formats.outputs import reporting, scratch_file, write_all
from vwlite.formats.streams import DataStream
from vwlite.options.checks import checked
from vwlite.options.settings import Settings


class BestPassRun(Run):
    """Keeps in memory the model that -f would get."""

    own_settings: Settings  # the model's, without those of this run
    best: Snapshot | None = None

    def end_pass(self) -> bool:
        is_best = super().end_pass()
        if is_best:
            self.best = Snapshot(self.model, self.own_settings)
        return is_best


def train_on(model: Model, data: Data, **options: object) -> tuple[Model, float | None]:
    """Give the trained model, which may be another object, and its loss on any examples that were held out."""
    path, lines = (checked_path(data), None) if isinstance(data, str | os.PathLike) else (None, data)
    view = view_of(model, **{**options, "data": path, "no_stdin": True})
    if path is None:
        refuse(view.settings, ["cache", "cache_file"], "is for files; lines need no cache, even for several passes")
    known_doubts: list[str] = []
    checked(model.settings, known_doubts.append)
    checked(view.settings, lambda doubt: None if doubt in known_doubts else warn(doubt))
    check_clashes(view.settings)
    start_totals(view)
    with contextlib.ExitStack() as files:
        stream = None if lines is None else files.enter_context(_spooled(lines, model.blueprint.is_multiline))
        run = files.enter_context(BestPassRun(view, WarningConsole(view.settings), stream=stream))
        run.own_settings, model.totals = model.settings, view.totals
        run.complete()
    if not run.driver.learned:
        raise InputError(f"nothing was learned: {path or 'the list of lines'} has no labelled example to learn from")
    # An optimizer that is not online starts a new search only in a new model.
    best = run.best or (None if model.optimizer.is_online else Snapshot(model))
    return (best.restore() if best else model), run.stopping.best_loss


@contextlib.contextmanager
def _spooled(examples: Iterable[Example], is_multiline: bool) -> Iterator[DataStream]:
    """Put lines in a temporary file, so that they can be read as any file is: again, and on all cores."""
    with scratch_file() as file:
        for lines in in_chunks(map(_with_blank_line if is_multiline else text_of, examples)):
            content = encoded("\n".join(lines) + "\n")
            with reporting("a temporary file"):
                write_all(file, content)
        file.seek(0)
        with contextlib.closing(DataStream(f"/dev/fd/{file.fileno()}")) as stream:
            stream.name = "lines"
            yield stream


def _with_blank_line(example: Example) -> str:
    """A multi-line example comes either whole, or line by line with its own blank line."""
    text = text_of(example)
    return text if isinstance(example, str) and "\n" not in text else f"{text}\n"
