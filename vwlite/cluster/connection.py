"""Joining a Dask cluster, or starting one on this machine."""

import contextlib
import logging
import signal
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError

import dask
from distributed import Client, KilledWorker, LocalCluster

from vwlite.errors import VwliteError

LOOPBACK = "127.0.0.1"
SECONDS_TO_CONNECT = 10
CLIENT_CONFIG = {
    # The weights travel as part of the graph, which is what lets the scheduler supply them again.
    "distributed.admin.large-graph-warning-threshold": "1 TB",
}
LOCAL_CONFIG = {
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    "distributed.worker.profile.enabled": False,
    "logging.distributed": "critical",
}


@contextlib.contextmanager
def remote_client(address: str) -> Iterator[Client]:
    with contextlib.ExitStack() as stack:
        with _explaining(f"cannot reach a scheduler at {address}"):
            client = stack.enter_context(_client(address))
        yield client


@contextlib.contextmanager
def local_client(workers: int) -> Iterator[Client]:
    with contextlib.ExitStack() as stack:
        with _explaining("cannot start workers"):
            client = stack.enter_context(_client(stack.enter_context(_local_cluster(workers))))
        yield client


@contextlib.contextmanager
def _client(target: str | LocalCluster) -> Iterator[Client]:
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    with dask.config.set(CLIENT_CONFIG), Client(target, timeout=SECONDS_TO_CONNECT, set_as_default=False) as client:
        yield client


@contextlib.contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError, ImportError) as error:
        raise VwliteError(f"--cluster: {failure}: {error}") from None


@contextlib.contextmanager
def reporting_failures() -> Iterator[None]:
    """Turn the errors of Dask and of its tasks into messages."""
    try:
        yield
    except (VwliteError, MemoryError):
        raise
    except CancelledError:
        raise VwliteError("the scheduler has gone, or has cancelled this run") from None
    except KilledWorker:
        raise VwliteError(
            "several workers died on the same task; each thread of a worker needs memory for a table of its own"
        ) from None
    except Exception as error:  # anything can go wrong on another machine
        cause = error.__cause__ or error
        raise VwliteError(
            f"the cluster failed: {type(cause).__name__}: {cause}; "
            "its scheduler and workers all need this version of vwlite"
        ) from None


@contextlib.contextmanager
def _local_cluster(workers: int) -> Iterator[LocalCluster]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, dask.config.set(LOCAL_CONFIG):
        with _passing_on_no_interrupts():
            cluster = LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                host=LOOPBACK,
                dashboard_address=None,
                # The scheduler has an HTTP server even with no dashboard, which would claim a fixed port.
                scheduler_kwargs={"dashboard_address": f"{LOOPBACK}:0"},
                # Whoever can reach a scheduler can run code in it, so keep out the machine's other users too.
                security=True,
                local_directory=folder,
                silence_logs=logging.CRITICAL,
            )
        with cluster:
            yield cluster


@contextlib.contextmanager
def _passing_on_no_interrupts() -> Iterator[None]:
    """Processes that start meanwhile ignore Ctrl-C, which is this one's to handle."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
