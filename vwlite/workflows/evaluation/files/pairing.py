"""Put predictions beside their truth."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from vwlite.errors import InputError, OptionError
from vwlite.formats.tables.source import excerpt, listed
from vwlite.metrics.label_lists import label_matrix, single_labels
from vwlite.metrics.outcomes import Array, Outcomes, decide, row_blocks, sigmoid
from vwlite.tables.choices import Task
from vwlite.tables.tasks import negates
from vwlite.tables.vocabulary import label_key, sorting_key
from vwlite.workflows.evaluation.collected import least_in_each, shares_of_one
from vwlite.workflows.evaluation.evidence import USUAL_PROBABILITY, Evidence, Piles
from vwlite.workflows.evaluation.files.inference import are_classes, are_poles, best_of_rankings, infer_task
from vwlite.workflows.evaluation.files.records import Predictions, Truth

NAMES_SHOWN = 5
# Probabilities that were printed with few digits add up to 1 only roughly.
ROUNDING_OF_SHARES = 0.02


class Advice(NamedTuple):
    """What the user says of the files."""

    task: Task | None
    read_as: str | None  # scores, logits or probabilities
    names: Sequence[str]  # of the classes, if the predictions give them by number


class Pairing:
    def __init__(self, truth: Truth, predictions: Predictions, advice: Advice) -> None:
        self._notes: list[str] = []
        may_rank = advice.task not in {Task.MULTILABEL, Task.REGRESSION}
        if may_rank and (best := best_of_rankings(truth, predictions)) is not None:
            predictions = dataclasses.replace(predictions, text=best)
            self._notes.append(f"{predictions.name} lists several classes in each row, of which the first is scored")
        self._truth, self._predictions, self._advice = truth, predictions, advice
        self._is_predicted = np.ones(len(truth), bool) if predictions.is_missing is None else ~predictions.is_missing
        self._task = advice.task or infer_task(truth, predictions)
        self._kind: str | None = None  # of the predicted numbers, once any have been met

    def evidence(self) -> Evidence:
        makers = {Task.REGRESSION: self._regression, Task.BINARY: self._binary}
        outcomes = makers.get(self._task, self._many_labels)()
        if self._advice.read_as and not self._kind:
            raise OptionError(f"--read_as is for the scores of a classifier, but {self._predictions.name} has none")
        if self._predictions.unread_columns and not self._kind and self._task is not Task.REGRESSION:
            self._notes.append(
                f"nothing was read from {listed(self._predictions.unread_columns, NAMES_SHOWN)} of "
                f"{self._predictions.name}; a label's probabilities or scores go in a column named p_LABEL"
            )
        evidence = Evidence(outcomes, len(self._truth) - len(outcomes), notes=self._notes)
        has_own_decisions = self._predictions.matrix is not None and self._predictions.text is not None
        if self._kind and not has_own_decisions and self._task is not Task.MULTICLASS:
            evidence.threshold = 0.0 if self._kind == "scores" else USUAL_PROBABILITY
        if has_own_decisions and self._task is Task.MULTILABEL:
            evidence.keeps_top = all(outcomes.decisions[rows].any(axis=1).all() for rows in outcomes.row_blocks())
        return evidence

    def _regression(self) -> Outcomes:
        truth = self._truth.numbers()
        rows = self._is_predicted & ~np.isnan(truth)
        predicted = self._predictions.numbers()
        self._require(~np.isnan(predicted), rows)
        return Outcomes("regression", (), truth[rows], predicted[rows], weights=self._weights(rows))

    def _binary(self) -> Outcomes:
        predictions = self._predictions
        names = self._binary_names()
        truth = single_labels(*self._truth.decode(Task.BINARY, names)[0])
        rows = self._is_predicted & (truth >= 0)
        scores = probabilities = None
        if predictions.matrix is not None or self._has_graded_text():
            values = self._positive_values(names[1])
            self._require(~np.isnan(values), rows)
            self._choose_kind(values[rows])
            scores, probabilities = self._interpret(values[rows])
        if self._has_named_text():
            chosen = single_labels(*predictions.decode(Task.BINARY, names)[0])
            self._require(chosen >= 0, rows)
            decisions = chosen[rows] > 0
        elif scores is None:
            signs = predictions.numbers()
            self._require(~np.isnan(signs), rows)
            decisions = signs[rows] > 0
        else:
            decisions = scores > 0 if probabilities is None else probabilities > USUAL_PROBABILITY
        return Outcomes("binary", names, truth[rows] > 0, decisions, scores, probabilities, self._weights(rows))

    def _has_graded_text(self) -> bool:
        """Say whether the one number of each row is a score, and not a decision."""
        values = None if self._predictions.matrix is not None else self._predictions.distinct_numbers
        return values is not None and bool(self._advice.read_as or len(values) > 2 or not are_classes(values))

    def _has_named_text(self) -> bool:
        """Say whether decisions are written as the truth is, and not as -1 or 0 against 1."""
        predictions = self._predictions
        if predictions.text is None or self._has_graded_text():
            return False
        if predictions.matrix is not None or predictions.distinct_numbers is None:
            return True
        values, true = predictions.distinct_numbers, self._truth.distinct_numbers
        return not are_poles(values) or (true is not None and not are_poles(true) and bool(np.isin(values, true).all()))

    def _positive_values(self, positive: str) -> Array:
        predictions = self._predictions
        if predictions.matrix is None:
            return predictions.numbers()
        keys = list(map(label_key, predictions.labels))
        return predictions.matrix[:, keys.index(label_key(positive)) if label_key(positive) in keys else -1]

    def _binary_names(self) -> list[str]:
        """Give the negative class and the positive one, which is chosen as in training unless it is named."""
        given = list(self._advice.names or self._predictions.labels)
        names = self._truth.decode(Task.BINARY, given)[1]
        if self._has_named_text():
            names = self._predictions.decode(Task.BINARY, names)[1]
        if len(names) > 2:
            raise InputError(
                f"a binary task has two classes, but {self._truth.name} and {self._predictions.name} have "
                f"{len(names):,}: {listed(names, NAMES_SHOWN)}"
            )
        if len(given) == 1:
            return [*(names[1:] or [f"not {names[0]}"]), names[0]]
        if self._advice.names:
            return names
        if len(names) == 2:
            low, high = sorted(names, key=sorting_key)
            return [high, low] if negates(high, low) else [low, high]
        keys = list(map(label_key, names))
        if keys in (["-1"], ["0"], ["1"]):
            return ["-1", *names] if keys == ["1"] else [*names, "1"]
        raise InputError(f"{self._truth.name} does not show both classes; give --named_labels NEGATIVE,POSITIVE")

    def _many_labels(self) -> Outcomes:
        predictions, task = self._predictions, self._task
        names = list(predictions.labels)
        chosen = None
        if predictions.text is not None:
            chosen, names = predictions.decode(task, names)
        if predictions.labels and len(names) > len(predictions.labels):
            raise InputError(f"{predictions.name} predicts {excerpt(names[-1])}, but has no probability for it")
        predicted = len(names)
        (offsets, ids), names = self._truth.decode(
            Task.MULTILABEL if self._truth.has_costs else task, self._renamed(names)
        )
        self._check_overlap(names, predicted, ids)
        columns = len(predictions.labels) or len(names)
        # An empty list is a truth in a table. In VW's format it marks an example with no label.
        is_labelled = (np.diff(offsets) > 0) | (task is Task.MULTILABEL and self._truth.is_table)
        is_scored = self._is_predicted & is_labelled
        if task is Task.MULTILABEL:
            arrays = self._matrices(is_scored, columns, (offsets, ids), chosen)
        else:
            arrays = self._matrices(is_scored, columns, None, None) if predictions.labels else {}
            if chosen is not None:
                self._require(np.diff(chosen[0]) > 0, is_scored)
                arrays["decisions"] = single_labels(*chosen)[is_scored]
            arrays["truth"] = _true_classes(offsets, ids, is_scored, arrays["decisions"])
        return Outcomes(task.value, names, weights=self._weights(is_scored), **arrays)

    def _matrices(
        self, is_scored: Array, columns: int, truth: tuple[Array, Array] | None, chosen: tuple[Array, Array] | None
    ) -> dict[str, Array]:
        """Make the arrays that have a column for each label, a block of rows at a time."""
        matrix, piles = self._predictions.matrix, Piles()
        if matrix is not None:
            self._choose_kind(matrix)
        for rows in row_blocks(len(is_scored), columns, *([] if matrix is None else [matrix])):
            parts: dict[str, Array | None] = {}
            bounds = slice(rows.start, rows.stop + 1)
            if matrix is not None:
                scores, probabilities = self._interpret(-matrix[rows] if self._truth.has_costs else matrix[rows])
                parts = {"scores": scores} if probabilities is None else {"probabilities": probabilities}
                parts["decisions"] = decide(
                    self._task.value, scores, USUAL_PROBABILITY * (self._kind == "probabilities")
                )
            if chosen is not None:
                parts["decisions"] = label_matrix(chosen[0][bounds], chosen[1], columns)[0]
            if truth is not None:
                parts["truth"], parts["unknown_counts"] = label_matrix(truth[0][bounds], truth[1], columns)
            piles.add(**{name: None if part is None else part[is_scored[rows]] for name, part in parts.items()})
        return piles.whole()

    def _choose_kind(self, values: Array) -> None:
        """Decide whether the predicted numbers are probabilities, unless the user has said."""
        predictions = self._predictions
        are_chances = not self._truth.has_costs and all(map(self._are_probabilities, _blocks(values)))
        likeliest = "probabilities" if are_chances and not predictions.are_scores else "scores"
        self._kind = self._advice.read_as or ("logits" if self._are_logits_of_classes(values) else likeliest)
        if self._kind == "probabilities" and not are_chances:
            sums = " or rows that do not add up to 1" * (self._task is Task.MULTICLASS)
            raise InputError(f"--read_as probabilities: {predictions.name} has numbers outside 0 to 1{sums}")
        is_as_named = (
            predictions.is_table and predictions.matrix is not None and (are_chances or predictions.are_scores)
        )
        if not self._advice.read_as and not is_as_named:
            may_be_logits = self._kind == "scores" and not self._truth.has_costs
            advice = "; if they come from logistic loss, --read_as logits scores their probabilities" * may_be_logits
            self._notes.append(f"the predictions were read as {self._kind}{advice}")

    def _are_logits_of_classes(self, values: Array) -> bool:
        """With any other loss, --oaa clips its scores at -1 and 1. Classes rank otherwise by their probabilities."""
        is_of_oaa = self._task is Task.MULTICLASS and not (self._predictions.is_table or self._truth.has_costs)
        return is_of_oaa and any(abs(block).max() > 1 for block in _blocks(values))

    def _are_probabilities(self, values: Array) -> bool:
        if values.min(initial=0) < 0 or values.max(initial=0) > 1:
            return False
        sums = values.sum(axis=1) if self._task is Task.MULTICLASS else np.ones(1)
        # The rows of unreadable lines are all zeros.
        return bool(((abs(sums - 1) <= ROUNDING_OF_SHARES) | (sums == 0)).all())

    def _interpret(self, values: Array) -> tuple[Array, Array | None]:
        """Give scores, and probabilities if there are any."""
        if self._kind == "logits":
            return values, shares_of_one(values) if self._task is Task.MULTICLASS else sigmoid(values)
        return values, values if self._kind == "probabilities" else None

    def _renamed(self, predicted: list[str]) -> list[str]:
        """Replace the numbers of classes by --named_labels. As in VW, classes start at 1 and labels at 0."""
        first = int(self._task is Task.MULTICLASS)
        by_number = {str(first + place): name for place, name in enumerate(self._advice.names)}
        return [name if name in self._advice.names else by_number.get(label_key(name), name) for name in predicted]

    def _check_overlap(self, names: list[str], predicted: int, true_ids: Array) -> None:
        if predicted and len(true_ids) and true_ids.min() >= predicted:
            raise InputError(
                f"{self._predictions.name} has the labels {listed(names[:predicted], NAMES_SHOWN)}, none of which is "
                f"among those of {self._truth.name}: {listed(names[predicted:], NAMES_SHOWN)}; "
                "check the files and --task, or name numbered classes with --named_labels"
            )

    def _require(self, is_present: Array, is_scored: Array) -> None:
        if (is_lacking := is_scored & ~is_present).any():
            raise InputError(f"{self._predictions.place(is_lacking.argmax())}: there is no prediction")

    def _weights(self, rows: Array) -> Array | None:
        return None if self._truth.weights is None else self._truth.weights[rows]


def _blocks(values: Array) -> Iterator[Array]:
    return (values[rows] for rows in row_blocks(len(values), values[:1].size, values))


def _true_classes(offsets: Array, ids: Array, is_scored: Array, decisions: Array) -> Array:
    """Give each scored row's class. Where costs make several right, it is the chosen one if that is among them."""
    counts = np.diff(offsets)
    ids = ids[np.repeat(is_scored, counts)]
    is_other = ids != np.repeat(decisions, counts[is_scored])
    return np.asarray(ids[least_in_each(np.append(0, counts[is_scored].cumsum()), is_other)])
