"""`vwlite merge`."""

import click

from vwlite.options.command_line import SettingsCommand
from vwlite.options.settings import OPTIONS, Settings

EXAMPLES = """\
Examples:
  vwlite merge monday.model tuesday.model -f both.model
  vwlite merge east.model west.model --base shared.model --vw_model merged.vw.model
"""
RESULT_OPTIONS = ("final_regressor", "vw_model", "predict_only_model", "id")
READING_OPTIONS = (
    *("loss_function", "quantile_tau", "expectile_q", "indexing", "dictionary_path", "sparse_weights"),
    *("feature_limit", "leave_duplicate_interactions", "permutations", "sort_features"),
)


def merge(settings: Settings, models: tuple[str, ...], base: str | None) -> None:
    from vwlite.workflows.merge import merge_files

    merge_files(models, base, settings)


class MergeCommand(SettingsCommand):
    """Its arguments are models, not data."""

    def invoke(self, ctx: click.Context) -> None:
        ctx.params["models"], ctx.params["files"] = ctx.params["files"], ()
        super().invoke(ctx)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return ["[OPTIONS]", "MODEL MODEL..."]


command = MergeCommand(
    merge,
    "Average models of vwlite or VW that were trained with the same options on different data, as vw-merge does.",
    {
        "Result": [OPTIONS[name] for name in RESULT_OPTIONS],
        "What VW's models leave out": [OPTIONS[name] for name in READING_OPTIONS],
    },
    extra=[
        click.Option(
            ["--base"],
            type=click.Path(readable=False),
            metavar="FILE",
            help="The model from which all the others were trained on. It then counts once.",
        )
    ],
    closing=EXAMPLES,
)
