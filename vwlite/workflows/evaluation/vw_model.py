"""Evidence from a VW-style model, run over data in one of VW's formats."""

from collections.abc import Callable, Sequence

import numpy as np

from vwlite.engine.collected import Collected, drain
from vwlite.engine.collector import Collector
from vwlite.engine.console import Console
from vwlite.engine.model import Model
from vwlite.engine.run import Run
from vwlite.errors import InputError, OptionError
from vwlite.features.names import FeatureNames
from vwlite.formats.model_file import SavedModel
from vwlite.metrics.outcomes import Outcomes
from vwlite.options.settings import Settings
from vwlite.workflows.evaluation.collected import binary_threshold, find_poles, join_collected, outcomes_of, task_of
from vwlite.workflows.evaluation.evidence import TOP_WORDS, USUAL_PROBABILITY, Evidence, Piles
from vwlite.workflows.explain import Explanation, Ranking, problems_by_subject


def run_vw_model(saved: SavedModel, given: Settings, console: Console, task: str | None, with_words: bool) -> Evidence:
    """Score a model with -t. `task` may overrule what is inferred of a model with one output."""
    model = _load(saved, given, console)
    settings = model.settings
    own_task = task_of(settings, None)
    if task not in {None, own_task} and (task, own_task) != ("binary", "regression"):
        kind = "has one output" if own_task == "regression" else f"is {own_task}"
        raise OptionError(f"--task {task}: the model {settings.initial_regressor} {kind}")
    gathering = _Gathering(model)
    names = FeatureNames(model.table.rows, keeps_all=True) if with_words else None
    with Run(model, console, names, gathering.collector) as run:
        run.complete()
    if not model.totals.labelled_weight:
        raise InputError(f"{settings.data or 'stdin'} has no labelled example to score")
    evidence = gathering.evidence(task)
    evidence.unscored_rows = gathering.rows - len(evidence.outcomes)
    evidence.extra_scores["average_loss"] = model.totals.loss / model.totals.labelled_weight
    evidence.explain = None if names is None else _explainer(model, names)
    return evidence


def _load(saved: SavedModel, given: Settings, console: Console) -> Model:
    if saved.lacks_loss and "loss_function" not in given.given:
        console.note(
            f"{saved.path} is VW's and does not name its loss; logistic is assumed, unless --loss_function says"
        )
        given = given.replace(loss_function="logistic")
    if saved.settings.plt:
        # The tree gives the probabilities only of labels above its threshold.
        given = given.replace(threshold=0)
    return Model.start(given, saved, console.warn)


class _Gathering:
    """Matrices go to piles batch by batch. Other predictions are few enough to keep, and need to be seen whole."""

    def __init__(self, model: Model) -> None:
        self.collector = Collector(model)
        self.collector.on_batch = self._take
        self.rows = 0
        self._model = model
        self._kept: list[Collected] = []
        self._piles = Piles()
        self._labels: Sequence[str] = ()

    def evidence(self, task: str | None) -> Evidence:
        settings = self._model.settings
        if self._kept:
            return self._from_kept(join_collected(self._kept), task)
        outcomes = Outcomes(task_of(settings, None), self._labels, **self._piles.whole())
        if outcomes.task == "multiclass":
            return Evidence(outcomes)
        notes = ["a score is the logistic function of the model's output, as for --threshold in prediction"]
        return Evidence(outcomes, threshold=USUAL_PROBABILITY, notes=notes * (settings.loss_function != "logistic"))

    def _take(self) -> None:
        collected = drain(self.collector)
        self.rows += len(collected.lines)
        if not len(collected.classes):
            self._kept.append(collected)
            return
        outcomes = outcomes_of(collected, self._model)
        if self._model.settings.plt:
            outcomes = outcomes.decided_at(USUAL_PROBABILITY)
        self._labels = outcomes.labels
        self._piles.add_outcomes(outcomes)

    def _from_kept(self, collected: Collected, task: str | None) -> Evidence:
        model, settings = self._model, self._model.settings
        labels = collected.labels
        if task is None and settings.loss_function in {"squared", "classic"}:
            # The range of the training labels tells a classifier from a regression whose test labels are all 0 or 1.
            labels = np.append(labels, [bound for bound in model.parts.bounds.state().values() if bound])
        poles = find_poles(settings, labels, task)
        evidence = Evidence(outcomes_of(collected, model, poles))
        if poles and evidence.outcomes.task == "binary":
            has_probabilities = evidence.outcomes.probabilities is not None
            evidence.threshold = USUAL_PROBABILITY if has_probabilities else binary_threshold(settings, poles)
        elif settings.loss_function in {"logistic", "poisson"} and evidence.outcomes.task == "regression":
            evidence.notes.append(f"the scores of {settings.loss_function} loss were put on the scale of the labels")
        return evidence


def _explainer(model: Model, names: FeatureNames) -> Callable[[str], Explanation | None]:
    ranking, problems = Ranking(model, names), problems_by_subject(model)
    return lambda label: ranking.of(problems[label], label, TOP_WORDS) if label in problems else None
