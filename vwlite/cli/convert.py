"""`vwlite convert`."""

from typing import Any

import click

from vwlite.cli.table_options import COLUMN_OPTIONS, take_choices
from vwlite.cli.train import HELP
from vwlite.options.command_line import SettingsCommand, options_named
from vwlite.options.settings import Settings

EXAMPLES = """\
Examples:
  vwlite convert train.tsv --text title --labels tags > train.vw
  vwlite convert test.tsv --text title --labels tags -o test.vw
"""


def convert_table(settings: Settings, output: str | None, label_map: str | None, **extras: Any) -> None:
    choices = take_choices(extras)
    from vwlite.workflows.convert import convert

    convert(settings, choices, output or "stdout", label_map)


command = SettingsCommand(
    convert_table,
    "Write a table in VW's text format, with its labels as numbers. The label map lists those numbers, and a table "
    "that is converted with the same map later gets the same ones.",
    {"Input": options_named(["data", "encoding", "quiet"], HELP)},
    extra=[
        click.Option(["--output", "-o"], metavar="FILE", help="Default: standard output."),
        click.Option(["--label_map"], metavar="FILE", help="Default: COLUMN.labels.json, beside the output."),
        *COLUMN_OPTIONS,
    ],
    closing=EXAMPLES,
)
