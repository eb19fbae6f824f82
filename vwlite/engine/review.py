"""What the first pass has found out about the data."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from vwlite.engine.recipe import Recipe
from vwlite.engine.screen import Screen


class DataFacts(NamedTuple):
    usable: int
    skipped: int
    held_out: int
    labelled: int
    rises: int  # how often a label was greater than the one before
    falls: int
    faults: Counter[int]
    label_counts: Counter[float]  # of up to some ten thousand labels
    learned_labels: set[float]  # those of them that were not always held out
    groups: set[int]
    written_groups: set[int]  # before --redefine, and only if there is one

    @classmethod
    def of(cls, screen: Screen, recipe: Recipe) -> Self:
        survey, labels = screen.survey, screen.survey.distinct()
        return cls(
            screen.usable,
            screen.skipped,
            screen.held_out,
            survey.total,
            survey.rises,
            survey.falls,
            Counter(screen.fault_counts()),
            Counter({label: int(sum(counts)) for label, counts in labels.items()}),
            {label for label, (learned, _) in labels.items() if learned},
            recipe.groups,
            recipe.written_groups,
        )

    def joined(self, other: "DataFacts") -> "DataFacts":
        pairs: Iterable[tuple[Any, Any]] = zip(self, other, strict=True)
        return DataFacts._make(a | b if isinstance(a, set) else a + b for a, b in pairs)
