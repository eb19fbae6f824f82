"""What a layer asks of the table and the pipeline, which must be known before either exists."""

from typing import NamedTuple


class Needs(NamedTuple):
    width: int = 1  # the sub-problems of its base that it uses for each of its own
    sweeps: bool | None = None  # whether it asks for many sub-problems at once; None leaves that to others
    uses_slots: bool = False  # it has weights at slots of its own choosing
    is_multiline: bool = False
    crosses_late: bool = False  # it changes an example's groups, so interactions must wait for it
