"""Tokenising a table on all cores, in order."""

from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Generic, TypeVar

from vwlite.core.batch import Batch
from vwlite.core.buffer import Buffer
from vwlite.core.pipeline import Job, Pipeline, Preparer
from vwlite.core.threads import thread_count
from vwlite.errors import OptionError
from vwlite.options import syntax
from vwlite.options.limits import LONGEST_NGRAM
from vwlite.options.settings import Settings
from vwlite.tables.features.slab import Slab
from vwlite.tables.features.tokeniser import Tokeniser

T = TypeVar("T")
Step = Callable[[Batch], object]

DEFAULT_NGRAM = "2"
DEFAULT_CHARS = "2-5"


def text_options(settings: Settings) -> dict[str, str]:
    """Give the options that a `Tokeniser` depends on, defaults included."""
    ngram = settings.ngram[-1] if settings.ngram else DEFAULT_NGRAM
    group, length = syntax.group_number(ngram)
    if group is not None or not 1 <= length <= LONGEST_NGRAM:
        raise OptionError(f"for a table, --ngram takes a number from 1 to {LONGEST_NGRAM}, but has '{ngram}'")
    return {"ngram": ngram, "chars": settings.chars or DEFAULT_CHARS}


def make_tokeniser(settings: Settings) -> Tokeniser:
    options = text_options(settings)
    return Tokeniser(int(options["ngram"]), syntax.run_lengths(options["chars"]))


def tokenised(
    slabs: Iterable[tuple[Slab, T]],
    settings: Settings,
    keeps_names: bool = False,
    make_step: Callable[[], Step] | None = None,
) -> Generator[tuple[Batch, T]]:
    """Yield each slab as a batch, which the next reuses, with whatever came with the slab.

    `make_step` is called for each thread, and what it gives is applied to each batch there.
    """
    source = _Slabs(iter(slabs))

    def make_preparer() -> Preparer:
        tokeniser, step = make_tokeniser(settings), make_step() if make_step else None

        def prepare(job: Job) -> None:
            tokeniser.read(source.of_job[id(job.chunk)][0], job.batch, keeps_names)
            if step:
                step(job.batch)

        return prepare

    with Pipeline(source, [make_preparer() for _ in range(thread_count(settings))]) as jobs:
        for job in jobs:
            yield job.batch, source.of_job[id(job.chunk)][1]


class _Slabs(Generic[T]):
    """A pipeline's source. A slab is not bytes, so a job's buffer only serves as the key to it."""

    may_wait = True

    def __init__(self, slabs: Iterator[tuple[Slab, T]]) -> None:
        self._slabs = slabs
        self.of_job: dict[int, tuple[Slab, T]] = {}

    def fill(self, chunk: Buffer) -> bool:
        following = next(self._slabs, None)
        if following:
            self.of_job[id(chunk)] = following
        return following is not None

    def fraction_done(self) -> None:
        return None
