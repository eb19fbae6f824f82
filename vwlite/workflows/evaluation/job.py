"""One evaluation, from the command line's wishes to its outputs."""

from typing import NamedTuple

from vwlite.engine.console import Console
from vwlite.engine.model import Model, open_model
from vwlite.engine.preflight import Use, check_clashes
from vwlite.errors import InputError, OptionError
from vwlite.formats.blend_file import is_blend
from vwlite.formats.model_file import TABLE_RECIPE
from vwlite.formats.outputs import OutputFile, check_writable, inherited_descriptor
from vwlite.metrics import metric_named
from vwlite.options import syntax
from vwlite.options.settings import Settings
from vwlite.tables.choices import ColumnChoices, Task
from vwlite.workflows.evaluation.assessment import Assessment, Wishes
from vwlite.workflows.evaluation.evidence import Evidence
from vwlite.workflows.inapplicable import VW_DATA_OPTIONS, flags, refuse, table_flags

VW_MODEL_OPTIONS = ("loss_function", *VW_DATA_OPTIONS)


class Request(NamedTuple):
    settings: Settings  # the data and the model
    choices: ColumnChoices
    wishes: Wishes
    predictions: str | None = None
    read_as: str | None = None
    report: str | None = None


def evaluate(request: Request) -> Assessment:
    """Score the model or the predictions, and write the report if one is wanted."""
    _check(request)
    settings = request.settings.replace(testonly=True, quiet=True)
    console = Console(settings)
    console.allows_bar = Console(request.settings).allows_bar
    gather = _from_files if request.predictions else _from_model
    evidence = gather(request._replace(settings=settings), console)
    if not evidence.outcomes.total_weight:
        raise InputError(f"no row of {settings.data or 'stdin'} has a label, a prediction and a weight above 0")
    assessment = Assessment(evidence, request.wishes)
    if request.report:
        from vwlite.workflows.evaluation.report.page import render_page

        with OutputFile(request.report) as file:
            file.write(
                render_page(
                    assessment, request.predictions or settings.initial_regressor or "", settings.data or "stdin"
                )
            )
            file.commit()
    return assessment


def _check(request: Request) -> None:
    """Find what can be found before any data is read."""
    settings, report = request.settings, request.report
    if bool(settings.initial_regressor) == bool(request.predictions):
        raise OptionError("eval needs either a model, -i, or a file of predictions that it has made, -p")
    if request.predictions == "-" and not settings.data:
        raise OptionError("only one of the data and the predictions can come from standard input")
    for name in request.wishes.metrics:
        metric_named(name)
    inputs = [Use("-p", request.predictions)] if request.predictions else []
    check_clashes(settings, inputs, [Use("--report", report, inherited_descriptor(report))] if report else [])
    if report:
        check_writable(report)


def _from_files(request: Request, console: Console) -> Evidence:
    from vwlite.workflows.evaluation.files.pairing import Advice, Pairing
    from vwlite.workflows.evaluation.files.reading import read_both

    settings, choices = request.settings, request.choices
    refuse(flags(settings, VW_MODEL_OPTIONS), "a file of predictions")
    if not (choices.label or choices.labels):
        refuse(table_flags(choices), "data in VW's format; name a table's truth with --label or --labels")
    task = Task.MULTILABEL if choices.labels else choices.task
    advice = Advice(task, request.read_as, syntax.class_names(settings.named_labels or ""))
    return Pairing(*read_both(settings, request.predictions or "", choices, console.warn), advice).evidence()


def _from_model(request: Request, console: Console) -> Evidence:
    settings, choices = request.settings, request.choices
    refuse({"--read_as": request.read_as}, "a model")
    if is_blend(settings.initial_regressor):
        from vwlite.workflows.blending.applying import evaluate_blend

        own_options = {f"--{name}": getattr(choices, name) for name in ("label", "labels", "weight", "task")}
        refuse(own_options | flags(settings, ("loss_function", "named_labels")), "a blend")
        return evaluate_blend(settings, choices)
    with open_model(settings) as saved:
        if TABLE_RECIPE not in saved.attachments:
            from vwlite.workflows.evaluation.vw_model import run_vw_model

            refuse(table_flags(choices), "a model that was trained on VW's format")
            return run_vw_model(saved, settings, console, choices.task, with_words=bool(request.report))
        from vwlite.tables.model import TableModel
        from vwlite.workflows.evaluation.table_model import run_table_model

        refuse(flags(settings, (*VW_MODEL_OPTIONS, "named_labels")), "a table model")
        model = TableModel.loaded(Model.start(settings, saved, console.warn), settings)
    return run_table_model(model, settings, choices, console)
