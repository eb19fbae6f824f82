"""A VW-style model, for use from Python."""

import os
import threading
from functools import cached_property
from typing import Any, Literal, Self

import numpy as np
import numpy.typing as npt

from vwlite.api.answering import Answerer, Data, Example, text_of
from vwlite.api.copies import Snapshot, make_model, view_of
from vwlite.api.inspecting import first_features
from vwlite.api.options import FILE_OPTIONS, ONE_RUN_OPTIONS, RUN_OPTIONS, refuse, settings_from
from vwlite.api.predictions import Prediction, Predictions, RawScores
from vwlite.api.training import train_on
from vwlite.api.weights import weights_of
from vwlite.engine import model as engine
from vwlite.engine.interchange.writing import write_vw_model
from vwlite.errors import OptionError
from vwlite.formats.outputs import OutputFile
from vwlite.options import syntax
from vwlite.options.settings import OPTIONS

Path = str | os.PathLike[str]


class Model:
    """A model that learns from and predicts examples in VW's format.

    Options are those of the command line: as flags, as keywords by their long names, or both.
    Threads may share a model; their calls take turns.

    >>> model = Model("--oaa 3", learning_rate=1)
    >>> model.learn("2 | red round")
    1
    >>> model.predict("| red")
    2
    """

    def __init__(self, flags: str = "", /, **options: object) -> None:
        settings = settings_from(flags, options)
        refuse(settings, FILE_OPTIONS, "would write nothing here; give it to train(), or call save()")
        self._lock = threading.RLock()
        self._why_read_only = "this model was opened with testonly, so it cannot learn"
        self._adopt(make_model(settings))

    @classmethod
    def load(cls, path: Path, flags: str = "", /, **options: object) -> Self:
        """Open a model of vwlite's or of VW's. Options are merged with its own as they are with -i."""
        given = settings_from(flags, {**options, "initial_regressor": path}).given
        try:
            return cls(**given)
        except OptionError as error:
            # A model that cannot train on as it is may still predict.
            model = cls(**{**given, "testonly": True})
            model._why_read_only = f"this model can only predict, unless load() is given other options: {error}"
            return model

    def train(self, data: Data, flags: str = "", /, *, quiet: bool = True, **options: object) -> Self:
        """Learn as the command line does from a file, given by its path, or from lines.

        The options are those of a run, such as `passes`, `shuffle` and `cache`. Bad lines are skipped with a
        warning. If examples are held out, the model ends as it was after its best pass.
        """
        given = settings_from(flags, options)
        refuse(given, OPTIONS.keys() - RUN_OPTIONS, "belongs to the model; give it to Model() or load()")
        # A keyword of None or False turns off what the model was made with.
        changes = {**dict.fromkeys(options), **given.given, "quiet": quiet or given.quiet}
        with self._lock:
            self._check_trainable()
            try:
                self._adopt(*train_on(self._engine, data, **changes))
            except BaseException:
                self._adopt(self._engine)
                raise
        return self

    def learn(self, example: Example) -> Prediction:
        """Learn from one example, and give what was predicted for it beforehand."""
        with self._lock:
            return self._learner.one(example)

    def learn_many(self, data: Data) -> Predictions:
        """Do as `learn` does for each example of a file or an iterable, but much faster."""
        with self._lock:
            return self._learner.many(data)

    def predict(self, example: Example) -> Prediction:
        """Give what -p would print: a number, a class, a list of labels, or an array with --probabilities."""
        with self._lock:
            return self._predictor.one(example)

    def predict_many(self, data: Data) -> Predictions:
        """Predict each example of a file or an iterable. The result is an array, or a list if it holds lists."""
        with self._lock:
            return self._predictor.many(data)

    def raw_scores(self, data: Data) -> npt.NDArray[np.float32]:
        """Give each example's score before clipping and link, or a row of scores in the order of `classes`."""
        if not self._engine.task.score_count():
            raise OptionError(f"--{self._engine.task.name} has no score for each class")
        with self._lock:
            return np.asarray(self._predictor.many(data, RawScores()))

    def save(self, path: Path, *, format: Literal["vwlite", "vw"] = "vwlite", predict_only: bool = False) -> None:
        """Write the file whole or not at all. With `predict_only` it lacks the state that resuming needs."""
        if format not in {"vwlite", "vw"}:
            raise OptionError(f"the format is 'vwlite' or 'vw', not {format!r}")
        if self._engine.settings.testonly and not predict_only:
            raise OptionError("this model was loaded only to predict, so it can be saved only with predict_only=True")
        with self._lock, OutputFile(os.fspath(path)) as file:
            # Saving without the state settles the penalties, which would change later learning.
            source = Snapshot(self._engine).restore() if predict_only and self._is_penalised() else self._engine
            view = view_of(source, predict_only_model=predict_only)
            if format == "vw":
                write_vw_model(view, file.write)
            else:
                view.save(file.write)
            file.commit()

    def weights(self, rows: npt.ArrayLike | None = None) -> npt.NDArray[np.float32]:
        """Copy the weights of all hashed features, or of those in `rows`; see `features`.

        With classes, or other sub-models, there is a column for each, and so fewer than 2^b rows.
        """
        chosen = None if rows is None else np.asarray(rows).ravel()
        if chosen is not None and len(chosen):
            count = self._engine.table.rows
            if chosen.dtype.kind not in "iu" or chosen.min() < 0 or chosen.max() >= count:
                raise IndexError(f"rows are whole numbers from 0 to {count - 1}")
        with self._lock:
            weights = weights_of(self._engine, chosen)
            labels = self._engine.task.class_labels()
        if self._engine.task.score_count() == len(labels) == weights.shape[1]:
            return weights if labels == sorted(labels) else weights[:, np.argsort(labels)]
        return weights[:, 0] if weights.shape[1] == 1 else weights

    def features(self, line: str) -> tuple[npt.NDArray[np.int64], npt.NDArray[np.float32]]:
        """Give the row in `weights` and the value of each feature of a line, with its interactions and constant."""
        with self._lock:
            predictor = self._predictor
            indices, values = first_features(predictor.checked_batch(text_of(line)), predictor.session.driver.example)
        rows = np.frombuffer(indices, np.uint32).astype(np.int64) % self._engine.table.rows
        return rows, np.frombuffer(values, np.float32).copy()

    @property
    def options(self) -> dict[str, Any]:
        """The options in force that are not at their defaults, by their long names."""
        return {name: value for name, value in self._engine.settings.given.items() if name != "initial_regressor"}

    @property
    def classes(self) -> list[int] | list[str]:
        """The classes or labels, in the order of the columns of probabilities and scores."""
        names = syntax.class_names(self._engine.settings.named_labels or "")
        return names or sorted(self._engine.task.class_labels())

    @property
    def average_loss(self) -> float | None:
        """The loss of the examples learned since the latest `train` began, each predicted before it was learned."""
        totals = self._engine.totals
        return totals.loss / totals.labelled_weight if totals.labelled_weight else None

    @property
    def held_out_loss(self) -> float | None:
        """The loss of the best pass of the latest `train`, if that held examples out."""
        return self._held_out_loss

    def __repr__(self) -> str:
        return f"vwlite.Model({', '.join(f'{name}={value!r}' for name, value in sorted(self.options.items()))})"

    def __getstate__(self) -> tuple[Snapshot, float | None, str]:
        with self._lock:
            return Snapshot(self._engine), self._held_out_loss, self._why_read_only

    def __setstate__(self, state: tuple[Snapshot, float | None, str]) -> None:
        self._lock = threading.RLock()
        snapshot, held_out_loss, self._why_read_only = state
        self._adopt(snapshot.restore(), held_out_loss)

    def _adopt(self, model: engine.Model, held_out_loss: float | None = None) -> None:
        self._engine, self._held_out_loss = model, held_out_loss
        for name in ("_learner", "_predictor"):
            vars(self).pop(name, None)

    @cached_property
    def _learner(self) -> Answerer:
        self._check_trainable()
        if not self._engine.optimizer.is_online:
            raise OptionError("--bfgs needs all the data for each step, so it learns only by train()")
        return Answerer(self._engine, learns=True)

    @cached_property
    def _predictor(self) -> Answerer:
        return Answerer(self._engine, learns=False)

    def _check_trainable(self) -> None:
        if self._engine.settings.testonly:
            raise OptionError(self._why_read_only)

    def _is_penalised(self) -> bool:
        penalty = self._engine.optimizer.penalty
        return penalty.threshold != 0 or penalty.factor != 1


def train(data: Data, flags: str = "", /, *, quiet: bool = True, **options: object) -> Model:
    """Make a model and train it on a file, given by its path, or on lines. See `Model` and `Model.train`."""
    given = settings_from(flags, options).given
    model = Model(**{name: value for name, value in given.items() if name not in ONE_RUN_OPTIONS})
    return model.train(data, quiet=quiet, **{name: given[name] for name in given.keys() & ONE_RUN_OPTIONS})
