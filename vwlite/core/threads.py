"""Sharing out work that releases the GIL."""

import os
import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

from vwlite.options.settings import Settings

T = TypeVar("T")
# Learning is mostly one thread's work, and more than these cannot feed it any better.
MOST_USEFUL_THREADS = 8


def thread_count(settings: Settings) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return settings.threads or min(cores, MOST_USEFUL_THREADS)


def share_out(items: Iterable[T], workers: Iterable[Callable[[T], object]]) -> None:
    """Have each item done by whichever worker is free. The first works in this thread, and each other in its own."""
    waiting = iter(list(items))
    errors: list[BaseException] = []

    def work(worker: Callable[[T], object]) -> None:
        try:
            for item in waiting:
                worker(item)
                if errors:
                    break
        except BaseException as error:  # raised again once every worker has stopped
            errors.append(error)

    own, *others = workers
    helpers = [threading.Thread(target=work, args=[worker], daemon=True) for worker in others]
    for helper in helpers:
        helper.start()
    work(own)
    for helper in helpers:
        helper.join()
    if errors:
        raise errors[0]
