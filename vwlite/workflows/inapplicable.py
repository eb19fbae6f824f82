"""Refusing the options for one kind of model or data that a command was given with another."""

from collections.abc import Iterable, Mapping

from vwlite.errors import OptionError
from vwlite.options.settings import FormatOptions, Settings, names_in
from vwlite.tables.choices import ColumnChoices

VW_DATA_OPTIONS = ("examples", "strict_parse", *sorted(names_in(FormatOptions)))
TABLE_OPTIONS = ("label", "labels", "weight", "no_header", "separator", "decimal", "label_separator")


def flags(settings: Settings, names: Iterable[str]) -> dict[str, object]:
    return {"--json_data" if name == "json" else f"--{name}": name in settings.given for name in names}


def table_flags(choices: ColumnChoices) -> dict[str, object]:
    return {f"--{name}": getattr(choices, name) for name in TABLE_OPTIONS}


def refuse(given: Mapping[str, object], subject: str) -> None:
    for flag, value in given.items():
        if value:
            raise OptionError(f"{flag} does not apply to {subject}")
