"""One `vwlite blend`."""

from collections.abc import Sequence

from vwlite.core.threads import thread_count
from vwlite.engine.console import Console
from vwlite.engine.preflight import Use, check_clashes
from vwlite.errors import OptionError
from vwlite.formats.outputs import OutputFile
from vwlite.metrics import default_metric, metric_named
from vwlite.options.settings import Settings
from vwlite.workflows.blending.assessment import Assessment, assess
from vwlite.workflows.blending.members import read_members
from vwlite.workflows.blending.saved import Blend, gather_models, model_path
from vwlite.workflows.fold_scores import check_files_beside_table
from vwlite.workflows.tuning.subject import LOSS

MOST_MEMBERS = 50


def blend(
    paths: Sequence[str], settings: Settings, metric_name: str | None, stacks: bool, are_same_rows: bool
) -> Assessment:
    """Without a metric, take the one by which the first member was tuned."""
    if not 0 < len(paths) <= MOST_MEMBERS:
        raise OptionError(f"give 1 to {MOST_MEMBERS} files of out-of-fold scores, from `vwlite tune --oof`")
    console, settings = Console(settings), settings.replace(no_stdin=True)
    if metric_name:
        metric_named(metric_name)
    check_clashes(settings, inputs=[Use("the scores", path) for path in paths])
    check_files_beside_table(settings.final_regressor)
    members = read_members(paths, are_same_rows, console.warn)
    check_clashes(settings, inputs=[Use("the member", path) for path in map(model_path, members.files) if path])
    about = members.files[0].about
    metric_name = metric_name or about.metric
    metric = default_metric(about.task) if metric_name == LOSS else metric_named(metric_name, about.task)
    models = gather_models(members) if settings.final_regressor else []
    assessment = assess(members, metric, stacks, thread_count(settings))
    if settings.final_regressor:
        with OutputFile(settings.final_regressor) as file:
            Blend(about.kind, assessment.mixer, models).save(file.write)
            file.commit()
    if better := assessment.better_member():
        console.note(f"{better} alone scores better than the {assessment.name}")
    return assessment
