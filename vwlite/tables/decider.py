"""From a linear model's scores to probabilities and decisions."""

import dataclasses
import math
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from vwlite.errors import OptionError
from vwlite.metrics import Outcomes, best_threshold
from vwlite.metrics.outcomes import LARGEST_LOGIT, decide, sigmoid
from vwlite.options.settings import Settings
from vwlite.tables.calibration import Floats, logits_of
from vwlite.tables.choices import Task
from vwlite.tables.options import DECISION_OPTIONS

TASKS_OF_OPTION = {
    "threshold": (Task.BINARY, Task.MULTILABEL),
    "min_labels": (Task.MULTILABEL,),
    "top_k": (Task.MULTICLASS, Task.MULTILABEL),
    "probabilities": (Task.BINARY, Task.MULTICLASS, Task.MULTILABEL),
}


class Answers(NamedTuple):
    """Shaped as in `Outcomes`. The scores are the logits of the probabilities."""

    decisions: NDArray[Any]
    scores: Floats | None = None
    probabilities: Floats | None = None


@dataclasses.dataclass(frozen=True)
class Decider:
    task: Task
    # For classes, those of `logits_of`. For amounts, the mean and the deviation by which they were standardised.
    coefficients: tuple[float, ...]
    threshold: float = 0.5  # labels with a greater probability are predicted
    min_labels: int = 0
    top_k: int | None = None
    share_of_best: float | None = None  # if set, the threshold of each row is this times its greatest probability

    def overridden(self, settings: Settings) -> Self:
        """Obey the options that were given. As with VW's files, --top_k alone means exactly that many labels."""
        check_decision_options(self.task, settings)
        changes = {name: settings.given[name] for name in DECISION_OPTIONS if name in settings.given}
        if settings.top_k and settings.threshold is None:
            changes["min_labels"] = settings.top_k
        if settings.threshold is not None or changes.get("min_labels") == 0:
            changes["share_of_best"] = None
        return dataclasses.replace(self, **changes)

    def with_best_rule(self, outcomes: Outcomes, has_empty_rows: bool) -> Self:
        """Choose the rule for lists of labels that has the best mean F1. The outcomes' scores are logits.

        A row gets no label only if some rows of training had none. Otherwise the best threshold for a row is about
        half of the F1 that it can hope for, which its best label tells of.
        """
        assert outcomes.scores is not None
        fixed = best_threshold(outcomes, keep_top=not has_empty_rows, reward_empty=has_empty_rows)
        chosen = dataclasses.replace(
            self,
            threshold=float(sigmoid(np.array(fixed.value))),
            min_labels=int(not has_empty_rows),
            share_of_best=None,
        )
        if has_empty_rows:
            return chosen
        relative = best_threshold(dataclasses.replace(outcomes, scores=shares_of_best(outcomes.scores)), keep_top=True)
        return dataclasses.replace(chosen, share_of_best=relative.value) if relative.f_score > fixed.f_score else chosen

    def answers(self, raw: Floats) -> Answers:
        """Take a row of scores for each row of the table."""
        if self.task is Task.REGRESSION:
            mean, deviation = self.coefficients
            return Answers(mean + deviation * raw[:, 0].astype(np.float64))
        logits = logits_of(raw, self.coefficients)
        logits = logits[:, 0] if self.task is Task.BINARY else logits
        probabilities = sigmoid(logits)
        if self.task is Task.MULTICLASS:
            probabilities /= probabilities.sum(axis=1, keepdims=True)
        return Answers(self.decide(logits), logits, probabilities)

    def decide(self, logits: Floats) -> NDArray[Any]:
        if self.share_of_best is None:
            decisions = decide(self.task.value, logits, logit(self.threshold), keep_top=self.min_labels > 0)
        else:
            decisions = decide(self.task.value, shares_of_best(logits), self.share_of_best, keep_top=True)
        if self.task is Task.MULTILABEL and (self.min_labels > 1 or self.top_k):
            ranks = ranking(logits).argsort(axis=1)
            return np.asarray((decisions | (ranks < self.min_labels)) & (ranks < (self.top_k or logits.shape[1])))
        return decisions


def check_decision_options(task: Task, settings: Settings) -> None:
    for name, tasks in TASKS_OF_OPTION.items():
        if name in settings.given and task not in tasks:
            raise OptionError(f"--{name} is for {' and '.join(tasks)} tasks, but this one is {task}")


def shares_of_best(logits: Floats) -> Floats:
    probabilities = sigmoid(logits)
    probabilities /= probabilities.max(axis=1, keepdims=True)
    return probabilities


def ranking(scores: Floats) -> NDArray[np.intp]:
    """List each row's labels, best first."""
    return np.argsort(-scores, axis=1, kind="stable")


def logit(probability: float) -> float:
    if not 0 < probability < 1:
        return math.copysign(math.inf, probability - 0.5)
    return min(math.log(probability / (1 - probability)), LARGEST_LOGIT)
