"""`vwlite merge`: the average of several saved models."""

from collections.abc import Sequence

from vwlite.engine.averaging import Share
from vwlite.engine.console import Console
from vwlite.engine.merging import (
    SUMMED_TOTALS,
    adopt_numbering,
    averager_for,
    merged_state,
    obstacle_to_merging,
    set_slots,
    slots_of,
    turn_between,
)
from vwlite.engine.model import Model, State, describe_lack_of_loss, open_model
from vwlite.engine.preflight import Use, check_clashes, check_outputs
from vwlite.engine.saving import ModelFiles
from vwlite.errors import InputError, OptionError
from vwlite.formats.model_file import TABLE_RECIPE, SavedModel
from vwlite.formats.slots import has_negative_state
from vwlite.options.declaration import Kept
from vwlite.options.settings import OPTIONS, Settings

# Besides those that shape the features and the table, these decide what a weight means.
MEANING_OPTIONS = ("loss_function", "quantile_tau", "expectile_q", "logistic_min", "logistic_max", "link", "binary")


def merge_files(paths: Sequence[str], base_path: str | None, given: Settings) -> None:
    """Write the average of some models or, with a base, of what each has learned since."""
    if len(paths) < 2:
        raise OptionError("name at least two models to merge")
    if not (given.final_regressor or given.vw_model):
        raise OptionError("name the result with -f, or with --vw_model for VW's format")
    sources = [*paths, *filter(None, [base_path])]
    check_clashes(given.replace(no_stdin=True), [Use("the model", path) for path in sources])
    check_outputs(given)
    merger = Merger(given)
    if base_path:
        merger.set_base(base_path)
    for path in paths:
        merger.add(path)
    ModelFiles(merger.result(), None).save()


class Merger:
    """Reads one model at a time. The first, or the base, lends the result its options and its table."""

    def __init__(self, given: Settings) -> None:
        self._given = given
        self._console = Console(given)
        self._first: Model | None = None
        self._share = Share()
        self._states: list[State] = []
        self._base_slots = b""
        self._base_state: State | None = None

    def set_base(self, path: str) -> None:
        self._base_slots, self._base_state = self._read(path)

    def add(self, path: str) -> None:
        slots, state = self._read(path)
        averager = averager_for(self._reference.settings)
        # The run that only converted a model has no examples to show.
        importance = state["totals"]["labelled_weight"] or state["clock"]["learned"]
        if self._base_state:
            slots = averager.added(slots, self._base_slots, -1)
            importance = state["clock"]["seen"] - self._base_state["clock"]["seen"]
            if importance < 0 or has_negative_state(slots, averager.numbers):
                raise InputError(f"{path} was not trained on from the model of --base")
        self._share = averager.combined(self._share, averager.share_of(slots, b"", importance))
        self._states.append(state)

    def result(self) -> Model:
        model, states = self._reference, self._states
        averager = averager_for(model.settings)
        set_slots(model, averager.added(averager.average(self._share, b""), self._base_slots, 1))
        totals = {name: sum(state["totals"][name] for state in states) for name in SUMMED_TOTALS}
        model.restore({**merged_state(states, self._base_state), "totals": totals})
        adopt_numbering(model, states, "the models")
        return model

    @property
    def _reference(self) -> Model:
        assert self._first is not None
        return self._first

    def _read(self, path: str) -> tuple[bytes, State]:
        given = self._given.replace(initial_regressor=path, preserve_performance_counters=True)
        with open_model(given) as saved:
            _check_mergeable(saved)
            if saved.lacks_loss and given.final_regressor and "loss_function" not in given.given:
                raise OptionError(describe_lack_of_loss(saved))
            model = Model.start(given, saved, self._console.warn)
        self._first = self._first or model
        _check_alike(model, self._first)
        return slots_of(model, turn_between(model, self._first)), model.state()


def _check_mergeable(saved: SavedModel) -> None:
    obstacle = obstacle_to_merging(saved.settings)
    if TABLE_RECIPE in saved.attachments:
        obstacle = "it is a table model, whose features are fitted to its own data; see `vwlite blend`"
    elif saved.settings.bfgs:
        obstacle = "--bfgs keeps no state to weigh it by; train on all the data with --cluster"
    elif not obstacle and "optimizer" not in saved.header.state:
        obstacle = "it was saved with --predict_only_model, which leaves out the state that weighs it"
    if obstacle:
        raise OptionError(f"{saved.path} cannot be merged: {obstacle}")


def _check_alike(model: Model, first: Model) -> None:
    own, wanted = model.settings, first.settings
    subject = f"{own.initial_regressor} cannot be merged with {wanted.initial_regressor}"
    for name, option in OPTIONS.items():
        values = getattr(own, name), getattr(wanted, name)
        is_same = sorted(values[0]) == sorted(values[1]) if option.repeats else values[0] == values[1]
        if not is_same and (option.kept in {Kept.FIXED, Kept.FEATURES} or name in MEANING_OPTIONS):
            raise OptionError(f"{subject}: one has {option.spell(values[0])}, and the other {option.spell(values[1])}")
    if model.optimizer.planes(own) != first.optimizer.planes(wanted):
        raise OptionError(f"{subject}: they differ in --sgd, --adaptive or --normalized")
    if model.dictionaries != first.dictionaries:
        raise OptionError(f"{subject}: their dictionaries have different contents")
