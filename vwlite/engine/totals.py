"""The running totals behind the progress table and the summary."""

from typing import Any

from cython.cimports.vwlite.core.machine import f64, u64

SAVED = (
    "examples",
    "features",
    "passes",
    "loss",
    "labelled_weight",
    "unlabelled_weight",
    "label_sum",
    "next_row",
    "loss_at_row",
    "labelled_weight_at_row",
)


class Totals:
    """Over all passes. Held-out examples count in their own two totals and in no other."""

    examples: u64
    features: u64
    passes: u64
    loss: f64
    labelled_weight: f64
    unlabelled_weight: f64
    label_sum: f64
    held_out_loss: f64
    held_out_weight: f64
    next_row: f64  # the total weight at which the table gets its next row
    loss_at_row: f64
    labelled_weight_at_row: f64

    def __init__(self, first_row: f64) -> None:
        self.next_row = first_row

    @property
    def weight(self) -> float:
        return self.labelled_weight + self.unlabelled_weight

    def state(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SAVED}

    def restore(self, state: dict[str, Any]) -> None:
        for name in SAVED:
            setattr(self, name, state[name])
