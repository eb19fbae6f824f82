"""--grid NAME=A,B,C."""

import difflib
import itertools
import math
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from vwlite.errors import OptionError
from vwlite.options.declaration import Option
from vwlite.workflows.tuning.subject import ROLE_OPTIONS, Candidate

MOST_CANDIDATES = 10_000
LEFT_OUT = {"", "none", "default"}
SWITCH_WORDS = {**dict.fromkeys(["on", "true", "yes", "1"], True), **dict.fromkeys(["off", "false", "no", "0"], None)}


def expand_grid(specs: Sequence[str], options: Mapping[str, Option[Any]], given: Collection[str]) -> list[Candidate]:
    """Give every combination of the values. The last option changes fastest."""
    options = {**options, **ROLE_OPTIONS}
    axes: dict[str, list[object]] = {}
    for spec in specs:
        name, equals, listed = spec.partition("=")
        if not equals:
            raise OptionError(f"--grid {spec}: write an option and its values, as in --grid learning_rate=0.1,0.5")
        option = _find(name.strip().lstrip("-"), options)
        if option.name in axes:
            raise OptionError(f"--grid names {option.flag} twice; list all its values in one")
        if option.name in given and not option.repeats:
            raise OptionError(f"{option.flag} is both given and in --grid; leave one out")
        # Semicolons allow for values that have commas, such as those of --affix.
        words = listed.split(";" if ";" in listed else ",")
        axes[option.name] = list(dict.fromkeys(_value(word.strip(), option) for word in words))
    if (count := math.prod(map(len, axes.values()))) > MOST_CANDIDATES:
        raise OptionError(f"--grid has {count:,} combinations; the limit is {MOST_CANDIDATES:,}")
    return [
        {name: value for name, value in zip(axes, values, strict=True) if value is not None}
        for values in itertools.product(*axes.values())
    ]


def _find(name: str, options: Mapping[str, Option[Any]]) -> Option[Any]:
    for option in options.values():
        if name and name in (option.name, option.letter):
            return option
    likely = difflib.get_close_matches(name, options, n=1, cutoff=0.7)
    raise OptionError(
        f"--grid: '{name}' is not an option that shapes this kind of model"
        + (f"; did you mean {likely[0]}?" if likely else "")
    )


def _words(text: str) -> list[str]:
    """Split at spaces, except within double quotes."""
    return [quoted or bare for quoted, bare in re.findall(r'"([^"]+)"|(\S+)', text)]


def _value(word: str, option: Option[Any]) -> object:
    if word.lower() in LEFT_OUT:
        return None
    if not option.is_switch:
        return option.checked(_words(word) if option.repeats else word)
    if word.lower() not in SWITCH_WORDS:
        raise OptionError(f"--grid: {option.flag} is a switch, so its values are on and off, not '{word}'")
    return SWITCH_WORDS[word.lower()]
