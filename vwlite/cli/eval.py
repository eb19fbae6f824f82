"""`vwlite eval`."""

import math
from typing import Any

import click

from vwlite.cli.table_options import COLUMN_OPTIONS, JSON_DATA, READING_OPTIONS, VW_CSV_OPTIONS, take_choices
from vwlite.errors import OptionError
from vwlite.options.command_line import SettingsCommand, options_named
from vwlite.options.settings import Settings

EXAMPLES = """\
Examples:
  vwlite eval test.tsv -i model --report report.html
  vwlite eval test.vw -i model --json
  vwlite eval test.vw -p predictions.txt
  vwlite eval test.tsv --labels tags -p predictions.csv
"""
HELP = {
    "data": "The labelled data, plain or compressed. Without it, standard input is read.",
    "initial_regressor": "Score this model.",
    "predictions": "Score these predictions: what VW's -p or -r wrote, or the CSV of `vwlite predict`.",
    "named_labels": "The names of the classes that -p gives by number, or NEGATIVE,POSITIVE.",
    "loss_function": "The loss of a model that VW saved, since its file does not say.",
}


def print_evaluation(settings: Settings, **extras: Any) -> None:
    from vwlite.workflows.evaluation.assessment import Wishes
    from vwlite.workflows.evaluation.job import Request, evaluate
    from vwlite.workflows.evaluation.text import format_assessment

    choices = take_choices(extras)
    for flag, value in (("--beta", extras["beta"]), ("--threshold", extras["cut"])):
        if value is not None and not math.isfinite(value):
            raise OptionError(f"{flag} needs a finite number")
    wishes = Wishes(extras["beta"], extras["cut"], extras["keep_top"], extras["metric"])
    # Here -p is read, and the engine would write it.
    given = settings.replace(predictions=None, json=extras["json_data"])
    assessment = evaluate(Request(given, choices, wishes, settings.predictions, extras["read_as"], extras["report"]))
    for note in assessment.notes:
        click.echo(f"note: {note}", err=True)
    if extras["as_json"]:
        import json

        click.echo(json.dumps(assessment.to_json(), indent=2))
    else:
        click.echo("\n".join(format_assessment(assessment)))


command = SettingsCommand(
    print_evaluation,
    "Score a model on labelled data, or a file of predictions against its truth. "
    "The data is a table or in VW's format.",
    {
        "Input": options_named([*HELP, "encoding", "examples", "strict_parse", "threads"], HELP),
        "VW's CSV": VW_CSV_OPTIONS,
    },
    extra=[
        click.Option(["--json", "as_json"], is_flag=True, help="Print the results as JSON."),
        click.Option(
            ["--report"],
            type=click.Path(readable=False),
            metavar="FILE",
            help="Also write a page of HTML with curves and top words.",
        ),
        click.Option(["--metric"], multiple=True, metavar="NAME", help="Also compute this, such as precision_at_10."),
        click.Option(
            ["--beta"],
            type=click.FloatRange(0, 1e6, min_open=True),
            default=1.0,
            metavar="B",
            help="Add F-beta, and find the best threshold for it.",
        ),
        click.Option(
            ["--threshold", "cut"],
            type=float,
            metavar="X",
            help="Decide at this probability or, if there are none, this score.",
        ),
        click.Option(
            ["--keep_top"], is_flag=True, help="Give each row its best label even if that is below the threshold."
        ),
        click.Option(
            ["--read_as"],
            type=click.Choice(["scores", "logits", "probabilities"]),
            help="What the numbers of -p are. Default: judged by their range.",
        ),
        JSON_DATA,
        *(option for option in COLUMN_OPTIONS if option.name in {"label", "labels", "weight", "task"}),
        *READING_OPTIONS,
    ],
    closing=EXAMPLES,
)
