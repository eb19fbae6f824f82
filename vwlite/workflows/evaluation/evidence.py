"""What a source of predictions hands over to be scored."""

import dataclasses
import io
import mmap
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from vwlite.formats.outputs import reporting, scratch_file, write_all
from vwlite.metrics.outcomes import Array, Outcomes

if TYPE_CHECKING:
    from vwlite.workflows.explain import Explanation

USUAL_PROBABILITY = 0.5  # the threshold, unless a model or the user has another
TOP_WORDS = 12
# An array that grows beyond this moves to a temporary file.
MOST_BYTES_IN_MEMORY = 32 << 20


@dataclasses.dataclass
class Evidence:
    outcomes: Outcomes
    unscored_rows: int = 0  # those with no label or no prediction
    threshold: float | None = None  # the one that made the decisions, if it is known
    keeps_top: bool = False  # whether every row gets its best label, whatever the threshold
    extra_scores: dict[str, float] = dataclasses.field(default_factory=dict)
    notes: list[str] = dataclasses.field(default_factory=list)
    explain: "Callable[[str], Explanation | None] | None" = None  # a label's strongest features


class Pile:
    """Joins parts of an array by rows. A large one ends up mapped from a file, of which metrics keep little."""

    def __init__(self) -> None:
        self._parts: list[Array] = []
        self._bytes = 0
        self._file: io.FileIO | None = None

    def add(self, part: Array) -> None:
        self._parts.append(np.array(part, order="C"))
        self._bytes += part.nbytes
        if self._bytes > MOST_BYTES_IN_MEMORY:
            self._file = self._file or scratch_file()
            with reporting("a temporary file"):
                for each in self._parts:
                    write_all(self._file, each.reshape(-1).view(np.uint8).data)
            self._parts = [part[:0].copy()]

    def whole(self) -> Array:
        if self._file is None:
            return np.concatenate(self._parts)
        with self._file:
            mapped = mmap.mmap(self._file.fileno(), 0, prot=mmap.PROT_READ)
        (empty,) = self._parts
        row_bytes = empty.itemsize * int(np.prod(empty.shape[1:]))
        return np.ndarray((len(mapped) // row_bytes, *empty.shape[1:]), empty.dtype, mapped)


class Piles:
    """A pile for each of the arrays of `Outcomes`, or for any others of the same rows."""

    def __init__(self) -> None:
        self.rows = 0
        self._piles: dict[str, Pile] = {}

    def add(self, **parts: Array | None) -> None:
        present = {name: part for name, part in parts.items() if part is not None}
        for name, part in present.items():
            self._piles.setdefault(name, Pile()).add(part)
        self.rows += len(next(iter(present.values())))

    def add_outcomes(self, outcomes: Outcomes) -> None:
        """Of a matrix, keep the probabilities if there are any: they rank as its scores do."""
        arrays = outcomes.arrays()
        if outcomes.probabilities is not None and outcomes.probabilities.ndim > 1:
            del arrays["scores"]
        self.add(**arrays)

    def whole(self) -> dict[str, Any]:
        return {name: pile.whole() for name, pile in self._piles.items()}
