"""Options that contradict each other, found before any data is read."""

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
TASKS = ("oaa", "ect", "multilabel_oaa", "plt", "csoaa", "csoaa_ldf", "wap_ldf")
SLOT_OPTIMIZERS = ("ftrl", "coin", "pistol")
# Of each of these sets, at most one may be given.
RIVALS = [
    ("json", "csv"),
    ("initial_weight", "random_weights", "normal_weights", "truncated_normal_weights"),
    ("sparse_weights", "initial_weight", "random_weights", "normal_weights", "truncated_normal_weights"),
    ("ngram", "sort_features"),
    TASKS,
    (*SLOT_OPTIMIZERS, "bfgs", "feature_mask"),
    ("classweight", "multilabel_oaa", "plt", "csoaa", "csoaa_ldf", "wap_ldf"),
    ("probabilities", "scores", "csoaa_rank"),
    ("binary", "probabilities"),
    ("wap_ldf", "lrq"),
    # With these the objective would change from pass to pass.
    *(("bfgs", name) for name in ("l1", "ect", "oaa_subsample", "lrq", "nn", "bootstrap", "boosting")),
]
# Each of these has no meaning without one of the options beside it.
PREREQUISITES = {
    **dict.fromkeys(("csv_separator", "csv_header", "csv_ns_value"), ("csv",)),
    "csv_no_file_header": ("csv_header",),
    "skips": ("ngram",),
    "shards": ("cluster",),
    "save_per_pass": ("final_regressor",),
    "audit_regressor": ("initial_regressor",),
    "named_labels": ("oaa", "ect", "multilabel_oaa", "plt", "csoaa"),
    "indexing": ("oaa", "csoaa"),
    "probabilities": ("oaa", "multilabel_oaa", "plt", "csoaa_ldf"),
    "scores": ("oaa",),
    "oaa_subsample": ("oaa",),
    "kary_tree": ("plt",),
    "csoaa_rank": ("csoaa_ldf", "wap_ldf"),
    "cs_absolute_loss": ("csoaa",),
    "lrqdropout": ("lrq",),
    "inpass": ("nn",),
    "bs_type": ("bootstrap",),
    **dict.fromkeys(("threshold", "top_k", "min_labels"), ("multilabel_oaa", "plt")),
    **dict.fromkeys(("ftrl_alpha", "ftrl_beta"), SLOT_OPTIMIZERS),
    **dict.fromkeys(("mem", "termination"), ("bfgs",)),
    **dict.fromkeys(("alg", "gamma"), ("boosting",)),
}
DAEMON_OPTIONS = ("host", "port_file", "foreground", "num_children")
NOT_FOR_DAEMONS = (
    *("data", "cache", "cache_file", "encoding", "examples", "cluster"),
    *("passes", "shuffle", "holdout_after", "save_per_pass", "audit_regressor"),
)
SGD_OPTIONS = (
    *("learning_rate", "power_t", "initial_t", "decay_learning_rate"),
    *("sgd", "adaptive", "normalized", "invariant", "adax", "sparse_l2"),
)
# VW accepts these and ignores them without a word.
IDLE_OPTIONS = {
    "ftrl": SGD_OPTIONS,
    "coin": (*SGD_OPTIONS, "l1", "l2"),
    "pistol": (*SGD_OPTIONS, "l1", "l2"),
    "bfgs": SGD_OPTIONS,
    "ect": ("raw_predictions",),
    "plt": ("raw_predictions",),
}


def checked(settings: Settings, warn: Callable[[str], None]) -> Settings:
    """Raise OptionError at the first contradiction. Repair those that have only one sensible reading."""
    for find in (
        _rivalries,
        _missing_prerequisites,
        _loss_faults,
        _schedule_faults,
        _ngram_faults,
        _class_faults,
        _daemon_faults,
    ):
        for fault in find(settings):
            raise OptionError(fault)
    if settings.binary and settings.link in {"logistic", "poisson"}:
        warn(f"--link {settings.link} is never negative, so --binary would always predict 1; the link is not used")
        settings = settings.replace(link=None)
    for doubt in _doubts(settings):
        warn(doubt)
    if settings.audit_regressor:
        settings = settings.replace(testonly=True)
    return settings


def _doubts(settings: Settings) -> Iterator[str]:
    for name, idle_options in IDLE_OPTIONS.items():
        if getattr(settings, name) and (idle := [each for each in idle_options if each in settings.given]):
            yield f"--{name} makes no use of {_flags(idle, 'or')}"
    if settings.no_bias_regularization and not settings.bfgs:
        yield "only --bfgs makes use of --no_bias_regularization"
    if (settings.probabilities or settings.threshold is not None) and settings.loss_function != "logistic":
        yield (f"with {settings.loss_function} loss, probabilities only rank; train with --loss_function logistic")


def _class_faults(settings: Settings) -> Iterator[str]:
    if settings.plt and settings.loss_function != "logistic":
        yield "--plt needs --loss_function logistic"
    if settings.top_k and settings.min_labels > settings.top_k:
        yield "--min_labels must not be greater than --top_k"
    if settings.named_labels and settings.indexing == 0:
        yield "--named_labels and --indexing 0 cannot be used together"
    if settings.named_labels:
        task = next(name for name in TASKS if getattr(settings, name))
        if (count := len(syntax.class_names(settings.named_labels))) != getattr(settings, task):
            yield f"--named_labels has {count} names, but --{task} has {getattr(settings, task)} classes"
    if settings.bfgs and settings.passes < 2 and not (settings.testonly or settings.audit_regressor or settings.serves):
        yield "--bfgs takes a pass for each step, so it needs --passes, such as 50; to predict, add -t"


def _daemon_faults(settings: Settings) -> Iterator[str]:
    if not settings.serves:
        yield from (f"--{name} needs --daemon" for name in DAEMON_OPTIONS if name in settings.given)
        return
    for name in NOT_FOR_DAEMONS:
        if getattr(settings, name) != OPTIONS[name].default:
            yield f"{OPTIONS[name].flag} cannot be used with a daemon, which takes its examples once, from its clients"
    if settings.bfgs and not settings.testonly:
        yield "--bfgs cannot learn online, so a daemon needs -t with it"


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
    if any(getattr(settings, name) for name in (*SLOT_OPTIMIZERS, "bfgs")):
        return
    if not (schedule.is_adaptive or schedule.is_normalized or schedule.initial_t) and settings.power_t:
        yield "without --adaptive or --normalized, --initial_t 0 makes the learning rate 0; use 1 or more"


def _ngram_faults(settings: Settings) -> Iterator[str]:
    if not settings.ngram:
        return
    lengths, skips = syntax.number_per_group(settings.ngram, 1), syntax.number_per_group(settings.skips, 0)
    for length, most_skips in set(zip(lengths, skips, strict=True)):
        if length > LONGEST_NGRAM:
            yield f"--ngram: {length} is too large; the limit is {LONGEST_NGRAM}"
        elif syntax.ngram_patterns(length, most_skips) > MOST_NGRAM_PATTERNS:
            yield (
                f"--ngram {length} with --skips {most_skips} makes more than the limit of "
                f"{MOST_NGRAM_PATTERNS:,} features from each word"
            )
