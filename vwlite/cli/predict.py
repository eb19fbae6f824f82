"""`vwlite predict`."""

from typing import Any

import click

from vwlite.cli.table_options import JSON_DATA, READING_OPTIONS, VW_CSV_OPTIONS, take_choices
from vwlite.cli.train import HELP as TRAINING_HELP
from vwlite.formats.blend_file import is_blend
from vwlite.options.command_line import SettingsCommand, options_named
from vwlite.options.settings import Settings
from vwlite.tables.options import DECISION_OPTIONS

EXAMPLES = """\
Examples:
  vwlite predict new.tsv -i model -p out.csv --keep_column id
  vwlite predict new.tsv -i model --top_k 3 --probabilities | head
"""
HELP = {
    "data": TRAINING_HELP["data"],
    "initial_regressor": "The model, from `vwlite train`, `tune` or `blend`.",
    "predictions": "Write the CSV here. Default: standard output.",
    "probabilities": "Add a column p_LABEL for each label.",
    "threshold": "Predict a label whose probability is above this. Default: the model's.",
    "min_labels": "Predict the best N labels in any case. Default: the model's.",
}


def predict(settings: Settings, keep_column: tuple[str, ...], json_data: bool, **extras: Any) -> None:
    settings = settings.replace(json=json_data)
    choices = take_choices(extras)
    if is_blend(settings.initial_regressor):
        from vwlite.workflows.blending.applying import predict_with_blend

        predict_with_blend(settings, choices, keep_column)
    else:
        from vwlite.workflows.tables import predict_table

        predict_table(settings, choices, keep_column)


command = SettingsCommand(
    predict,
    "Write a model's prediction for each row of a table, as CSV. The table needs the columns that the model uses, "
    "in any order, but no label.",
    {
        "Files": options_named(["data", "initial_regressor", "predictions", "encoding", "threads"], HELP),
        "Decisions": options_named(["probabilities", *DECISION_OPTIONS], HELP),
        "VW's CSV, for a blend": VW_CSV_OPTIONS,
    },
    extra=[
        click.Option(
            ["--keep_column"], multiple=True, metavar="COLUMN", help="Copy this column to the output. May be repeated."
        ),
        JSON_DATA,
        *READING_OPTIONS,
    ],
    closing=EXAMPLES,
)
