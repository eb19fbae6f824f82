"""`vwlite train`."""

from typing import Any

from vwlite.cli.table_options import COLUMN_OPTIONS, take_choices
from vwlite.options.command_line import SettingsCommand, options_named
from vwlite.options.settings import Settings
from vwlite.tables.options import DECISION_OPTIONS, LEARNER_OPTIONS, TEXT_OPTIONS

EXAMPLES = """\
Examples:
  vwlite train questions.tsv --text title --text body --labels tags -f model
  vwlite train messages.csv --no_header --label 1 --text 2 -f model
  vwlite train houses.parquet --label price --ignore_column id -f model
"""
HELP = {
    "data": "CSV, TSV, JSON Lines or Parquet, plain or compressed. Without it, standard input is read.",
    "ngram": "Add phrases of up to N words. Default: 2.",
    "bit_precision": "Have 2^N weights; the rarest features go if they do not fit. Default: as needed, up to 26.",
    "passes": "Default: 3, and up to 10 for a small table.",
    "learning_rate": "The size of the first step. Default: chosen on held-out rows.",
    "loss_function": "Default: squared_hinge for classes and squared for amounts.",
    "threshold": "Predict a label whose probability is above this. Default: 0.5, or for lists the held-out best.",
    "min_labels": "Predict the best N labels in any case. Default: 1, or 0 if a row of training has none.",
    "power_t": "Let the rate decay at this power, and not along a line.",
    "quiet": "Print nothing but warnings.",
}


def train_on_table(settings: Settings, **extras: Any) -> None:
    choices = take_choices(extras)
    from vwlite.workflows.tables import train_table

    train_table(settings, choices)


command = SettingsCommand(
    train_on_table,
    "Train a model on a table of raw text, numbers and categories, and print its scores on held-out rows. "
    "Only the column to predict must be named: the roles of the others, and the task, are inferred.",
    {
        "Files": options_named(["data", "final_regressor", "encoding", "threads", "quiet"], HELP),
        "Features": options_named(TEXT_OPTIONS, HELP),
        "Decisions": options_named(DECISION_OPTIONS, HELP),
        "Learning": options_named(LEARNER_OPTIONS, HELP),
    },
    extra=COLUMN_OPTIONS,
    closing=EXAMPLES,
)
