"""What a layer asks of the table and the pipeline, which must be known before either exists."""

from typing import NamedTuple

from vwlite.options.settings import Settings


class Needs(NamedTuple):
    width: int = 1  # the sub-problems of its base that it uses for each of its own
    sweeps: bool | None = None  # whether it asks for many sub-problems at once; None leaves that to others
    uses_slots: bool = False  # it has weights at slots of its own choosing
    is_multiline: bool = False
    crosses_late: bool = False  # it changes an example's groups, so interactions must wait for it


def has_plain_base(settings: Settings) -> bool:
    """Say whether the task asks the optimizer itself, or a link over it, so that a prediction has no side effect."""
    return not (
        settings.audit or settings.nn or settings.lrq or settings.bootstrap or settings.boosting or settings.binary
    )
