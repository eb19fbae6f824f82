"""What tuning needs of a kind of data and its models."""

import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from vwlite.engine.folds import Folds
from vwlite.engine.store import Integers, Mask
from vwlite.formats.outputs import Write
from vwlite.metrics import Metric, Outcomes, TaskName
from vwlite.options.declaration import Option, several
from vwlite.options.settings import OPTIONS, Settings

# The options in which one model differs from the command line's.
Candidate = Mapping[str, Any]
# Is called between batches, and raises if the work is no longer wanted.
Pulse = Callable[[], None]
# The name of the metric that is a model's own average loss.
LOSS = "loss"


class Validation(NamedTuple):
    """What a model said of the rows that it did not learn from, in their order."""

    outcomes: Outcomes
    loss: float | None = None


class Axis(NamedTuple):
    """Settings of one thing, among which a search moves. The empty one leaves the defaults."""

    steps: Sequence[Candidate]
    is_ordered: bool = True


class Subject(Protocol):
    """Data that is parsed once, and the models that can be fitted to it."""

    kind: str
    name: str
    task: TaskName
    has_costs: bool  # labels give costs, so that no one class need be the true one
    rows: int

    def check(self, candidate: Candidate) -> None:
        """Raise OptionError if the candidate's options contradict each other."""

    def load(self, grid: Sequence[Candidate] | None, metric: Metric | None) -> None:
        """Read the data, for these candidates or else for those of `space`. The metric may settle the task."""

    def space(self, metric: Metric | None, keeps_order: bool) -> list[Axis]:
        """Give what is worth searching and the command line leaves open, the most promising first."""

    def strata(self, folds: int) -> Integers: ...

    def prepare(self, fits: Sequence[Candidate], folds: Folds) -> int:
        """Get ready for these calls of `validate`, and say how many bytes are left for their models."""

    def memory_for(self, candidate: Candidate) -> int: ...

    def validate(self, candidate: Candidate, training: Mask, scored: Mask, threads: int, pulse: Pulse) -> Validation:
        """Fit everything on the training rows alone. Several threads call this at once."""

    def refit(self, candidate: Candidate, write: Write) -> None:
        """Write the model of all rows."""

    def command_line(self, candidate: Candidate) -> list[str]: ...

    def prediction_options(self, candidate: Candidate) -> dict[str, Any]:
        """Give the options that shape predictions but that a model does not keep."""

    def close(self) -> None: ...


def _role_option(name: str) -> Option[Any]:
    option = several("COLUMN", "")
    option.name = name
    return option


# A grid may also say which columns of a table are features, and how they are read.
ROLE_OPTIONS = {name: _role_option(name) for name in ("text", "number", "category", "ignore_column")}


def words_of(values: Candidate) -> list[str]:
    """Give options as the words of a command line."""
    words: list[str] = []
    for name, value in values.items():
        flag = OPTIONS[name].flag if name in OPTIONS else f"--{name}"
        for each in value if isinstance(value, tuple) else [value]:
            text = repr(each).removesuffix(".0") if isinstance(each, float) else str(each)
            words += [flag] if each is True else [flag, text]
    return words


def spell(candidate: Candidate) -> str:
    return shlex.join(words_of(candidate)) or "(as given)"


def axis_of(name: str, values: Iterable[object], is_ordered: bool = True) -> Axis:
    """Give the axis of one option. A value of None leaves it out."""
    return Axis([{} if value is None else {name: value} for value in values], is_ordered)


def applied(candidate: Candidate, given: Settings) -> Settings:
    """The values of an option that repeats are added to those of the command line."""
    own = {name: value for name, value in candidate.items() if name in OPTIONS}
    return given.replace(**own | {name: given.given[name] + own[name] for name in own if name in given.given})


def command_words(settings: Settings) -> list[str]:
    """Spell the options that decide a model, with the data first and the model's file last."""
    places = {"data": -1, "final_regressor": 1}
    names = sorted(settings.replace(quiet=None, threads=None).given, key=lambda name: places.get(name, 0))
    return words_of({name: settings.given[name] for name in names})


def left_open(axes: Iterable[Axis], given: Settings) -> list[Axis]:
    """Drop the axes of options that were given."""
    return [axis for axis in axes if not any(name in given.given for step in axis.steps for name in step)]
