"""The options that say how to read a table, for the `extra` of a `SettingsCommand`."""

import dataclasses
from typing import Any

import click

from vwlite.errors import OptionError
from vwlite.options.settings import SECTIONS, FormatOptions
from vwlite.tables.choices import ColumnChoices, Task

REPEATING = {field.name for field in dataclasses.fields(ColumnChoices) if field.default == ()}


def _option(name: str, metavar: str, description: str) -> click.Option:
    # All are collected, so that a second value of a single one is refused and not taken in silence.
    return click.Option([f"--{name}"], multiple=True, metavar=metavar, help=description)


READING_OPTIONS = [
    click.Option(["--no_header"], is_flag=True, help="The first row is data. Columns go by number, from 1."),
    _option("separator", "C", "The character between cells, or `tab`. Default: found from the first rows."),
    _option("decimal", "point|comma", "The decimal mark, where numbers such as 1,234 leave it open."),
    _option("label_separator", "C", "The character between labels in a list, or `space`. Default: found likewise."),
]
COLUMN_OPTIONS = [
    _option("label", "COLUMN", "The class or number to predict."),
    _option("labels", "COLUMN", "The list of labels to predict: `a b`, `a,b`, `a|b` or `['a', 'b']`."),
    _option("text", "COLUMN", "Read this column as text. May be repeated."),
    _option("number", "COLUMN", "Read this column as numbers. May be repeated."),
    _option("category", "COLUMN", "Read each value of this column as a category. May be repeated."),
    _option("ignore_column", "COLUMN", "Leave this column out. May be repeated."),
    _option("weight", "COLUMN", "How much each row counts."),
    _option("task", "TASK", f"One of {', '.join(Task)}. Default: inferred from the labels."),
    *READING_OPTIONS,
]
# For the commands that take VW's formats as well as tables. To them, --json would be a form of output.
JSON_DATA = click.Option(["--json_data"], is_flag=True, help="The data is in VW's JSON format.")
VW_CSV_OPTIONS = [option for option in SECTIONS[FormatOptions.title] if option.name.startswith("csv")]


def take_choices(extras: dict[str, Any]) -> ColumnChoices:
    """Remove the values of these options from those of a command."""
    chosen: dict[str, Any] = {}
    for field in dataclasses.fields(ColumnChoices):
        values = extras.pop(field.name, None)
        if isinstance(values, tuple) and field.name not in REPEATING:
            if len(set(values)) > 1:
                raise OptionError(f"--{field.name} takes one value, but there are {len(values)}: {', '.join(values)}")
            values = values[0] if values else None
        if values is not None:
            chosen[field.name] = values
    return ColumnChoices(**chosen)
