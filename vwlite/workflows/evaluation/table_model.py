"""Evidence from a table model, run over a table."""

import contextlib
import dataclasses

from vwlite.engine.console import Console
from vwlite.errors import InputError, OptionError
from vwlite.formats.tables.source import excerpt, listed
from vwlite.metrics.outcomes import Outcomes
from vwlite.options.settings import Settings
from vwlite.tables.choices import FEATURE_ROLES, ColumnChoices, Role, Task
from vwlite.tables.model import TableModel
from vwlite.tables.reading import TableReader
from vwlite.tables.schema import Column, Schema
from vwlite.workflows.evaluation.evidence import TOP_WORDS, Evidence, Piles
from vwlite.workflows.explain import Explanation
from vwlite.workflows.explain_table import explain_table


def run_table_model(model: TableModel, settings: Settings, choices: ColumnChoices, console: Console) -> Evidence:
    if choices.task not in {None, model.task}:
        raise OptionError(f"--task {choices.task}: the model {settings.initial_regressor} is {model.task}")
    schema, piles, rows = _with_chosen_columns(model.schema, choices), Piles(), 0
    table = TableReader(settings.data, choices, encoding=settings.encoding, schema=schema, warn=console.warn)
    with table, contextlib.closing(model.answers(table)) as answered, contextlib.ExitStack() as cleanup:
        cleanup.callback(console.hide_progress)
        for chunk, answers in answered:
            rows += len(chunk)
            piles.add_outcomes(model.beside_truth(chunk, answers, table))
            console.show_progress(table.fraction_done(), rows)
    if not piles.rows:
        raise InputError(f"{table.name} has no labelled row to score")
    names = table.label_names
    if model.task is Task.BINARY and len(names) > 2:
        raise InputError(
            f"{table.name} has the class {excerpt(names[2])}, but the model knows only {listed(names[:2])}"
        )

    def explain(label: str) -> Explanation | None:
        return next(explain_table(model, TOP_WORDS, label or None)) if label in {"", *schema.labels} else None

    outcomes = Outcomes(model.task.value, names, **piles.whole())
    threshold = model.decider.threshold if model.task in {Task.BINARY, Task.MULTILABEL} else None
    return Evidence(outcomes, rows - piles.rows, threshold, model.decider.min_labels > 0, explain=explain)


def _with_chosen_columns(schema: Schema, choices: ColumnChoices) -> Schema:
    """Take the truth and the weights from other columns than in training, where the user names them."""
    columns = list(schema.columns)
    for role, name in ((Role.LABEL, choices.label or choices.labels), (Role.WEIGHT, choices.weight)):
        if name is None:
            continue
        if any(column.name == name and column.role in FEATURE_ROLES for column in columns):
            raise OptionError(f"the column {excerpt(name)} is a feature of the model, so it cannot be the {role}")
        if all(column.name != name for column in columns):
            columns.append(Column(name, role))
        # A table with no header is matched by the order of the columns, so none is taken out.
        columns = [
            Column(name, role) if each.name == name else Column(each.name, Role.IGNORED) if each.role is role else each
            for each in columns
        ]
    return dataclasses.replace(schema, columns=tuple(columns))
