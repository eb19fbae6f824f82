"""`vwlite eval`."""

import copy
import math
from typing import Any

import click

from vwlite.cli.parsing import SettingsCommand
from vwlite.cli.table_options import COLUMN_OPTIONS, READING_OPTIONS, take_choices
from vwlite.errors import OptionError
from vwlite.options.declaration import Option
from vwlite.options.settings import OPTIONS, SECTIONS, FormatOptions, Settings

EXAMPLES = """\
Examples:
  vwlite eval test.tsv -i model --report report.html
  vwlite eval test.vw -i model --json
  vwlite eval test.vw -p predictions.txt
  vwlite eval test.tsv --labels tags -p predictions.csv
"""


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
    for note in assessment.evidence.notes:
        click.echo(f"note: {note}", err=True)
    if extras["as_json"]:
        import json

        click.echo(json.dumps(assessment.to_json(), indent=2))
    else:
        click.echo("\n".join(format_assessment(assessment)))


def _reworded(name: str, description: str) -> Option[Any]:
    option = copy.copy(OPTIONS[name])
    option.description = description
    return option


command = SettingsCommand(
    print_evaluation,
    "Score a model on labelled data, or a file of predictions against its truth. "
    "The data is a table or in VW's format.",
    {
        "Input": [
            _reworded("data", "The labelled data, plain or compressed. Without it, standard input is read."),
            _reworded("initial_regressor", "Score this model."),
            _reworded(
                "predictions", "Score these predictions: what VW's -p or -r wrote, or the CSV of `vwlite predict`."
            ),
            _reworded("named_labels", "The names of the classes that -p gives by number, or NEGATIVE,POSITIVE."),
            _reworded("loss_function", "The loss that a model of VW's own was trained with, which its file omits."),
            *(OPTIONS[name] for name in ("encoding", "examples", "strict_parse", "threads")),
        ],
        "VW's CSV": [option for option in SECTIONS[FormatOptions.title] if option.name.startswith("csv")],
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
            help="What the numbers of -p are. Default: probabilities if all are from 0 to 1.",
        ),
        click.Option(["--json_data"], is_flag=True, help="The data is in VW's JSON format."),
        *(option for option in COLUMN_OPTIONS if option.name in {"label", "labels", "weight", "task"}),
        *READING_OPTIONS,
    ],
    closing=EXAMPLES,
)
