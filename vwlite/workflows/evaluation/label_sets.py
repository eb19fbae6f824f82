"""Lists of labels as matrices, with a count of those that the model does not know."""

from collections.abc import Sequence

import numpy as np

from vwlite.formats.tables.source import listed
from vwlite.metrics.outcomes import Array

NAMES_SHOWN = 5


def label_matrix(offsets: Array, ids: Array, columns: int) -> tuple[Array, Array]:
    """Mark each row's labels, and count those beyond the columns. The offsets may be a slice of all."""
    rows = np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))
    ids = ids[offsets[0] : offsets[-1]]
    is_known = ids < columns
    matrix = np.zeros((len(offsets) - 1, columns), bool)
    matrix[rows[is_known], ids[is_known]] = True
    return matrix, np.bincount(rows[~is_known], minlength=len(matrix)).astype(np.int32)


def single_labels(offsets: Array, ids: Array) -> Array:
    """Give each row's one label, or -1 if it has none."""
    labels = np.full(len(offsets) - 1, -1)
    labels[np.diff(offsets) > 0] = ids
    return labels


def unknown_notes(names: Sequence[str]) -> list[str]:
    if not names:
        return []
    return [f"these labels of the truth are unknown to the model, and count as missed: {listed(names, NAMES_SHOWN)}"]
