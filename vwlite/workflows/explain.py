"""The strongest features of a model, by name."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from vwlite.engine.console import Console
from vwlite.engine.model import Model
from vwlite.engine.run import Run
from vwlite.errors import OptionError
from vwlite.features.names import FeatureNames
from vwlite.formats.model_file import TABLE_RECIPE
from vwlite.learners.census import effective_weights
from vwlite.options import syntax
from vwlite.options.settings import Settings
from vwlite.workflows.printable import printable

RIVALS_SHOWN = 3


class Feature(NamedTuple):
    name: str
    weight: float
    occurrences: int | None
    rivals: list[str]  # the other features of the data that share its weight, commonest first


class Explanation(NamedTuple):
    subject: str  # a class, or nothing for a model with one output
    constant: float | None
    in_favour: list[Feature]
    against: list[Feature]


def explain(given: Settings, top: int, label: str | None) -> Iterator[Explanation]:
    """Rank the features for each class, or for one. A table model has their names; otherwise the data is read."""
    if not given.initial_regressor:
        raise OptionError("explain needs a model: give -i")
    given = given.replace(testonly=True, quiet=True)
    console = Console(given)
    model = Model.open(given, console.warn)
    if TABLE_RECIPE in model.attachments:
        from vwlite.tables.model import TableModel
        from vwlite.workflows.explain_table import explain_table

        return explain_table(TableModel.loaded(model, given), top, label)
    problems = problems_by_subject(model)
    subjects = chosen_subjects(list(problems), label)
    names = FeatureNames(model.table.rows, keeps_all=True)
    with Run(model, console, names) as run:
        run.complete()
    ranking = Ranking(model, names)
    return (ranking.of(problems[subject], subject, top) for subject in subjects)


def problems_by_subject(model: Model) -> dict[str, int]:
    subjects = model.task.problem_names()
    # After each linear weight of --lrq come its latent factors, which speak neither for nor against.
    step = 1 + max((syntax.low_rank(pair)[2] for pair in model.settings.lrq), default=0)
    if len(subjects) * step != model.table.problems:
        step, subjects = 1, [f"sub-model {problem}" for problem in range(model.table.problems)]
    return {subject: problem * step for problem, subject in enumerate(subjects)}


def chosen_subjects(subjects: list[str], label: str | None) -> list[str]:
    if label is not None and label not in subjects:
        known = f"has {', '.join(subjects[:20])}{', ...' * (len(subjects) > 20)}" if any(subjects) else "has no classes"
        raise OptionError(f"--label {label}: the model {known}")
    return subjects if label is None else [label]


class Ranking:
    def __init__(self, model: Model, names: FeatureNames) -> None:
        self._model = model
        self._names = names
        self._row_bytes, counts = names.columns()
        self._rows = np.frombuffer(self._row_bytes, np.uint32)
        self._counts = np.frombuffer(counts)
        # By row, and within a row the commonest name first.
        self._by_row = np.lexsort((-self._counts, self._rows))
        self._sorted_rows = self._rows[self._by_row]
        self._leaders = self._by_row[np.unique(self._sorted_rows, return_index=True)[1]]
        self._constant = names.constant_entry()

    def of(self, problem: int, subject: str, top: int) -> Explanation:
        weights = np.frombuffer(effective_weights(self._model.optimizer, self._row_bytes, problem), np.float32)
        leaders = self._leaders[self._leaders != self._constant]
        # A feature speaks for a class by lowering its cost.
        support = -weights if self._model.task.label_type == "CS" else weights
        ranked = leaders[np.argsort(-support[leaders], kind="stable")]
        return Explanation(
            subject,
            float(weights[self._constant]) if self._constant >= 0 else None,
            [self._feature(entry, weights[entry]) for entry in ranked[:top] if support[entry] > 0],
            [self._feature(entry, weights[entry]) for entry in ranked[::-1][:top] if support[entry] < 0],
        )

    def _feature(self, entry: int, weight: float) -> Feature:
        row = self._rows[entry]
        sharing = self._by_row[self._sorted_rows.searchsorted(row) : self._sorted_rows.searchsorted(row, "right")]
        return Feature(self._name(entry), float(weight), int(self._counts[entry]), list(map(self._name, sharing[1:])))

    def _name(self, entry: int) -> str:
        return printable(self._names.name(entry).decode(errors="backslashreplace"))


def format_explanation(explanation: Explanation) -> Iterator[str]:
    subject = f" {printable(explanation.subject)}" if explanation.subject else ""
    for side, features in (("For", explanation.in_favour), ("Against", explanation.against)):
        yield f"{side}{subject}"
        yield f"{'weight':>10} {'count':>9}  feature"
        for feature in features:
            yield (
                f"{feature.weight:+10.4g} {feature.occurrences or '':>9}  {feature.name}{_collision(feature.rivals)}"
            )
        yield ""
    if explanation.constant is not None:
        yield from (f"Constant{subject and ' of'}{subject}: {explanation.constant:+.4g}", "")


def _collision(rivals: list[str]) -> str:
    more = f" and {len(rivals) - RIVALS_SHOWN} more" if len(rivals) > RIVALS_SHOWN else ""
    return f"  (collides with {', '.join(rivals[:RIVALS_SHOWN])}{more})" if rivals else ""
