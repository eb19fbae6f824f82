"""Options that contradict each other, found before any data is read."""

import math
from collections.abc import Callable, Iterator

from vwlite.errors import OptionError
from vwlite.options import syntax
from vwlite.options.limits import LONGEST_NGRAM, MOST_NGRAM_PATTERNS
from vwlite.options.schedule import Schedule
from vwlite.options.settings import OPTIONS, Settings

LOSS_PARAMETERS = {
    "quantile_tau": "quantile",
    "expectile_q": "expectile",
    "logistic_min": "logistic",
    "logistic_max": "logistic",
}
# Of each of these sets, at most one may be given.
RIVALS = [
    ("initial_weight", "random_weights", "normal_weights", "truncated_normal_weights"),
    ("sparse_weights", "random_weights", "normal_weights", "truncated_normal_weights"),
    ("ngram", "sort_features"),
    ("classweight", "multilabel_oaa"),
]
# Each of these has no meaning without one of the options beside it.
PREREQUISITES = {
    "skips": ("ngram",),
    "save_per_pass": ("final_regressor",),
    "audit_regressor": ("initial_regressor",),
}


def checked(settings: Settings, warn: Callable[[str], None]) -> Settings:
    """Raise OptionError at the first contradiction. Repair those that have only one sensible reading."""
    for find in (_rivalries, _missing_prerequisites, _loss_faults, _schedule_faults, _ngram_faults):
        for fault in find(settings):
            raise OptionError(fault)
    if settings.binary and settings.link in {"logistic", "poisson"}:
        warn(
            f"--link {settings.link} is never negative, so --binary would always predict 1; the link is not used"
        )
        settings = settings.replace(link=None)
    if settings.audit_regressor:
        settings = settings.replace(testonly=True)
    return settings


def _flags(names: tuple[str, ...] | list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(OPTIONS[name].flag for name in names)


def _rivalries(settings: Settings) -> Iterator[str]:
    for rivals in RIVALS:
        if len(given := [name for name in rivals if getattr(settings, name)]) > 1:
            yield f"{_flags(given, 'and')} cannot be used together"


def _missing_prerequisites(settings: Settings) -> Iterator[str]:
    for name, needed in PREREQUISITES.items():
        if name in settings.given and not any(getattr(settings, each) for each in needed):
            yield f"{OPTIONS[name].flag} needs {_flags(needed, 'or')}"


def _loss_faults(settings: Settings) -> Iterator[str]:
    for name, loss in LOSS_PARAMETERS.items():
        if name in settings.given and settings.loss_function != loss:
            yield f"--{name} needs --loss_function {loss}"
    if settings.loss_function == "expectile" and not settings.expectile_q:
        yield "--loss_function expectile needs an --expectile_q above 0 and at most 0.5"
    if settings.logistic_min >= settings.logistic_max:
        yield "--logistic_min must be less than --logistic_max"
    low, high = settings.min_prediction, settings.max_prediction
    if low is not None and high is not None and low > high:
        yield "--min_prediction must not be greater than --max_prediction"


def _schedule_faults(settings: Settings) -> Iterator[str]:
    schedule = Schedule.of(settings)
    if not (schedule.is_adaptive or schedule.is_normalized or schedule.initial_t) and settings.power_t:
        yield "without --adaptive or --normalized, --initial_t 0 makes the learning rate 0; use 1 or more"


def _ngram_faults(settings: Settings) -> Iterator[str]:
    if not settings.ngram:
        return
    lengths, skips = syntax.number_per_group(settings.ngram, 1), syntax.number_per_group(settings.skips, 0)
    for length, most_skips in set(zip(lengths, skips, strict=True)):
        if length > LONGEST_NGRAM:
            yield f"--ngram: {length} is too large; the limit is {LONGEST_NGRAM}"
        elif sum(math.comb(most_skips + gaps, gaps) for gaps in range(1, length)) > MOST_NGRAM_PATTERNS:
            yield (
                f"--ngram {length} with --skips {most_skips} makes more than the limit of "
                f"{MOST_NGRAM_PATTERNS:,} features from each word"
            )
