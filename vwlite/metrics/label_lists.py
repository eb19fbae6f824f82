"""From a list of labels for each row, as offsets and ids, to the arrays of `Outcomes`."""

import numpy as np

from vwlite.metrics.outcomes import Array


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
