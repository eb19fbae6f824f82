"""Turn what the engine has collected of a VW-style model into `Outcomes`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vwlite.engine.collected import Collected, Lists
from vwlite.engine.model import Model
from vwlite.errors import OptionError
from vwlite.metrics.outcomes import Array, Outcomes, TaskName, sigmoid
from vwlite.options.settings import Settings
from vwlite.reductions.classes import class_names

SIGNED, UNSIGNED = (-1.0, 1.0), (0.0, 1.0)
LOSSES_FOR_AMOUNTS = {"quantile", "expectile", "poisson"}
# The engine's mark for a class that is listed without a cost.
NO_COST = np.finfo(np.float32).max


class Poles(NamedTuple):
    """The two labels of a binary task."""

    negative: float
    positive: float

    @property
    def middle(self) -> float:
        return (self.negative + self.positive) / 2


def find_poles(settings: Settings, labels: Array, task: str | None = None) -> Poles | None:
    """Say whether a model with one output is a binary classifier, by its options and by all the labels at hand."""
    values = np.unique(labels[~np.isnan(labels)])
    if task == "regression" or (task is None and settings.loss_function in LOSSES_FOR_AMOUNTS):
        return None
    candidates = [SIGNED, UNSIGNED]
    if settings.loss_function == "logistic":
        candidates = [(settings.logistic_min, settings.logistic_max)]
    elif task == "binary" and len(values) == 2:
        candidates = [tuple(values.tolist())]
    for pair in candidates:
        if np.isin(values, np.array(pair, np.float32)).all():
            return Poles(*pair)
    if task == "binary":
        raise OptionError(f"--task binary needs two different labels, but there are {len(values):,}")
    return None


def task_of(settings: Settings, poles: Poles | None) -> TaskName:
    if settings.multilabel_oaa or settings.plt:
        return "multilabel"
    if settings.oaa or settings.ect or settings.csoaa or settings.csoaa_ldf or settings.wap_ldf:
        return "multiclass"
    return "binary" if poles else "regression"


def binary_threshold(settings: Settings, poles: Poles) -> float:
    """Give the score above which a row is positive."""
    return 0.0 if settings.loss_function == "logistic" or _predicts_signs(settings) else poles.middle


def outcomes_of(collected: Collected, model: Model, poles: Poles | None = None) -> Outcomes:
    """Give the outcomes of the rows that are labelled and readable. `poles` makes a model with one output binary."""
    settings = model.settings
    rows = np.flatnonzero(collected.is_labelled & collected.is_readable)
    task = task_of(settings, poles)
    if task in {"binary", "regression"}:
        return _numbers(collected, rows, settings, poles)
    if settings.csoaa_ldf or settings.wap_ldf:
        return _candidates(collected, rows, settings)
    names = class_names(settings) or list(map(str, model.task.class_labels()))
    if task == "multilabel":
        return _label_sets(collected, rows, settings, names)
    return _classes(collected, rows, settings, names, model.task.class_labels()[0])


def join_collected(parts: Sequence[Collected]) -> Collected:
    def join(name: str) -> object:
        pieces = [getattr(part, name) for part in parts]
        if name == "classes" or pieces[0] is None:
            return pieces[-1]
        if not isinstance(pieces[0], Lists):
            return np.concatenate(pieces)
        starts, labels, values = zip(*pieces, strict=True)
        return Lists(
            np.concatenate([[0], *map(np.diff, starts)]).cumsum(), np.concatenate(labels), np.concatenate(values)
        )

    return Collected._make(map(join, Collected._fields))


def least_in_each(starts: Array, *keys: Array) -> Array:
    """Find the least item of each list, none of which may be empty. Later keys break ties, and then order does."""
    owners = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
    return np.lexsort((*reversed(keys), owners))[starts[:-1]]


def _predicts_signs(settings: Settings) -> bool:
    return bool(settings.binary or settings.boosting)


def _numbers(collected: Collected, rows: Array, settings: Settings, poles: Poles | None) -> Outcomes:
    labels, predictions, weights = collected.labels[rows], collected.predictions[rows], collected.weights[rows]
    # Scores are what -p gets, clipping included, unless a sign or a link has replaced them there.
    is_plain = settings.link == "identity" and not _predicts_signs(settings)
    scores = predictions if is_plain else collected.scores[rows, 0].astype(float)
    probabilities = sigmoid(scores) if settings.loss_function == "logistic" and not settings.boosting else None
    if poles is None:
        if probabilities is not None:
            predictions = settings.logistic_min + (settings.logistic_max - settings.logistic_min) * probabilities
        elif settings.loss_function == "poisson" and is_plain:
            predictions = np.exp(scores)
        return Outcomes("regression", (), labels, predictions, weights=weights)
    decisions = predictions > 0 if _predicts_signs(settings) else scores > binary_threshold(settings, poles)
    names = [f"{pole:g}" for pole in poles]
    return Outcomes("binary", names, labels > poles.middle, decisions, scores, probabilities, weights)


def _label_sets(collected: Collected, rows: Array, settings: Settings, names: list[str]) -> Outcomes:
    listed = collected.listed
    if settings.plt:
        scores = np.zeros((len(collected.lines), len(names)), np.float32)
        scores[listed.owners(), listed.labels] = listed.values
        scores = scores[rows]
    else:
        # This is the scale of --threshold, whatever the loss.
        scores = sigmoid(collected.scores[rows])
    truth, decisions = (lists.indicators(len(names))[rows] for lists in (collected.truth, listed))
    probabilities = scores if settings.loss_function == "logistic" else None
    return Outcomes("multilabel", names, truth, decisions, scores, probabilities, collected.weights[rows])


def _classes(collected: Collected, rows: Array, settings: Settings, names: list[str], first_class: int) -> Outcomes:
    """Index classes by their sub-problems, which stay put even if a late 0 changes the numbering."""
    labels: Array = collected.labels[rows]
    scores = probabilities = None
    if collected.scores.shape[1]:
        scores = np.roll(collected.scores[rows], collected.classes[0] - first_class, axis=1)
    if settings.csoaa:
        assert scores is not None
        scores = np.where(np.isnan(scores), -np.inf, -scores)
        truth = _lists_of(collected.truth, rows)
        # Of several classes that cost least, the chosen one is right.
        is_other = truth.labels != collected.predictions[rows][truth.owners()]
        labels = truth.labels[least_in_each(truth.starts, truth.values, is_other)]
    elif scores is not None and settings.loss_function == "logistic":
        probabilities = shares_of_one(scores)
    truth_of, decisions = (
        (each.astype(np.intp) - first_class) % len(names) for each in (labels, collected.predictions[rows])
    )
    return Outcomes("multiclass", names, truth_of, decisions, scores, probabilities, collected.weights[rows])


def shares_of_one(logits: Array) -> Array:
    """Give the probabilities of --oaa: each class's own, scaled so that they add up to 1."""
    own = sigmoid(logits)
    return np.asarray(own / own.sum(axis=1, keepdims=True))


