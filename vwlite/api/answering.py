"""Examples in, exactly one prediction for each out."""

import contextlib
import itertools
import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import TypeAlias

from vwlite.api.copies import bystander, view_of
from vwlite.api.inspecting import count_examples, is_label_fault
from vwlite.api.predictions import Numbers, Prediction, Predictions, joined, kind_of
from vwlite.api.warning import WarningConsole, warn
from vwlite.core.batch import Batch
from vwlite.engine.collected import drain
from vwlite.engine.collector import Collector
from vwlite.engine.feed import Feed
from vwlite.engine.model import Model
from vwlite.engine.session import Session
from vwlite.errors import InputError, OptionError
from vwlite.formats import faults
from vwlite.options.limits import LONGEST_LINE

Example: TypeAlias = str | Sequence[str]  # a line, or the lines of a multi-line example
Data: TypeAlias = str | os.PathLike[str] | Iterable[Example]  # a file's path, or examples

EXAMPLES_AT_ONCE = 1024
# Every example is taken once, in order.
ONE_PASS = dict.fromkeys(("passes", "shuffle", "examples", "holdout_after", "cache", "cache_file", "kill_cache"))


def text_of(example: Example) -> str:
    """Give an example's text without a line end."""
    if isinstance(example, str):
        return example.rstrip("\r\n")
    if not (isinstance(example, list | tuple) and all(isinstance(line, str) for line in example)):
        raise TypeError(f"an example is a str, or a list of them for a multi-line example, not {example!r:.60}")
    return "\n".join(map(text_of, example))


def checked_path(path: str | os.PathLike[str]) -> str:
    if isinstance(path, str) and "|" in path and not os.path.exists(path):
        raise InputError(f"there is no file {path!r:.60}; a str is a path, so give examples in a list")
    return os.fspath(path)


def in_chunks(texts: Iterator[str]) -> Iterator[list[str]]:
    while chunk := list(itertools.islice(texts, EXAMPLES_AT_ONCE)):
        yield chunk


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


class Answerer:
    """Either learns or only predicts. Where the command line would skip a line, it raises InputError."""

    def __init__(self, model: Model, learns: bool) -> None:
        self._model = view_of(model if learns else bystander(model), quiet=True, **ONE_PASS)
        self._learns = learns
        self._collector = Collector(self._model)
        self._kind = kind_of(model)
        self._is_multiline = model.blueprint.is_multiline
        self._lacks_header = model.settings.csv and not model.settings.csv_no_file_header
        self._faults_told: set[int] = set()
        # Predicting draws random numbers of its own, so that it changes nothing that is learned later.
        self._random, self._random_state = model.parts.random, model.parts.random.state
        self.session = self._start_session(self._model)

    def one(self, example: Example) -> Prediction:
        self._take(self.session, self.checked_batch(text_of(example)))
        return self._kind.one(self._collector)

    def many(self, data: Data, kind: Numbers | None = None) -> Predictions:
        kind = kind or self._kind
        self._collector.clear()
        parts = [kind.many(drain(self._collector))]
        steps = self._take_file(data) if isinstance(data, str | os.PathLike) else self._take_examples(data)
        with contextlib.closing(steps):
            parts += [kind.many(drain(self._collector)) for _ in steps]
        return joined(parts)

    def checked_batch(self, text: str, place: str = "the example") -> Batch:
        """Give one example as a screened batch."""
        content = encoded(text)
        if len(content) > LONGEST_LINE:
            raise InputError(f"{place} is longer than the limit of {LONGEST_LINE >> 20} MiB")
        batch = self._screened(content)
        count = count_examples(batch)
        if count > 1:
            raise InputError(f"{place} holds {count} examples, since a line break ends one: {text!r:.80}")
        if count == 0:
            raise InputError(f"{place} is empty; an example with no features is '|'")
        if found := batch.faults():
            self._judge(found, lambda line: place)
        return batch

    def _start_session(self, model: Model) -> Session:
        session = Session(model, WarningConsole(model.settings), self._collector)
        # Faults are judged here instead.
        session.screen.start_pass(is_first=False)
        return session

    def _screened(self, content: bytes) -> Batch:
        if self._lacks_header:
            raise OptionError("lines of CSV have no header here; give csv_header and csv_no_file_header, or a file")
        batch = self.session.parse(content)
        self.session.screen.screen(batch)
        return batch

    def _take(self, session: Session, batch: Batch) -> None:
        self._collector.clear()
        if self._learns:
            session.take(batch, True)
            session.check_weights()
        else:
            learning_state, self._random.state = self._random.state, self._random_state
            try:
                session.take(batch, False)
            finally:
                self._random.state, self._random_state = learning_state, self._random.state

    def _take_examples(self, examples: Iterable[Example]) -> Generator[None]:
        """Pause after each batch, for its predictions to be taken away."""
        for number, texts in enumerate(in_chunks(map(text_of, examples))):
            before = number * EXAMPLES_AT_ONCE
            if (batch := self._flawless_batch(texts)) is not None:
                self._take(self.session, batch)
                yield
                continue
            for position, text in enumerate(texts, before + 1):
                self._take(self.session, self.checked_batch(text, f"example {position}"))
                yield

    def _flawless_batch(self, texts: list[str]) -> Batch | None:
        """Give several examples as one batch, unless there is something to say about one of them."""
        content = encoded(("\n\n" if self._is_multiline else "\n").join(texts))
        if len(content) > LONGEST_LINE or not all(map(str.strip, texts)):
            return None
        batch = self._screened(content)
        is_aligned = count_examples(batch) == len(texts) and (self._is_multiline or batch.count == len(texts))
        has_news = any(self._is_news(fault) for _, fault, _ in batch.faults())
        return batch if is_aligned and not has_news else None

    def _take_file(self, path: str | os.PathLike[str]) -> Generator[None]:
        session = self._start_session(view_of(self._model, data=checked_path(path)))
        screen, bad_lines = session.screen, session.bad_lines
        feed = Feed(session.settings, session.recipe, screen, bad_lines, session.console, needs_names=False)
        with contextlib.closing(feed), contextlib.closing(feed.batches(0)) as batches:
            for batch in batches:
                self._judge(batch.faults(), bad_lines.place, first_line=screen.line - batch.count + 1)
                self._take(session, batch)
                yield

    def _judge(self, found: list[tuple[int, int, bytes]], place_of: Callable[[int], str], first_line: int = 0) -> None:
        """Raise InputError at a fault that loses an example, and warn once of each other kind."""
        for position, fault, excerpt in found:
            if self._is_news(fault):
                cause = faults.explain_fault(fault, excerpt, self._model.task.valid_labels())
                message = f"{place_of(first_line + position)}: {cause}"
                if faults.skips_line(fault) or (self._model.settings.strict_parse and faults.is_strictly_wrong(fault)):
                    raise InputError(message)
                warn(message)
                self._faults_told.add(fault)

    def _is_news(self, fault: int) -> bool:
        is_of_label = faults.matters_only_in_training(fault) or is_label_fault(fault)
        return fault not in self._faults_told and (self._learns or not is_of_label)
