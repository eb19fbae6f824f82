"""What the tables of `tune` and `blend` have in common."""

import math
import statistics
from collections.abc import Collection, Iterator, Sequence

from vwlite.errors import OptionError
from vwlite.formats.outputs import STANDARD_OUTPUT, check_writable, inherited_descriptor
from vwlite.metrics.summary import format_score


def check_files_beside_table(*paths: str | None) -> None:
    for path in filter(None, paths):
        if inherited_descriptor(path) == STANDARD_OUTPUT:
            raise OptionError(f"the ranking goes to standard output, so {path} needs another name")
        check_writable(path)


def spread_of(scores: Collection[float]) -> float:
    """Give the standard deviation of the folds' scores."""
    return statistics.stdev(scores) if len(scores) > 1 else math.nan


def mean_and_spread(scores: Collection[float]) -> tuple[str, str]:
    """Spell both, and the spread to no more decimals than the mean."""
    mean, spread = format_score(statistics.fmean(scores)), spread_of(scores)
    if math.isnan(spread):
        return mean, "-"
    return mean, f"{spread:.2g}" if "e" in mean else f"{spread:.{len(mean.partition('.')[2])}f}"


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Align all columns but the last to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for *numbers, words in rows:
        yield "  ".join([*map(str.rjust, numbers, widths), words])
