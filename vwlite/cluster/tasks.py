"""The graph of one pass: a task for each shard, and a tree that adds up their contributions."""

import itertools
import operator
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from distributed import Client, Future

from vwlite.cluster.connection import reporting_failures
from vwlite.cluster.pooling import Pooling
from vwlite.cluster.worker import Assignment, Briefing, Report, take_shard

# Whatever frees memory goes before the next shard.
FOLLOW_UP_PRIORITY = 1


class PassGraph:
    """The shape of the tree follows the order of the shards, so no sum depends on workers or timing."""

    def __init__(
        self,
        client: Client,
        briefing: Briefing,
        assignments: Sequence[Assignment],
        workers: Sequence[str | None],
        pooling: Pooling | None,
    ) -> None:
        """Each shard goes to its entry in `workers`, unless that one is gone or Dask finds an idle one."""
        self._client = client
        self._names = (f"{briefing.run_name}-{briefing.pass_number}-{i}" for i in itertools.count())
        self._reports: deque[Future[Any]] = deque()
        self._contributions: list[Future[Any]] = []
        with reporting_failures():
            shared = self._submit("briefing", _same, briefing)
            for position, (assignment, worker) in enumerate(zip(assignments, workers, strict=True)):
                place = {"workers": [worker], "allow_other_workers": True} if worker else {}
                result = self._submit("shard", take_shard, shared, assignment, priority=-position, **place)
                self._reports.append(self._submit("report", operator.getitem, result, 0))
                if pooling:
                    self._contributions.append(self._submit("contribution", operator.getitem, result, 1))
            while pooling and len(self._contributions) > 1:
                self._contributions = self._next_level(_Combiner(pooling))

    def reports(self) -> Iterator[Report]:
        """Wait for each in the order of the shards."""
        while self._reports:
            with reporting_failures():
                report = self._reports.popleft().result()
            yield report

    def total(self) -> Any:
        with reporting_failures():
            return self._contributions.pop().result()

    def _next_level(self, combine: "_Combiner") -> list[Future[Any]]:
        parts = self._contributions
        pairs = [self._submit("merge", combine, *parts[i : i + 2]) for i in range(0, len(parts) - 1, 2)]
        return pairs + parts[2 * len(pairs) :]

    def _submit(self, kind: str, *call: Any, priority: int = FOLLOW_UP_PRIORITY, **options: Any) -> Future[Any]:
        return self._client.submit(*call, key=(f"vwlite-{kind}", next(self._names)), priority=priority, **options)


@dataclass(frozen=True)
class _Combiner:
    pooling: Pooling

    def __call__(self, first: Any, second: Any) -> Any:
        """A shard that failed has no contribution. Its report ends the run."""
        return None if first is None or second is None else self.pooling.combined(first, second)


def _same(briefing: Briefing) -> Briefing:
    return briefing
