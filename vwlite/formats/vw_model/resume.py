"""The block of a VW model that holds the clock, the counters and the pending penalty."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from vwlite.formats.vw_model.header import Fields

COUNTERS = "dddfffdddQQ"  # from `clock` to `features`
LATER_COUNTERS = "dQ"
PENALTY = "dd"


class ResumeBlock(NamedTuple):
    """In the order of the file."""

    initial_t: float
    norm_totals: Sequence[float]  # of the first sub-problem or, with --per_model_save_load, of each
    clock: float
    loss: float
    loss_since_row: float
    next_row: float
    low: float
    high: float
    labelled_weight: float
    label_sum: float
    unlabelled_weight: float
    examples: int
    features: int
    weight_totals: Sequence[float]  # as many as `norm_totals`
    labelled_weight_at_row: float
    passes: int
    threshold: float
    factor: float


def read_resume_block(fields: Fields, problems: int, penalty: tuple[float, float] | None) -> ResumeBlock:
    """Before VW 9 the block has no `penalty`, which the caller then takes from the options."""
    values = [
        fields.number("f"),
        fields.numbers(f"{problems}d"),
        *fields.numbers(COUNTERS),
        fields.numbers(f"{problems}d"),
        *fields.numbers(LATER_COUNTERS),
        *(penalty or fields.numbers(PENALTY)),
    ]
    return ResumeBlock._make(values)


def packed_resume_block(block: ResumeBlock) -> bytes:
    totals = f"{len(block.norm_totals)}d"
    numbers = [number for field in block for number in (field if isinstance(field, Sequence) else [field])]
    return struct.pack(f"<f{totals}{COUNTERS}{totals}{LATER_COUNTERS}{PENALTY}", *numbers)
