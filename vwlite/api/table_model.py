"""A model of `vwlite train`, for use from Python."""

import contextlib
import os
import threading
from collections.abc import Mapping
from typing import Any, Self, TypeAlias

import numpy as np
import numpy.typing as npt

from vwlite.api.copies import Snapshot
from vwlite.api.frames import FrameSource
from vwlite.api.model import Path
from vwlite.api.options import refuse, settings_from
from vwlite.api.predictions import Prediction, Predictions, joined
from vwlite.api.warning import warn
from vwlite.errors import OptionError
from vwlite.formats.outputs import OutputFile
from vwlite.options.settings import OPTIONS, Settings
from vwlite.tables import model as tables
from vwlite.tables.choices import FEATURE_ROLES, ColumnChoices, Task
from vwlite.tables.decider import Answers, ranking
from vwlite.tables.options import DECISION_OPTIONS
from vwlite.tables.reading import TableReader

# A file's path, a data frame, an Arrow table, a dict of columns, or an iterable of rows that are dicts.
Table: TypeAlias = Any


class TableModel:
    """Predicts rows of raw text and numbers, as `vwlite predict` does. Columns go by name, and others are ignored."""

    def __init__(self, given: Settings, content: bytes | None = None) -> None:
        """Use `load`."""
        self._given, self._lock = given, threading.Lock()
        self._model = tables.TableModel.open(given, warn, content)

    @classmethod
    def load(cls, path: Path, flags: str = "", /, **options: object) -> Self:
        """The options are `threshold`, `min_labels`, `top_k`, `threads`, and the `encoding` of files."""
        given = settings_from(flags, options)
        allowed = {*DECISION_OPTIONS, "threads", "encoding", "testonly"}
        refuse(given, OPTIONS.keys() - allowed, "does not apply to a table model")
        return cls(given.replace(initial_regressor=path))

    def predict(self, row: Mapping[str, object]) -> Prediction:
        """Give a number, a class, or a list of labels with the best first. None stands for a missing cell."""
        prediction = self.predict_many([row])[0]
        return prediction.item() if isinstance(prediction, np.generic) else prediction

    def predict_many(self, table: Table) -> Predictions:
        """Predict each row. The result is an array, or a list if it holds lists."""
        return joined([self._spelled(answers) for answers in self._answers(table)])

    def probabilities(self, table: Table) -> npt.NDArray[np.floating[Any]]:
        """Give a row for each row of the table, and a column for each of `classes`."""
        if self._model.task is Task.REGRESSION:
            raise OptionError("a regression has no probabilities")
        shares = np.concatenate([np.asarray(answers.probabilities) for answers in self._answers(table)])
        return np.column_stack([1 - shares, shares]) if self._model.task is Task.BINARY else shares

    def save(self, path: Path) -> None:
        with OutputFile(os.fspath(path)) as file:
            file.write(self._content())
            file.commit()

    @property
    def task(self) -> str:
        """One of binary, multiclass, multilabel and regression."""
        return self._model.task.value

    @property
    def classes(self) -> list[str]:
        return list(self._model.schema.labels)

    @property
    def columns(self) -> dict[str, str]:
        """The columns that a table needs, each with its role: text, number or category."""
        return {name: role.value for role in FEATURE_ROLES for name in self._model.schema.named(role)}

    @property
    def held_out_scores(self) -> dict[str, float]:
        """The scores that training printed."""
        return dict(self._model.held_out_scores)

    def __repr__(self) -> str:
        return f"<vwlite.TableModel: {self.task} from {', '.join(self.columns)}>"

    def __reduce__(self) -> tuple[type[Self], tuple[Settings, bytes]]:
        return type(self), (self._given, self._content())

    def _content(self) -> bytes:
        with self._lock:
            return Snapshot(self._model.model).content

    def _answers(self, table: Table) -> list[Answers]:
        """Give those of each chunk, and at least one so that a table with no rows has a result of the right shape."""
        model = self._model
        source = os.fspath(table) if isinstance(table, str | os.PathLike) else FrameSource(table, list(self.columns))
        reader = TableReader(
            source, ColumnChoices(), encoding=self._given.encoding, schema=model.schema, with_labels=False, warn=warn
        )
        with self._lock, reader, contextlib.closing(model.answers(reader)) as chunks:
            found = [answers for _, answers in chunks]
        return found or [model.decider.answers(np.empty((0, model.model.table.problems), np.float32))]

    def _spelled(self, answers: Answers) -> Predictions:
        names = np.array(self.classes)
        if answers.scores is None:
            return answers.decisions
        if self._model.task is Task.MULTILABEL:
            order = ranking(answers.scores)
            is_chosen = np.take_along_axis(answers.decisions, order, axis=1)
            return [names[labels[chosen]].tolist() for labels, chosen in zip(order, is_chosen, strict=True)]
        if top_k := self._model.decider.top_k:
            return list(names[ranking(answers.scores)[:, :top_k]].tolist())
        return np.asarray(names[answers.decisions.astype(np.intp)])
