"""`vwlite tune`."""

import contextlib
import json
import re
from typing import TYPE_CHECKING, Any

import click

from vwlite.cli.table_options import COLUMN_OPTIONS, JSON_DATA, take_choices
from vwlite.errors import OptionError
from vwlite.options import settings as declared
from vwlite.options.command_line import SettingsCommand
from vwlite.options.settings import OPTIONS, SECTIONS, Settings

if TYPE_CHECKING:
    from vwlite.engine.console import Console
    from vwlite.tables.choices import ColumnChoices
    from vwlite.workflows.tuning.subject import Subject

EXAMPLES = """\
Examples:
  vwlite tune train.vw --loss_function logistic --grid learning_rate=0.1,0.5,2 --grid l2=0,1e-6 -f model
  vwlite tune clicks.vw --loss_function logistic --ordered --metric log_loss --budget 300
  vwlite tune questions.tsv --text title --labels tags --grid ngram=1,2 --oof scores.csv -f model
"""
MOST_FOLDS = 1000
SIZE_UNITS = "KMGT"
UNUSED_SECTIONS = (
    declared.OutputOptions,
    declared.InspectionOptions,
    declared.DaemonOptions,
    declared.ClusterOptions,
    declared.NeedlessOptions,
)
FILE_SECTIONS = (declared.InputOptions, declared.FormatOptions, declared.ModelOptions)
MODEL_SECTIONS = {
    title: [option for option in options if option.name != "threads"]
    for title, options in SECTIONS.items()
    if title not in {section.title for section in (*UNUSED_SECTIONS, *FILE_SECTIONS)}
}
GRID_OPTIONS = {option.name: option for options in MODEL_SECTIONS.values() for option in options}
RUN_OPTIONS = ("final_regressor", "initial_regressor", "predict_only_model", "id", "threads", "quiet", "log_level")


def tune(
    settings: Settings, grid: tuple[str, ...], memory: int | None, as_json: bool, json_data: bool, **extras: Any
) -> None:
    from vwlite.engine.console import Console
    from vwlite.engine.preflight import Use, check_clashes
    from vwlite.workflows.fold_scores import check_files_beside_table
    from vwlite.workflows.tuning.grid import expand_grid
    from vwlite.workflows.tuning.job import Plan, Tuning
    from vwlite.workflows.tuning.ranking import ranking_lines, ranking_record

    settings = settings.replace(json=json_data)
    choices = take_choices(extras)
    plan = Plan(expand_grid(grid, GRID_OPTIONS, settings.given) if grid else None, **extras)
    check_clashes(settings, outputs=[Use("--oof", plan.oof)] if plan.oof else [])
    check_files_beside_table(settings.final_regressor, plan.oof)
    console = Console(settings)
    with contextlib.closing(make_subject(settings, choices, console, memory)) as subject:
        tuning = Tuning(subject, settings, plan, console)
        try:
            tuning.complete()
        finally:
            if (trials := tuning.trials) and trials.ranking():
                if as_json:
                    click.echo(json.dumps(ranking_record(trials, tuning.ending), indent=2))
                else:
                    click.echo("\n".join(ranking_lines(trials, shows_all=bool(grid))))


def make_subject(settings: Settings, choices: "ColumnChoices", console: "Console", memory: int | None) -> "Subject":
    from vwlite.engine.model import machine_memory

    memory = memory or machine_memory() // 2
    if choices.label is not None or choices.labels is not None:
        from vwlite.workflows.tuning.table_subject import TableSubject

        return TableSubject(settings, choices, console, memory)
    if choices != type(choices)(task=choices.task):
        raise OptionError("name the column to predict, with --label or --labels")
    from vwlite.workflows.tuning.vw_subject import VwSubject

    return VwSubject(settings, choices.task, console, memory)


def read_size(context: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    match = re.fullmatch(rf"(\d{{1,9}}(?:\.\d+)?) ?([{SIZE_UNITS}])I?B?", text.upper())
    if not match or not float(match[1]):
        raise OptionError(f"--memory: '{text}' is not a size such as 500M or 4G")
    return int(float(match[1]) * (1024 << 10 * SIZE_UNITS.index(match[2])))


command = SettingsCommand(
    tune,
    "Score options by cross-validation, and rank them. The data is in one of VW's formats or, with --label or "
    "--labels, a table. With -f, the winner is fitted on all rows and saved.",
    {
        declared.InputOptions.title: SECTIONS[declared.InputOptions.title],
        declared.FormatOptions.title: [each for each in SECTIONS[declared.FormatOptions.title] if each.name != "json"],
        "The run": [OPTIONS[name] for name in RUN_OPTIONS],
        **MODEL_SECTIONS,
    },
    extra=[
        click.Option(
            ["--grid"],
            multiple=True,
            metavar="NAME=A,B,...",
            help="Try these values of an option, with all values of each other --grid; `none` leaves it out, and a "
            "switch takes `on` and `off`. Without a grid, the usual options are searched.",
        ),
        click.Option(
            ["--metric"],
            metavar="NAME",
            help="Any metric of `vwlite eval`, or `loss`. Default: auc, accuracy, f1 or rmse, by the task.",
        ),
        click.Option(
            ["--folds"], type=click.IntRange(2, MOST_FOLDS), default=5, metavar="N", help="The folds. Default: 5."
        ),
        click.Option(["--ordered"], is_flag=True, help="Score each stretch of rows by a model of those before it."),
        click.Option(
            ["--budget"],
            type=click.FloatRange(0),
            metavar="SECONDS",
            help="Stop trying after this long; 0 only scores the options as given. "
            "Default: 60 without a grid, and no limit with one.",
        ),
        click.Option(
            ["--memory"],
            metavar="SIZE",
            callback=read_size,
            help="For the parsed rows and the models, as in 4G. Default: half of the machine's.",
        ),
        click.Option(
            ["--oof"],
            type=click.Path(readable=False),
            metavar="FILE",
            help="Write the winner's out-of-fold scores as CSV, for `vwlite blend`.",
        ),
        click.Option(["--json", "as_json"], is_flag=True, help="Print the ranking as JSON."),
        JSON_DATA,
        *COLUMN_OPTIONS,
    ],
    closing=EXAMPLES,
)
