"""An assessment as text for a terminal, and the phrases that the report shares."""

import math
from collections.abc import Iterator, Sequence

from vwlite.metrics.summary import format_score
from vwlite.workflows.evaluation.assessment import Assessment
from vwlite.workflows.printable import printable

LABELS_SHOWN = 20
CLASSES_IN_MATRIX = 12
LONGEST_NAME = 30
COUNT_COLUMNS = {"true", "predicted", "hits"}


def format_assessment(assessment: Assessment) -> Iterator[str]:
    yield from (describe_rows(assessment), "")
    yield from _aligned([[name, format_score(value)] for name, value in assessment.scores.items()])
    if assessment.best:
        yield from ("", describe_threshold(assessment))
    task = assessment.outcomes.task
    if task in {"multiclass", "multilabel"}:
        table, hidden = label_table(assessment, LABELS_SHOWN)
        yield from ("", *_aligned(table))
        if hidden:
            yield f"and {hidden:,} more, which --json lists"
    if task in {"binary", "multiclass"}:
        labels, weights = assessment.confusion(CLASSES_IN_MATRIX)
        rows = [[label, *map(format_count, row)] for label, row in zip(labels, weights, strict=True)]
        yield from ("", *_aligned([["true \\ predicted", *labels], *rows]))


def describe_rows(assessment: Assessment) -> str:
    outcomes, unscored = assessment.outcomes, assessment.evidence.unscored_rows
    parts = [outcomes.task, f"{len(outcomes):,} row{'s' * (len(outcomes) != 1)}"]
    if outcomes.weights is not None:
        parts[-1] += f" of total weight {format_count(outcomes.total_weight)}"
    if outcomes.task == "binary":
        parts.append(f"{outcomes.mean(outcomes.truth):.1%} of them positive ({shortened(outcomes.labels[1])})")
    elif outcomes.task != "regression":
        parts.append(f"{len(outcomes.labels):,} {'classes' if outcomes.task == 'multiclass' else 'labels'}")
    return ", ".join(parts) + (f"; {unscored:,} more could not be scored" if unscored else "")


def describe_threshold(assessment: Assessment) -> str:
    assert assessment.best
    used = "" if assessment.threshold is None else f"Decided at {assessment.scale} > {assessment.threshold:.6g}. "
    top = ", keeping each row's top label" * assessment.keeps_top
    return (
        f"{used}The best threshold for these rows is {assessment.scale} > {assessment.best.value}{top}: "
        f"{assessment.f_name} {format_score(assessment.best.f_score)}."
    )


def label_table(assessment: Assessment, most: int) -> tuple[list[list[str]], int]:
    """Give a heading and a row for each of the commonest labels, and how many are left out."""
    columns = assessment.label_columns()
    size = len(columns["true"])
    shown = assessment.commonest_labels(min(most, size))
    rows = [
        [assessment.outcomes.labels[label], *(_format_cell(name, column[label]) for name, column in columns.items())]
        for label in shown
    ]
    return [["label", *columns], *rows], size - len(shown)


def format_count(weight: float) -> str:
    return f"{weight:,.0f}" if weight == round(weight) or weight >= 1000 else f"{weight:.4g}"


def shortened(name: str, longest: int = LONGEST_NAME) -> str:
    """Make a name printable, and cut a long one short."""
    name = printable(name)
    return name if len(name) <= longest else f"{name[: longest - 3]}..."


def _format_cell(column: str, value: float) -> str:
    if column in COUNT_COLUMNS:
        return format_count(value)
    return "-" if math.isnan(value) else f"{value:.4f}"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Set the first column to the left and the others to the right."""
    cells = [list(map(shortened, row)) for row in rows]
    first_width, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for first, *rest in cells:
        yield "  ".join([first.ljust(first_width), *map(str.rjust, rest, widths)])
