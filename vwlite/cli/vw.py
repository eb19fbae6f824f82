"""VW's command line: `vwlite -d train.vw -f model`."""

import os

import click

from vwlite import __version__
from vwlite.cli.main import COMMANDS
from vwlite.options.command_line import SettingsCommand
from vwlite.options.settings import VW_SECTIONS, Settings

EXAMPLES = """\
Examples:
  vwlite -d train.vw --loss_function logistic --passes 10 -c -f model
  vwlite -d test.vw -t -i model -p predictions.txt
  vwlite -d tags.vw --multilabel_oaa 21 --loss_function logistic -b 24 -f model
  zcat logs.vw.gz | vwlite -t -i model -p stdout --quiet | head
"""


def train_or_predict(settings: Settings) -> None:
    if not settings.given and os.isatty(0):
        click.echo(click.get_current_context().get_help())
        return
    if settings.cluster:
        from vwlite.cluster.run import run_on_cluster

        run_on_cluster(settings)
        return
    if settings.serves:
        from vwlite.serve.daemon import serve

        click.get_current_context().exit(serve(settings))
    from vwlite.engine.run import run

    run(settings)


def show_version(context: click.Context, parameter: click.Parameter, is_asked: bool) -> None:
    if is_asked and not context.resilient_parsing:
        click.echo(f"vwlite {__version__}")
        context.exit()


command = SettingsCommand(
    train_or_predict,
    "Train and apply linear models on large, sparse data, with Vowpal Wabbit's flags and numbers.",
    VW_SECTIONS,
    extra=[
        click.Option(
            ["--version"],
            is_flag=True,
            is_eager=True,
            expose_value=False,
            callback=show_version,
            help="Show the version.",
        )
    ],
    closing="Commands, each with its own --help:\n"
    + "".join(f"  vwlite {name:10} {purpose}\n" for name, purpose in COMMANDS.items())
    + f"\n{EXAMPLES}",
)
