"""What is searched for a VW-style model when there is no grid."""

from collections.abc import Iterable, Iterator

from vwlite.learners.stepwise import Stepwise
from vwlite.metrics import Metric, TaskName
from vwlite.options.schedule import Schedule
from vwlite.options.settings import Settings
from vwlite.reductions.stack import Blueprint
from vwlite.workflows.tuning.subject import Axis, axis_of, left_open

RATE_FACTORS = (0.02, 0.06, 0.2, 0.4, 1, 2, 4, 10, 30)
PASSES = (2, 3, 5, 10, 20)
ONLINE_L2 = (None, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3)
SUMMED_L2 = (None, 0.1, 1.0, 3.0, 10.0, 30.0, 100.0)
BITS = (None, 20, 22, 24)
THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.45, None, 0.6)
HOLDOUT_OPTIONS = {"holdout_off", "holdout_period", "holdout_after", "early_terminate"}
# All pairs of more features than this would take too long.
MOST_FEATURES_TO_CROSS = 45


def vw_space(
    settings: Settings, task: TaskName, metric: Metric | None, keeps_order: bool, features_per_row: float
) -> list[Axis]:
    axes = [*_learning(settings, task, metric, keeps_order), *_features(settings, features_per_row)]
    if task == "multilabel" and not settings.top_k and (metric is None or metric.needs == "decisions"):
        axes[1:1] = [axis_of("min_labels", (None, 1)), axis_of("threshold", THRESHOLDS)]
    return left_open(axes, settings)


def _learning(settings: Settings, task: TaskName, metric: Metric | None, keeps_order: bool) -> Iterator[Axis]:
    # Each loss has its own scale, so a model's loss cannot choose between them.
    if task != "regression" and metric:
        losses = ["logistic"] if metric.needs == "probabilities" else [None, "logistic", "hinge"]
        yield axis_of("loss_function", losses, is_ordered=False)
    if settings.bfgs:
        yield axis_of("l2", SUMMED_L2)
        return
    optimizer = Blueprint(settings).optimizer
    if issubclass(optimizer, Stepwise):
        yield axis_of("ftrl_alpha", _multiples(optimizer.default_alpha))
    else:
        yield axis_of("learning_rate", _multiples(Schedule.of(settings.replace(learning_rate=None)).learning_rate))
    if not keeps_order:
        yield axis_of("shuffle", (None, True))
    # The folds judge the passes, so no rows need be held out for that.
    holdout = {} if HOLDOUT_OPTIONS & settings.given.keys() else {"holdout_off": True}
    yield Axis([{}, *({"passes": passes, **holdout} for passes in PASSES)])
    if not (settings.coin or settings.pistol):
        yield axis_of("l2", SUMMED_L2 if settings.ftrl else ONLINE_L2)


def _features(settings: Settings, features_per_row: float) -> Iterator[Axis]:
    if settings.initial_regressor or settings.feature_mask:
        return
    yield axis_of("bit_precision", BITS)
    yield axis_of("ngram", (None, ("2",), ("3",)))
    if features_per_row <= MOST_FEATURES_TO_CROSS and not (settings.cubic or settings.interactions):
        yield axis_of("quadratic", (None, ("::",)))


def _multiples(usual: float) -> Iterable[float | None]:
    return [None if factor == 1 else float(f"{usual * factor:.2g}") for factor in RATE_FACTORS]
