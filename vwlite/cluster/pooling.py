"""What each shard contributes to a pass, how two contributions add up, and what their total does to the model."""

from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from vwlite.engine.averaging import Share
from vwlite.engine.merging import averager_for, set_slots, slots_of
from vwlite.engine.model import Model
from vwlite.options.settings import Settings

if TYPE_CHECKING:
    from vwlite.learners.lbfgs import Lbfgs

SUMS_PER_SLOT = 3  # as `Lbfgs.give_sums` lists them


class Pooling(Protocol):
    """`start` is the list of slots with which every shard began the pass."""

    def prepare(self, model: Model, pass_number: int) -> None: ...
    def contribution(self, model: Model, start: bytes, has_learned: bool) -> Any: ...
    def combined(self, first: Any, second: Any) -> Any: ...
    def apply(self, total: Any, model: Model, start: bytes) -> bytes | None:
        """Change the model, and give its list of slots if that is known."""


class Averaging(NamedTuple):
    """Online learning. Every shard that had something to learn from counts alike."""

    settings: Settings

    def prepare(self, model: Model, pass_number: int) -> None:
        pass

    def contribution(self, model: Model, start: bytes, has_learned: bool) -> Share:
        return averager_for(self.settings).share_of(slots_of(model), start, 1) if has_learned else Share()

    def combined(self, first: Share, second: Share) -> Share:
        return averager_for(self.settings).combined(first, second)

    def apply(self, total: Share, model: Model, start: bytes) -> bytes:
        slots = averager_for(self.settings).average(total, start)
        set_slots(model, slots)
        return slots


class Sums(NamedTuple):
    records: bytes
    loss: float
    importance: float


class Summing:
    """--bfgs. The sums over the shards are those over all the data."""

    def prepare(self, model: Model, pass_number: int) -> None:
        cast("Lbfgs", model.optimizer).measures_curvature = pass_number == 0

    def contribution(self, model: Model, start: bytes, has_learned: bool) -> Sums:
        return Sums(*cast("Lbfgs", model.optimizer).give_sums())

    def combined(self, first: Sums, second: Sums) -> Sums:
        import numpy as np

        records = np.frombuffer(first.records + second.records).reshape(-1, SUMS_PER_SLOT)
        records = records.take(np.argsort(records[:, 0], kind="stable"), axis=0)
        repeats = np.flatnonzero(records[1:, 0] == records[:-1, 0]) + 1
        records[repeats - 1, 1:] += records[repeats, 1:]
        joined = np.delete(records, repeats, axis=0).tobytes()
        return Sums(joined, first.loss + second.loss, first.importance + second.importance)

    def apply(self, total: Sums, model: Model, start: bytes) -> None:
        cast("Lbfgs", model.optimizer).add_sums(*total)


def pooling_for(settings: Settings) -> Pooling | None:
    """Give None if the shards only predict."""
    if settings.testonly:
        return None
    return Summing() if settings.bfgs else Averaging(settings)
