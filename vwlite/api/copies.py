"""Copies and views of a model in memory."""

import copy
import gc

from vwlite.api.warning import WarningConsole
from vwlite.engine.model import Model
from vwlite.engine.run import model_for
from vwlite.engine.totals import Totals
from vwlite.learners.shared import Clock
from vwlite.options import syntax
from vwlite.options.declaration import Kept
from vwlite.options.settings import OPTIONS, Settings, StartOptions, names_in

LARGE_TABLE_BYTES = 128 << 20


def make_model(given: Settings) -> Model:
    # Standard input is not read, and there is no report whose loss could mislead.
    model = model_for(given.replace(no_stdin=True, quiet=True), WarningConsole(given))
    model.settings = model.settings.replace(no_stdin=None, quiet=None)
    # A model's layers refer to each other, and Python's collector cannot see how much memory dead ones hold.
    if model.blueprint.shape.dense_bytes >= LARGE_TABLE_BYTES:
        gc.collect()
    return model


def view_of(model: Model, **changes: object) -> Model:
    """Give the same weights and layers, under other options for reading and writing files."""
    view = copy.copy(model)
    view.settings = model.settings.replace(**changes)
    return view


def start_totals(model: Model) -> None:
    interval = syntax.progress_interval(model.settings.progress or "2.0")
    model.totals = Totals(first_row=interval.step if interval.is_additive else 1)


def bystander(model: Model) -> Model:
    """Give a view through which examples are predicted without counting in the model's totals or on its clock."""
    view = view_of(model)
    view.parts = model.parts._replace(clock=Clock(0))
    start_totals(view)
    return view


class Snapshot:
    """A model as it was at some time, in the form of its file. It can be pickled."""

    def __init__(self, model: Model, settings: Settings | None = None) -> None:
        """The copy will have the given settings, which may differ from the model's as a view's do."""
        self._options = dict((settings or model.settings).given)
        content = bytearray()
        view_of(model, predict_only_model=model.settings.testonly).save(content.extend)
        self.content = bytes(content)

    def restore(self) -> Model:
        unsaved = {name for name in self._options if OPTIONS[name].kept is Kept.NO} - names_in(StartOptions)
        given = Settings(**{name: self._options[name] for name in unsaved})
        # Any warning was given when the model was first made.
        model = Model.open(
            given.replace(initial_regressor="in memory", preserve_performance_counters=True),
            lambda message: None,
            self.content,
        )
        model.settings = Settings(**self._options)
        return model
