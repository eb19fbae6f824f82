"""How members' scores become one score and one decision: by weights, and with --stack by a second level on top."""

import dataclasses
from collections.abc import Sequence
from typing import Self

import numpy as np

from vwlite.metrics import Metric
from vwlite.metrics.outcomes import Array, Outcomes, TaskName
from vwlite.tables.choices import Task
from vwlite.tables.decider import Decider
from vwlite.workflows.blending.rules import choose_rule
from vwlite.workflows.blending.solver import ACROSS_LABELS, BY_LABEL, SHARED, Term, expected, solve
from vwlite.workflows.margins import margin_type

# Coefficients are fitted on a sample of rows that holds about this many of the members' scores.
MOST_SCORES_FITTED = 6 << 20
SCORES_AT_ONCE = 1 << 19
# Keeps weights finite where a member makes no mistake.
WEIGHT_PENALTY = 0.01
# The second level starts from the weighted blend, and these hold it near that.
SHARED_PENALTY = 30.0
BY_LABEL_PENALTY = 10.0
ACROSS_LABELS_PENALTY = 1.0
MOST_LABELS_CROSSED = 300
FEWEST_ROWS_OF_LABEL = 30
LEAST_STANDARD_ERRORS = 5
# Where the second level may bend a score: in log odds for the blend, and in standard deviations for a member.
BLEND_KNOTS = (-6, -4, -2, 0, 2)
MEMBER_KNOTS = (-1, 0, 1)


@dataclasses.dataclass(frozen=True)
class Mixer:
    """It takes the members' scores as an array by member, row and label."""

    decider: Decider
    centres: Array  # these two standardise each member's scores and, last, the truth of a regression
    scales: Array
    first_level: Sequence[Array] = ()
    second_level: Sequence[Array] = ()

    @classmethod
    def fit(cls, margins: Array, truth: Outcomes, metric: Metric, stacks: bool) -> Self:
        most_rows = MOST_SCORES_FITTED // margins[:, 0].size + 1
        sample = np.sort(np.random.default_rng(0).permutation(len(truth))[:most_rows])
        mixer = cls._fit_scores(margins[:, sample], truth.take(sample), stacks)
        return dataclasses.replace(mixer, decider=choose_rule(mixer.outcomes(margins, truth), metric))

    @classmethod
    def _fit_scores(cls, margins: Array, truth: Outcomes, stacks: bool) -> Self:
        task = truth.task
        targets: Array = truth.truth_matrix(slice(None)).astype(margin_type(task))
        measured = [*margins, targets if task == "regression" else np.array([-1, 1])]
        centres = np.array([each.mean(dtype=float) for each in measured])
        scales = np.array([each.std(dtype=float) or 1 for each in measured])
        mixer = cls(Decider(Task(task), ()), centres, scales)
        targets = ((targets - centres[-1]) / scales[-1]).astype(np.float32)
        weights = np.ones(len(truth)) if truth.weights is None else truth.weights
        weights = (weights / (weights.mean() or 1)).astype(np.float32)
        members = mixer._standardised(margins)
        terms = _first_terms(members)
        mixer = dataclasses.replace(mixer, first_level=solve(task, terms, np.zeros_like(targets), targets, weights))
        if not stacks:
            return mixer
        blend = _total(terms, mixer.first_level)
        is_learned = _is_learned(task, blend, targets)
        terms = [
            term._replace(is_fitted=bool(is_learned.any()) if term.form == SHARED else is_learned)
            for term in _second_terms(task, members, blend)
        ]
        return dataclasses.replace(mixer, second_level=solve(task, terms, blend, targets, weights))

    @property
    def task(self) -> TaskName:
        return self.decider.task.value

    @property
    def shares(self) -> Array:
        """Say how much of the weighted blend comes from each member."""
        weights = self.first_level[0]
        return np.asarray(weights / (weights.sum() or 1))

    def scores(self, margins: Array) -> Array:
        """Give log odds, or the predicted numbers: a row for each row, or a vector if there is one for each."""
        scores: Array = np.empty(margins.shape[1:])
        step = SCORES_AT_ONCE // (len(margins) * margins.shape[2]) + 1
        for start in range(0, len(scores), step):
            members = self._standardised(margins[:, start : start + step])
            part = _total(_first_terms(members), self.first_level)
            if self.second_level:
                part += _total(_second_terms(self.task, members, part), self.second_level)
            scores[start : start + step] = part
        scores = (scores * self.scales[-1] + self.centres[-1]).astype(margin_type(self.task))
        return np.asarray(scores[:, 0] if self.task in {"binary", "regression"} else scores)

    def outcomes(self, margins: Array, truth: Outcomes) -> Outcomes:
        """Give `truth` with the blend's predictions."""
        scores = self.scores(margins)
        if self.task == "regression":
            return dataclasses.replace(truth, decisions=scores)
        probabilities = expected(self.task, scores)
        return dataclasses.replace(
            truth, decisions=self.decider.decide(scores), scores=scores, probabilities=probabilities
        )

    def _standardised(self, margins: Array) -> Array:
        centres, scales = (each[:-1, None, None].astype(margins.dtype) for each in (self.centres, self.scales))
        return np.asarray((margins - centres) / scales, np.float32)


