"""`vwlite explain`."""

import click

from vwlite.options.command_line import SettingsCommand
from vwlite.options.settings import OPTIONS, Settings

EXAMPLES = """\
Examples:
  vwlite explain -i table.model --label python
  vwlite explain -i model -d train.vw --top 10
  vwlite explain -i tags.model -d tags.vw --label python
"""


def print_explanations(settings: Settings, top: int, label: str | None) -> None:
    from vwlite.workflows.explain import explain, format_explanation

    for explanation in explain(settings, top, label):
        click.echo("\n".join(format_explanation(explanation)))


command = SettingsCommand(
    print_explanations,
    "Show the features that weigh most for and against each class, and how often they occur. A model from "
    "`vwlite train` keeps their names; any other needs the data.",
    {"Input": [OPTIONS[name] for name in ("initial_regressor", "data", "encoding", "examples", "threads")]},
    extra=[
        click.Option(
            ["--top"], type=click.IntRange(1), default=20, show_default=True, metavar="N", help="Features on each side."
        ),
        click.Option(["--label"], metavar="CLASS", help="Show this class alone."),
    ],
    closing=EXAMPLES,
)
