"""Options as Python code gives them: VW's flags in a string, and long names as keywords."""

import difflib
import shlex
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from vwlite.engine.preflight import OUTPUT_OPTIONS
from vwlite.errors import OptionError
from vwlite.options.declaration import Kept, Option
from vwlite.options.settings import (
    OPTIONS,
    SECTIONS,
    ClusterOptions,
    DaemonOptions,
    FormatOptions,
    InputOptions,
    NeedlessOptions,
    OutputOptions,
    PassOptions,
    Settings,
    TableOptions,
    names_in,
)

# These name files that are written when a training ends, or say how.
FILE_OPTIONS = {*OUTPUT_OPTIONS, "vw_model", "save_per_pass", "predict_only_model"}
# These belong to one training: a later one with other data must not inherit them.
ONE_RUN_OPTIONS = FILE_OPTIONS | {"examples", "holdout_after", "cache", "cache_file", "kill_cache"}
# These can differ from one training of a model to the next.
RUN_OPTIONS = FILE_OPTIONS | {
    name
    for name in names_in(InputOptions, FormatOptions, OutputOptions, PassOptions, NeedlessOptions)
    if OPTIONS[name].kept is Kept.NO
}
COMMAND_LINE_OPTIONS = {"audit", "audit_regressor", *names_in(DaemonOptions, ClusterOptions, TableOptions)}


def settings_from(flags: str, options: Mapping[str, object]) -> Settings:
    """A keyword overrides a flag."""
    for name in options:
        if name not in OPTIONS:
            likely = difflib.get_close_matches(name, OPTIONS, n=1)
            raise OptionError(f"unknown option {name}" + (f"; did you mean {likely[0]}?" if likely else ""))
    settings = (_parsed(flags) if flags else Settings()).replace(**plain(options))
    if settings.data:
        raise OptionError(f"'{settings.data}' is not an option; data goes to train(), and a saved model to load()")
    refuse(settings, COMMAND_LINE_OPTIONS, "works only on the command line")
    return settings


def plain(options: Mapping[str, object]) -> dict[str, object]:
    """Put Python's and NumPy's values in the forms that the command line gives."""
    return {name: None if value is None else _plain_value(OPTIONS[name], value) for name, value in options.items()}


def _plain_value(option: Option[Any], value: object) -> object:
    value = value.tolist() if isinstance(value, np.generic | np.ndarray) else value
    if option.is_switch and not isinstance(value, bool):
        raise OptionError(f"{option.name} is True or False, not {value!r}")
    if not isinstance(value, list | tuple):
        return (value,) if option.repeats and value is not False else value
    if option is Settings.named_labels:
        return ",".join(map(str, value))
    if not option.repeats:
        raise OptionError(f"{option.name} takes one value, not {value!r}")
    return tuple(value)


def refuse(settings: Settings, names: Iterable[str], reason: str) -> None:
    for name in sorted(settings.given.keys() & set(names)):
        raise OptionError(f"{OPTIONS[name].flag} {reason}")


def _parsed(flags: str) -> Settings:
    import click

    from vwlite.options.command_line import SettingsCommand

    if not isinstance(flags, str):
        raise TypeError(f"flags are one string, such as '--oaa 3 -b 20', not a {type(flags).__name__}")
    command = SettingsCommand(lambda settings: None, "", SECTIONS)
    try:
        words = shlex.split(flags)
        if {"-h", "--help"} & set(words):
            raise OptionError("--help works only on the command line")
        return command.settings_of(command.make_context("vwlite", words))
    except (click.ClickException, ValueError) as error:
        raise OptionError(f"cannot read the flags {flags!r}: {error}") from None
