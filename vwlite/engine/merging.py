"""What `vwlite merge` and a cluster share: which models can be merged, and all of a merge but the weights."""

from collections.abc import Sequence
from typing import Any

from vwlite.engine.averaging import Averager
from vwlite.engine.model import Model, State
from vwlite.errors import InputError
from vwlite.formats.model_file import named_planes
from vwlite.formats.slots import list_slots, put_slots
from vwlite.learners.sgd import Sgd
from vwlite.options.checks import SLOT_OPTIMIZERS
from vwlite.options.schedule import Schedule
from vwlite.options.settings import Settings

# Of each part of a model's state, the numbers and the lists of numbers that add up.
SUMMED = {
    "clock": ("seen", "learned", "records"),
    "optimizer": ("totals",),
    "plt": ("clocks",),
}
SUMMED_TOTALS = ("examples", "features", "loss", "labelled_weight", "unlabelled_weight", "label_sum")


def obstacle_to_merging(settings: Settings) -> str | None:
    if name := next((name for name in SLOT_OPTIMIZERS if getattr(settings, name)), None):
        return f"--{name} derives its weights from a state that has no average"
    if settings.nn:
        return "the hidden units of --nn do not correspond from one run to another"
    if settings.boosting and settings.alg != "BBM":
        return f"the members of --boosting with --alg {settings.alg} do not correspond from one run to another"
    return None


def averager_for(settings: Settings) -> Averager:
    return Averager(len(named_planes(Sgd.planes(settings))), Schedule.of(settings).is_adaptive)


def slots_of(model: Model, turn: int = 0) -> bytes:
    """List a model's effective weights, with the state that it keeps beside them."""
    model.optimizer.penalty.settle_now()
    return list_slots(model.table, _planes(model), turn=turn)


def set_slots(model: Model, slots: bytes) -> None:
    planes = _planes(model)
    model.expect_cells(len(slots) // (4 * (1 + len(planes)) * model.table.lanes))
    put_slots(slots, planes, model.table)


def _planes(model: Model) -> list[int]:
    return [0] if model.settings.testonly else named_planes(model.optimizer.planes(model.settings))


def merged_state(states: Sequence[State], base: State | None = None) -> State:
    """Give those parts of the state that depend on all the models. Sums count the base once."""
    merged: State = {name: {} for name in states[0] if name != "random"}
    merged["bounds"] = {
        "low": min(state["bounds"]["low"] for state in states),
        "high": max(state["bounds"]["high"] for state in states),
    }
    for name, keys in SUMMED.items():
        for key in (key for key in keys if key in states[0].get(name, ())):
            merged[name][key] = _summed([state[name][key] for state in states], base and base[name][key])
    if "optimizer" in merged:
        merged["optimizer"]["has_only_ones"] = False
    return merged


def _summed(values: Sequence[Any], base: Any) -> Any:
    if isinstance(values[0], list):
        return [_summed(each, base and base[i]) for i, each in enumerate(zip(*values, strict=True))]
    return values[0] + sum(value - (base or 0) for value in values[1:])


def turn_between(model: Model, reference: Model) -> int:
    """Say by how many columns a model's classes must move to lie where those of another do."""
    steps = _starts_with_class_0(reference) - _starts_with_class_0(model)
    return steps * model.columns_per_class % model.table.problems


def _starts_with_class_0(model: Model) -> bool:
    return model.task.state().get("first_class") == 0 and not model.turn


def adopt_numbering(model: Model, states: Sequence[State], subject: str) -> None:
    """Number a model's classes from where any of several others has found that they start."""
    name = model.task.name
    if "first_class" not in model.task.state():
        return
    found = {state[name]["first_class"] for state in states} - {None}
    if len(found) > 1:
        raise InputError(f"some of {subject} number their classes from 0, and others from 1")
    if any(state["lacks_numbering"] for state in (model.task.state(), *(state[name] for state in states))):
        if 0 in found:
            raise InputError(
                f"some of {subject} number their classes from 0, and others come from VW, whose files do not say "
                "where classes start; if those have a class 0 too, pass --indexing 0"
            )
        model.restore({name: {"lacks_numbering": True}})
    if found and model.task.state()["first_class"] is None:
        model.restore({name: {"first_class": found.pop(), "is_wrapped": True}})
