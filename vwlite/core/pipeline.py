"""Prepare batches on every core, and hand them over in order.

Preparing a chunk depends on no other chunk, so any thread can do it. The consuming thread helps
whenever the next batch is not ready, and so no core idles. All the heavy calls release the GIL.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from queue import Empty, SimpleQueue
from typing import Protocol, Self

from vwlite.core.batch import Batch
from vwlite.core.buffer import Buffer


class Source(Protocol):
    may_wait: bool  # whether `fill` can wait on another process

    def fill(self, chunk: Buffer) -> bool: ...
    def fraction_done(self) -> float | None: ...


class Job:
    """Reusable memory for one chunk on its way from bytes to a batch."""

    def __init__(self) -> None:
        self.chunk = Buffer()
        self.batch = Batch()
        self.records = Buffer()  # what is to be written of it, such as the batch as a cache stores it
        self.fraction_done: float | None = None  # of the source, up to the end of this chunk
        self.is_done = False
        self.is_past_end = False
        self.error: Exception | None = None


Preparer = Callable[[Job], None]


class Pipeline:
    """One pass over a source. Each thread has its own preparer; the first is the consumer's."""

    def __init__(self, source: Source, preparers: Sequence[Preparer], jobs: list[Job] | None = None) -> None:
        """Pass the same `jobs`, empty at first, to each of several pipelines, and they reuse its memory."""
        self._jobs = [] if jobs is None else jobs
        self._jobs += [Job() for _ in range(2 * len(preparers) - (len(preparers) == 1) - len(self._jobs))]
        self._source = source
        # Waiting on a pipe would hold back the answers to lines that have already come, so there
        # the consumer leaves its share to one more helper.
        leaves_share = source.may_wait and len(preparers) > 1
        self._own_preparer = None if leaves_share else preparers[0]
        lent = preparers if leaves_share else preparers[1:]
        self._helpers = [threading.Thread(target=self._help, args=[each], daemon=True) for each in lent]
        self._reading = threading.Lock()
        self._started: deque[Job] = deque()
        self._free: SimpleQueue[Job | None] = SimpleQueue()
        self._wake_ups: SimpleQueue[None] = SimpleQueue()
        self._is_over = False
        for job in self._jobs:
            self._free.put(job)

    def __iter__(self) -> Iterator[Job]:
        """Yield each job, which is reused once the next is asked for. Errors come in their turn."""
        for helper in self._helpers:
            helper.start()
        while True:
            job = self._next_done()
            if job.error:
                raise job.error
            if job.is_past_end:
                return
            yield job
            self._free.put(job)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._is_over = True
        for _ in self._helpers:
            self._free.put(None)
        if self._source.may_wait:
            if not self._reading.acquire(timeout=0.01):
                # A helper is still waiting on the source, and keeps its job.
                self._jobs.clear()
                return
            self._reading.release()
        for helper in self._helpers:
            if helper.is_alive():
                helper.join()

    def _next_done(self) -> Job:
        while True:
            while not self._wake_ups.empty():
                self._wake_ups.get()
            if self._started and self._started[0].is_done:
                return self._started.popleft()
            if not self._work_meanwhile():
                self._wake_ups.get()

    def _work_meanwhile(self) -> bool:
        if self._is_over or self._own_preparer is None:
            return False
        try:
            job = self._free.get_nowait()
        except Empty:
            return False
        assert job is not None
        self._work(job, self._own_preparer)
        return True

    def _help(self, preparer: Preparer) -> None:
        while not self._is_over and (job := self._free.get()):
            self._work(job, preparer)
            self._wake_ups.put(None)

    def _work(self, job: Job, preparer: Preparer) -> None:
        job.is_done, job.is_past_end, job.error = False, True, None
        try:
            with self._reading:
                self._started.append(job)
                try:
                    job.is_past_end = self._is_over or not self._source.fill(job.chunk)
                    job.fraction_done = None if job.is_past_end else self._source.fraction_done()
                finally:
                    if job.is_past_end:
                        self._is_over = True
            if not job.is_past_end:
                preparer(job)
        except Exception as error:  # raised again by the consumer, after the batches before it
            job.error = error
        job.is_done = True
