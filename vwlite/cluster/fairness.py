"""Whether each shard is a fair sample of the labels. The average of models that saw different ones is poor."""

import statistics
from collections import Counter
from collections.abc import Sequence

# A shard lacks a label if a fair one would have this many examples of it, and it has under a tenth of that.
FEWEST_EXPECTED = 10
LACKING_SHARE = 0.1
# Of the pairs of a shard and a label that can be judged. A label that is new in the last shards stays below it.
UNFAIR_SHARE_OF_PAIRS = 0.25


def are_unfair(shards: Sequence[Counter[float]], labels_are_amounts: bool) -> bool:
    """Judge shards by how many examples of each label they have."""
    whole = sum(shards, Counter[float]())
    if labels_are_amounts and len(whole) > 2:
        middle = statistics.median(whole)
        return are_unfair([_halved(shard, middle) for shard in shards], False)
    total = whole.total()
    lacks = [
        shard[label] < LACKING_SHARE * expected
        for shard, size in ((shard, shard.total()) for shard in shards)
        for label, count in whole.items()
        if (expected := count * size / total) >= FEWEST_EXPECTED
    ]
    return any(lacks) and statistics.fmean(lacks) >= UNFAIR_SHARE_OF_PAIRS


def _halved(counts: Counter[float], middle: float) -> Counter[float]:
    high = sum(count for label, count in counts.items() if label > middle)
    return Counter({0.0: counts.total() - high, 1.0: high})
