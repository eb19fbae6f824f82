"""`vwlite blend`."""

import json

import click

from vwlite.options.command_line import HELP_WIDTH
from vwlite.options.settings import Settings

EXAMPLES = """\
\b
Examples:
  vwlite blend words.csv characters.csv
  vwlite blend words.csv characters.csv --stack -f blend.model
  vwlite predict new.tsv -i blend.model
"""


@click.command(
    epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": HELP_WIDTH}
)
@click.argument("files", nargs=-1, type=click.Path(readable=False), metavar="SCORES...")
@click.option("--stack", is_flag=True, help="Fit a second-level model on top of the weights.")
@click.option("--metric", metavar="NAME", help="Any metric of `vwlite eval`. Default: that of the first file.")
@click.option(
    "-f",
    "--final_regressor",
    type=click.Path(readable=False),
    metavar="FILE",
    help="Save the blend, with the models that `vwlite tune -f` saved, for `vwlite predict` and `vwlite eval`.",
)
@click.option("--same_rows", is_flag=True, help="Vouch that the rows are in one order, where the truth cannot show it.")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@click.option("--threads", metavar="N", help="Default: the cores that the process may use.")
def command(
    files: tuple[str, ...], stack: bool, same_rows: bool, metric: str | None, as_json: bool, **options: str | None
) -> None:
    """Mix models by the out-of-fold scores that `vwlite tune --oof` wrote, and score the mix by cross-validation."""
    from vwlite.workflows.blending.job import blend

    assessment = blend(files, Settings(**options), metric, stack, same_rows)
    click.echo(json.dumps(assessment.record(), indent=2) if as_json else "\n".join(assessment.lines()))
