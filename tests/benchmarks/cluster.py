"""Time the steps of a cluster's merge, by table size.

usage: python -m tests.benchmarks.cluster [BITS...]

Every table is a quarter full, and each shard changes half of the slots in use.
"""

import statistics
import sys
import time

import numpy as np

from vwlite.cluster.connection import local_client
from vwlite.cluster.pooling import Averaging
from vwlite.engine.merging import set_slots
from vwlite.engine.model import Model
from vwlite.options.settings import Settings

BITS = (18, 20, 22, 24)
REPEATS = 3
RECORD = np.dtype([("slot", "u4"), ("numbers", "f4", 3)])


def timed(work):
    """Give the median milliseconds, and the result."""
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times), result


def loaded(settings, slots):
    model = Model(settings, {})
    set_slots(model, slots)
    return model


def changed(records, rng):
    records = records.copy()
    records["numbers"][rng.random(len(records)) < 0.5] += 1
    return records.tobytes()


def measure(bits, client):
    rng = np.random.default_rng(bits)
    settings = Settings(bit_precision=bits, threads=1)
    slots = np.flatnonzero(rng.random(1 << bits) < 0.25)
    records = np.zeros(len(slots), RECORD)
    records["slot"], records["numbers"] = slots, rng.random((len(slots), 3))
    start, pooling = records.tobytes(), Averaging(settings)
    own_slots = changed(records, rng)
    load, model = timed(lambda: loaded(settings, own_slots))
    listing, share = timed(lambda: pooling.contribution(model, start, True))
    other = pooling.contribution(loaded(settings, changed(records, rng)), start, True)
    combining, total = timed(lambda: pooling.combined(share, other))
    applying, _ = timed(lambda: pooling.apply(total, model, start))
    held = client.submit(bytes, client.scatter(share.records), pure=False)
    held.result()
    sending, _ = timed(held.result)
    times = " | ".join(f"{each:.0f} ms" for each in (load, listing, sending, combining, applying))
    return f"| {bits} | {len(slots):,} | {len(share.records) / 1e6:.1f} MB | {times} |"


if __name__ == "__main__":
    print("| `-b` | Slots in use | A shard sends | Load | List changes | Send | Merge two | Apply |")
    print("|---" * 8 + "|")
    with local_client(1) as client:
        for bits in [*map(int, sys.argv[1:])] or BITS:
            print(measure(bits, client), flush=True)
