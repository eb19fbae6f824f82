"""The options of a loaded model, combined with those of the command line."""

from collections.abc import Callable
from typing import Any

from vwlite.errors import OptionError
from vwlite.options.checks import LOSS_PARAMETERS, SGD_OPTIONS, SLOT_OPTIMIZERS
from vwlite.options.declaration import Kept
from vwlite.options.settings import OPTIONS, Settings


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
    families = {OPTIONS[name].family for name in given.given} - {""}
    values = {name: value for name, value in saved.kept().items() if OPTIONS[name].family not in families}
    if given.bfgs and not saved.bfgs:
        # A warm start takes over the weights, but not the way in which they were learned.
        online = {*SGD_OPTIONS, *SLOT_OPTIMIZERS, "ftrl_alpha", "ftrl_beta", "l1", "l2", "feature_mask"}
        values = {name: value for name, value in values.items() if name not in online}
    elif saved.bfgs and not given.bfgs and "update" in families:
        batch = {"bfgs", "mem", "termination", "no_bias_regularization", "l2"}
        values = {name: value for name, value in values.items() if name not in batch}
    loss = given.given.get("loss_function", saved.loss_function)
    return {name: value for name, value in values.items() if LOSS_PARAMETERS.get(name, loss) == loss}


def _joined(saved: tuple[str, ...], given: tuple[str, ...]) -> tuple[str, ...]:
    return (*saved, *(each for each in given if each not in saved))


def _content(value: object) -> object:
    return sorted(value) if isinstance(value, tuple) else value
