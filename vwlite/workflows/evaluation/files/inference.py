"""Which task a pair of files is of, judged by what they hold."""

import numpy as np
import pyarrow as pa

from vwlite.formats.tables.arrays import matches, strings
from vwlite.metrics.outcomes import Array
from vwlite.tables.choices import Task
from vwlite.tables.label_lists import ListSplitter, look_like_lists, unescaped
from vwlite.tables.labels import MOST_NUMBERED_CLASSES
from vwlite.tables.reading import SAMPLE_ROWS
from vwlite.tables.vocabulary import label_key
from vwlite.workflows.evaluation.collected import SIGNED, UNSIGNED
from vwlite.workflows.evaluation.files.records import Predictions, Truth


def infer_task(truth: Truth, predictions: Predictions) -> Task:
    if truth.has_costs:
        return Task.MULTICLASS
    if _has_lists(truth, predictions):
        return Task.MULTILABEL
    if predictions.matrix is not None:
        return Task.BINARY if predictions.is_table and len(predictions.labels) <= 2 else Task.MULTICLASS
    return _of_single_values(truth, predictions)


def best_of_rankings(truth: Truth, predictions: Predictions) -> pa.Array | None:
    """Give each row's first class if every row ranks equally many, as `predict --top_k` has them do."""
    text = predictions.text
    if text is None or truth.text is None or not predictions.is_table or not matches(text[:SAMPLE_ROWS], ",").all():
        return None
    sample = text[:SAMPLE_ROWS]
    splitter = ListSplitter(sample, (), ",")

    def rankings(cells: pa.Array) -> list[list[str]]:
        return [[unescaped(name) for name in names if name] or [""] for names in splitter.split(cells).to_pylist()]

    # A comma may also be part of a name or of a number.
    classes = set(map(label_key, truth.text.unique().to_pylist()))
    keys = [list(map(label_key, names)) for names in rankings(sample)]
    is_ranked = all(len(set(each)) == len(each) == len(keys[0]) for each in keys)
    if not is_ranked or _has_lists(truth, predictions) or np.mean([classes.issuperset(each) for each in keys]) <= 1 / 2:
        return None
    encoded = text.dictionary_encode()
    return strings(names[0] for names in rankings(encoded.dictionary)).take(encoded.indices)


def are_poles(values: Array) -> bool:
    return any(np.isin(values, poles).all() for poles in (SIGNED, UNSIGNED))


def are_classes(values: Array) -> bool:
    return len(values) <= MOST_NUMBERED_CLASSES and bool((values == np.rint(values)).all())


def _has_lists(truth: Truth, predictions: Predictions) -> bool:
    assert truth.text is not None
    if look_like_lists(truth.text[:SAMPLE_ROWS]) and truth.is_table and truth.distinct_numbers is None:
        return True
    # In a table, a comma may be part of a number or of a name.
    return any(
        not each.is_table and each.text is not None and matches(each.text, ",").any() for each in (truth, predictions)
    )


def _of_single_values(truth: Truth, predictions: Predictions) -> Task:
    true, predicted = truth.distinct_numbers, predictions.distinct_numbers
    may_be_scores = predicted is not None and (are_poles(predicted) or not are_classes(predicted))
    if true is not None and predicted is not None:
        if are_poles(true) and may_be_scores:
            return Task.BINARY
        if not are_classes(np.union1d(true, predicted)):
            return Task.REGRESSION
    names = truth.decode(Task.MULTICLASS)[1]
    if true is None and may_be_scores and len(names) <= 2:
        return Task.BINARY
    return Task.BINARY if len(predictions.decode(Task.MULTICLASS, names)[1]) == 2 else Task.MULTICLASS
