"""Time the daemon on the loopback address. Prints a Markdown table of medians.

VW's daemon listens on every interface and lets any client write files, so it is started only where loopback is the
only interface:

    unshare -rn sh -c 'ip link set lo up && python -m tests.benchmarks.daemon'
"""

import argparse
import contextlib
import itertools
import os
import selectors
import signal
import socket
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.benchmarks import workloads
from tests.support.daemon import connect, wait_for
from tests.support.programs import VW, VWLITE

PIPELINES = [("clicks", 100_000, 1), ("text", 50_000, 1), ("short", 200_000, 1), ("clicks", 100_000, 8)]
CROWD = 200
ROUND_TRIPS = 2000
PIECE_BYTES = 1 << 16


@contextlib.contextmanager
def serving(program):
    with tempfile.TemporaryDirectory() as folder:
        port = Path(folder, "port")
        options = f"--daemon --foreground --port 0 --port_file {port} --loss_function logistic -b 22 --quiet"
        with subprocess.Popen([*program, *options.split()], start_new_session=True) as process:
            try:
                wait_for(lambda: port.exists() and port.read_text())
                yield int(port.read_text())
            finally:
                os.killpg(process.pid, signal.SIGKILL)


def lines_of(workload, count):
    lines = workloads.KINDS[workload](np.random.default_rng(0))
    return [f"{line}\n".encode() for line in itertools.islice(lines, count)]


def lines_a_second(port, lines, client_count):
    """Each client sends its share without waiting, and reads replies as they come."""
    with selectors.DefaultSelector() as selector, contextlib.ExitStack() as clients:
        unsent = {}
        for number in range(client_count):
            client = clients.enter_context(connect(port))
            client.setblocking(False)
            unsent[client] = memoryview(b"".join(lines[number::client_count]))
            selector.register(client, selectors.EVENT_READ | selectors.EVENT_WRITE)
        answered, start = 0, time.perf_counter()
        while answered < len(lines):
            for (client, *_), events in selector.select():
                if events & selectors.EVENT_READ:
                    answered += client.recv(PIECE_BYTES).count(b"\n")
                if events & selectors.EVENT_WRITE:
                    unsent[client] = unsent[client][client.send(unsent[client][:PIECE_BYTES]) :]
                    if not unsent[client]:
                        selector.modify(client, selectors.EVENT_READ)
        return len(lines) / (time.perf_counter() - start)


def round_trip_microseconds(port, lines):
    times = []
    with connect(port) as client:
        for line in lines:
            start = time.perf_counter()
            client.sendall(line)
            while not client.recv(PIECE_BYTES).endswith(b"\n"):
                pass
            times.append(time.perf_counter() - start)
    return 1e6 * statistics.median(times)


def report(title, programs, runs, measure, *arguments):
    def once(program):
        with serving(program) as port:
            return measure(port, *arguments)

    medians = map(statistics.median, zip(*([*map(once, programs)] for _ in range(runs)), strict=True))
    cells = ["not run"] * (VW not in programs) + [f"{median:,.0f}" for median in medians]
    print(f"| {title} | {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.daemon", description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    is_isolated = [name for _, name in socket.if_nameindex()] == ["lo"]
    programs = [VW, VWLITE] if is_isolated else [VWLITE]
    print("| Measure | VW | vwlite |\n|---|---|---|")
    for workload, count, clients in PIPELINES:
        title = f"Lines a second, {workload}, {clients} client{'s' * (clients > 1)}"
        report(title, programs, runs, lines_a_second, lines_of(workload, count), clients)
    clicks = lines_of("clicks", 100_000)
    # VW serves only as many connections at once as it has children.
    report(f"Lines a second, clicks, {CROWD} clients", [VWLITE], runs, lines_a_second, clicks, CROWD)
    report("Round trip in microseconds, clicks", programs, runs, round_trip_microseconds, clicks[:ROUND_TRIPS])


if __name__ == "__main__":
    main()
