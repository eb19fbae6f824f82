"""Early stopping."""

import math

from vwlite.options.rounding import float32


class EarlyStopping:
    """Follows the held-out loss from pass to pass."""

    def __init__(self, patience: int) -> None:
        self.best_loss: float | None = None
        self.latest_loss: float | None = None
        self._patience = patience
        self._misses = 0
        self._totals_before = (0.0, 0.0)

    def is_best(self, loss_total: float, weight_total: float) -> bool:
        (loss_before, weight_before), self._totals_before = self._totals_before, (loss_total, weight_total)
        loss = float32((loss_total - loss_before) / ((weight_total - weight_before) or math.nan))
        self.latest_loss = loss
        if self.best_loss is None or loss < self.best_loss:
            self.best_loss, self._misses = loss, 0
        else:
            self._misses += 1
        return self._misses == 0

    @property
    def should_stop(self) -> bool:
        return 0 < self._patience == self._misses
