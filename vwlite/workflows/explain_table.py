"""The strongest features of a table model, from the names that it keeps."""

from collections.abc import Iterator

import numpy as np

from vwlite.learners.census import effective_weights
from vwlite.tables.choices import Task
from vwlite.tables.model import TableModel
from vwlite.tables.vocabulary import label_key
from vwlite.workflows.explain import Explanation, Feature, chosen_subjects
from vwlite.workflows.printable import printable


def explain_table(model: TableModel, top: int, label: str | None = None) -> Iterator[Explanation]:
    """A weight is the learned one times the feature's factor, so it is what one occurrence adds before scaling."""
    labels = list(model.schema.labels)
    if model.task is Task.BINARY and label is None:
        label = labels[-1]
    # Labels are matched as a table's are, whatever their letter case.
    label = next((name for name in labels if label and label_key(name) == label_key(label)), label)
    subjects = chosen_subjects(labels or [""], label)
    features = model.named_features()
    rows = np.array([feature.row for feature in features], np.uint32).tobytes()
    factors = np.array([feature.factor for feature in features])

    def explanation(subject: str) -> Explanation:
        position = labels.index(subject) if labels else 0
        problem, sign = (0, 2 * position - 1) if model.task is Task.BINARY else (position, 1)
        scale = model.decider.coefficients[1] if model.task is Task.REGRESSION else sign
        weights = scale * factors * np.frombuffer(effective_weights(model.model.optimizer, rows, problem), np.float32)
        ranked = np.argsort(-weights, kind="stable")
        sides = [ranked[:top][weights[ranked[:top]] > 0], ranked[::-1][:top][weights[ranked[::-1][:top]] < 0]]
        in_favour, against = (
            [Feature(printable(features[i].name), float(weights[i]), features[i].occurrences, []) for i in side]
            for side in sides
        )
        return Explanation(subject, None, in_favour, against)

    return map(explanation, subjects)