def _candidates(collected: Collected, rows: Array, settings: Settings) -> Outcomes:
    """The lines of multi-line examples are classes by their ids or, if those repeat within one, by their places."""
    truth, listed = _lists_of(collected.truth, rows), _lists_of(collected.listed, rows)
    chosen = least_in_each(listed.starts, -listed.values if settings.probabilities else listed.values)
    places, owners = np.arange(len(truth.labels)), truth.owners()
    costs = np.where(np.isnan(listed.values), NO_COST, truth.values)
    best = least_in_each(truth.starts, costs, places != chosen[owners])
    ids, prefix = truth.labels.view(np.uint32).astype(np.int64), ""
    if len(np.unique(owners << 32 | ids)) < len(ids):
        ids, prefix = places - truth.starts[owners] + 1, "candidate "
    classes, indices = np.unique(np.concatenate([ids[best], ids[chosen]]), return_inverse=True)
    return Outcomes("multiclass", [f"{prefix}{each}" for each in classes], indices[: len(rows)], indices[len(rows) :])


def _lists_of(lists: Lists, rows: Array) -> Lists:
    kept = np.isin(lists.owners(), rows)
    return Lists(np.append(0, np.diff(lists.starts)[rows].cumsum()), lists.labels[kept], lists.values[kept])
