"""A model's weights as an array."""

import numpy as np
import numpy.typing as npt

from vwlite.engine.model import Model
from vwlite.learners.census import effective_weights

ROWS_AT_ONCE = 1 << 16


def weights_of(model: Model, rows: npt.NDArray[np.integer] | None = None) -> npt.NDArray[np.float32]:
    """Give the chosen rows of the table, or all, with a column for each sub-problem. Penalties are applied."""
    table = model.table
    count = table.rows if rows is None else len(rows)
    weights = np.empty((count, table.problems), np.float32)
    for start in range(0, count, ROWS_AT_ONCE):
        end = min(start + ROWS_AT_ONCE, count)
        chosen = (np.arange(start, end) if rows is None else rows[start:end]).astype(np.uint32).tobytes()
        for problem in range(table.problems):
            weights[start:end, problem] = np.frombuffer(effective_weights(model.optimizer, chosen, problem), np.float32)
    return weights
