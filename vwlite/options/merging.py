"""The options of a loaded model, combined with those of the command line."""

from collections.abc import Callable
from typing import Any

from vwlite.errors import OptionError
from vwlite.options.checks import LOSS_PARAMETERS
from vwlite.options.declaration import Kept
from vwlite.options.settings import OPTIONS, OptimizerOptions, Settings, UpdateOptions, names_in

WAY_OF_LEARNING = {"feature_mask", *names_in(UpdateOptions, OptimizerOptions)}


def merged(given: Settings, saved: Settings, model_name: str, warn: Callable[[str], None]) -> Settings:
    values = _not_replaced(saved, given)
    for name, value in given.given.items():
        option = OPTIONS[name]
        if option.kept is Kept.FIXED and value != getattr(saved, name):
            raise OptionError(
                f"{option.spell(value)} contradicts the model {model_name}, "
                f"which was trained with {option.spell(getattr(saved, name))}"
            )
        # A later value overrides an earlier one, so the command line's go last.
        is_joined = option.kept is Kept.FEATURES and option.repeats and name in values
        values[name] = _joined(values[name], value) if is_joined else value
    result = Settings(**values)
    for name, option in OPTIONS.items():
        before, after = getattr(saved, name), getattr(result, name)
        if option.kept is Kept.FEATURES and _content(before) != _content(after):
            warn(
                f"the model {model_name} was trained with {option.spell(before)}, but this run has "
                f"{option.spell(after)}, so it sees other features; leave the option out to use the model's"
            )
    return result


def _not_replaced(saved: Settings, given: Settings) -> dict[str, Any]:
    """A new choice takes with it all of the model's options that belonged to the old one."""
    families = {OPTIONS[name].family for name in given.given} - {""}
    loss = given.given.get("loss_function", saved.loss_function)
    is_batch = given.bfgs or (saved.bfgs and "update" not in families)
    replaced = {
        *(name for name in saved.given if OPTIONS[name].family in families),
        *(name for name, owner in LOSS_PARAMETERS.items() if owner != loss),
        # Between online and batch learning only the weights carry over; even --l2 means something else.
        *(WAY_OF_LEARNING if is_batch != saved.bfgs else ()),
    }
    # Older models of --csoaa_ldf, vwlite's and VW's, hold --probabilities, and must predict as they did.
    kept = saved.kept() | ({"probabilities": True} if saved.probabilities and saved.csoaa_ldf else {})
    return {name: value for name, value in kept.items() if name not in replaced}


def _joined(saved: tuple[str, ...], given: tuple[str, ...]) -> tuple[str, ...]:
    return (*saved, *(each for each in given if each not in saved))


def _content(value: object) -> object:
    return sorted(value) if isinstance(value, tuple) else value
