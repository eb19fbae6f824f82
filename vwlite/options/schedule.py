"""The update rule and rate that the options choose, defaults included."""

from typing import NamedTuple, Self

from vwlite.options.settings import Settings


class Schedule(NamedTuple):
    is_adaptive: bool
    is_normalized: bool
    is_invariant: bool
    learning_rate: float
    initial_t: float

    @classmethod
    def of(cls, settings: Settings) -> Self:
        is_default = not (settings.sgd or settings.adaptive or settings.normalized or settings.invariant)
        is_adaptive = settings.adaptive or is_default
        is_normalized = settings.normalized or is_default
        rate = 0.5 if is_adaptive and is_normalized else 10.0
        initial_t = 0.0 if is_adaptive or is_normalized else 1.0
        return cls(
            is_adaptive,
            is_normalized,
            settings.invariant or is_default,
            rate if settings.learning_rate is None else settings.learning_rate,
            initial_t if settings.initial_t is None else settings.initial_t,
        )
