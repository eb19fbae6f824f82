"""Collected predictions as Python values. They hold what -p would print."""

import itertools
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import numpy.typing as npt

from vwlite.api.inspecting import first_prediction, listed_labels
from vwlite.engine.collected import Collected, drain
from vwlite.engine.collector import Collector
from vwlite.engine.model import Model
from vwlite.options import syntax

# Which of these a model gives is decided by its options, which a type checker cannot see.
Prediction: TypeAlias = Any
Predictions: TypeAlias = npt.NDArray[Any] | list[Any]


class Numbers:
    """Each subclass is a kind of prediction. `one` may assume that a single example has been collected."""

    def one(self, collector: Collector) -> Prediction:
        return first_prediction(collector)

    def many(self, collected: Collected) -> Predictions:
        return collected.predictions


class Classes(Numbers):
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def one(self, collector: Collector) -> Prediction:
        label = int(first_prediction(collector))
        return self._names[label - 1] if self._names else label

    def many(self, collected: Collected) -> Predictions:
        labels = collected.predictions.astype(np.int64)
        return np.array(self._names)[labels - 1] if self._names else labels


class NumberPerClass(Numbers):
    def one(self, collector: Collector) -> Prediction:
        if collector.model.turn:
            return self.many(drain(collector))[0]
        return np.frombuffer(collector.probabilities.view(), np.float32).copy()

    def many(self, collected: Collected) -> Predictions:
        assert collected.probabilities is not None
        return collected.probabilities


class Lists(Numbers):
    """The base of the kinds that have a list for each example."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self._names = names

    def one(self, collector: Collector) -> Prediction:
        return self.many(drain(collector))[0]

    def many(self, collected: Collected) -> Predictions:
        listed = collected.listed
        labels, values = self.spelled(listed.labels.view(np.uint32).tolist()), listed.values.tolist()
        return [self.make(labels[start:end], values[start:end]) for start, end in itertools.pairwise(listed.starts)]

    def spelled(self, labels: list[int]) -> list[int] | list[str]:
        return [self._names[label] for label in labels] if self._names else labels

    def make(self, labels: list[int] | list[str], values: list[float]) -> Prediction:
        raise NotImplementedError


class Labels(Lists):
    def one(self, collector: Collector) -> Prediction:
        return self.spelled(listed_labels(collector))

    def make(self, labels: list[int] | list[str], values: list[float]) -> Prediction:
        return labels


class LabelProbabilities(Lists):
    def make(self, labels: list[int] | list[str], values: list[float]) -> Prediction:
        return dict(zip(labels, values, strict=True))


class CandidateProbabilities(Lists):
    def make(self, labels: list[int] | list[str], values: list[float]) -> Prediction:
        return values


class Ranking(Lists):
    def make(self, labels: list[int] | list[str], values: list[float]) -> Prediction:
        return [(label, score) for score, label in sorted(zip(values, labels, strict=True))]


class RawScores(Numbers):
    def many(self, collected: Collected) -> Predictions:
        return collected.scores if len(collected.classes) else collected.scores[:, 0]


def kind_of(model: Model) -> Numbers:
    settings = model.settings
    names = syntax.class_names(settings.named_labels or "")
    if model.blueprint.is_multiline and (settings.csoaa_rank or settings.probabilities):
        return Ranking() if settings.csoaa_rank else CandidateProbabilities()
    if settings.probabilities and (settings.plt or settings.top_k or settings.threshold is not None):
        return LabelProbabilities(names)
    if settings.probabilities or settings.scores:
        return NumberPerClass()
    return {"SCALAR": Numbers(), "MULTICLASS": Classes(names), "MULTILABELS": Labels(names)}[model.task.prediction_type]


def joined(parts: Sequence[Predictions]) -> Predictions:
    return list(itertools.chain.from_iterable(parts)) if isinstance(parts[0], list) else np.concatenate(parts)