def _total(terms: Sequence[Term], coefficients: Sequence[Array]) -> Array:
    return np.asarray(sum(term.scores(each) for term, each in zip(terms, coefficients, strict=True)))


def _first_terms(members: Array) -> list[Term]:
    """No weight is negative: to bet against a member is to fit the noise of its folds."""
    return [Term(SHARED, members, WEIGHT_PENALTY, least=0), Term(SHARED, np.ones_like(members[:1]), WEIGHT_PENALTY)]


def _second_terms(task: TaskName, members: Array, blend: Array) -> list[Term]:
    shared = [np.ones_like(blend), *members, *(np.maximum(blend - knot, 0) for knot in BLEND_KNOTS)]
    if blend.shape[1] == 1:
        shared += [np.maximum(member - knot, 0) for member in members for knot in MEMBER_KNOTS]
        shared += list(np.abs(members - members.mean(axis=0)))
        return [Term(SHARED, np.array(shared), SHARED_PENALTY)]
    shared += [scores - _best_of_others(scores) for scores in (blend, *members)]
    shared.append(np.maximum(blend - _best_of_others(blend), 0))
    # What is likely of one label tells of the others.
    likely = expected(task, blend)
    shared += [likely, likely * (likely.sum(axis=1, keepdims=True) - likely)]
    by_row = likely if blend.shape[1] <= MOST_LABELS_CROSSED else likely[:, :0]
    # A label has its own weights, and its own bend. The factors give the bends about the spread of a member.
    by_label = [*members, 4 * likely, 8 * likely * (1 - likely)]
    return [
        Term(SHARED, np.array(shared), SHARED_PENALTY),
        Term(BY_LABEL, np.array(by_label), BY_LABEL_PENALTY),
        Term(ACROSS_LABELS, np.column_stack([np.ones_like(blend[:, 0]), by_row]), ACROSS_LABELS_PENALTY),
    ]


def _is_learned(task: TaskName, blend: Array, targets: Array) -> Array:
    """Say which labels the members have clearly learned, from enough rows. Only those get a second level.

    The scores of one fold come from the labels of the others. Where they hold nothing else, a second level would
    learn that echo, and be rewarded for it on the fold that scores it.
    """
    covariances = ((blend - blend.mean(axis=0)) * (targets - targets.mean(axis=0))).sum(axis=0, dtype=float)
    standard_errors = blend.std(axis=0) * targets.std(axis=0) * len(blend) ** 0.5
    rows = np.full(1, len(targets)) if task == "regression" else targets.sum(axis=0)
    return np.asarray((covariances > LEAST_STANDARD_ERRORS * standard_errors) & (rows >= FEWEST_ROWS_OF_LABEL))


def _best_of_others(scores: Array) -> Array:
    second, first = np.partition(scores, -2, axis=1)[:, -2:].T[:, :, None]
    return np.asarray(np.where(scores == first, second, first))
