"""`vwlite info`."""

import click


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("model", type=click.Path(readable=False))
def command(model: str) -> None:
    """Show what a model of vwlite or VW holds. All of it is read, so any damage that can be found is reported."""
    from vwlite.workflows.info import facts_of, format_facts

    click.echo(format_facts(facts_of(model)))
