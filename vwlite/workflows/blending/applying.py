"""A saved blend on new data, for `predict` and `eval`."""

import contextlib
from collections.abc import Iterator, Sequence

import numpy as np

from vwlite.engine.preflight import check_clashes, check_outputs
from vwlite.errors import InputError, OptionError
from vwlite.formats.tables.source import excerpt
from vwlite.metrics.outcomes import Array, Outcomes
from vwlite.options.settings import Settings
from vwlite.tables.choices import ColumnChoices, Task
from vwlite.tables.decider import Answers, Decider
from vwlite.tables.predicting import write_predictions
from vwlite.tables.reading import CHUNK_ROWS, Chunk, TableReader
from vwlite.workflows.blending.rules import describe_rule
from vwlite.workflows.blending.saved import Blend
from vwlite.workflows.blending.scoring import Scoring
from vwlite.workflows.blending.solver import expected
from vwlite.workflows.evaluation.evidence import Evidence, Piles
from vwlite.workflows.inapplicable import VW_DATA_OPTIONS, flags, refuse, table_flags
from vwlite.workflows.rereading import rereadable


def predict_with_blend(settings: Settings, choices: ColumnChoices, kept_columns: Sequence[str]) -> None:
    """Write the CSV that `predict` writes for any model."""
    check_clashes(settings)
    check_outputs(settings)
    blend = _open(settings, choices)
    if kept_columns and blend.kind != "table":
        raise OptionError("--keep_column is for tables, and this blend takes data in VW's format")
    decider = blend.mixer.decider.overridden(settings)
    with contextlib.ExitStack() as files:
        scoring = Scoring(blend, settings, files.enter_context(rereadable(settings.data)), choices, with_labels=False)
        table = files.enter_context(scoring.kept_table(kept_columns)) if kept_columns else None
        answered = _answers(blend, decider, scoring.score_all(), table)
        write_predictions(answered, decider.task, blend.labels, table.kept_names if table else [], settings)


def evaluate_blend(settings: Settings, choices: ColumnChoices) -> Evidence:
    """Set the answers of the blend of -i beside the truth of the rows that have labels."""
    blend = _open(settings, choices)
    decider = blend.mixer.decider.overridden(settings)
    with rereadable(settings.data) as data:
        scoring = Scoring(blend, settings, data, choices, with_labels=True)
        margins = scoring.score_all()
    if not len(margins[0]):
        raise InputError(f"{settings.data or 'stdin'} has no labelled row to score")
    if decider.task is Task.BINARY and len(scoring.label_names) > len(blend.labels):
        unknown = excerpt(scoring.label_names[-1])
        raise InputError(f"{settings.data or 'stdin'} has the class {unknown}, which the blend does not know")
    piles = Piles()
    for _, answers in _answers(blend, decider, margins, None):
        # A matrix of probabilities ranks as its scores do.
        piles.add(**answers._replace(scores=answers.scores if answers.decisions.ndim == 1 else None)._asdict())
    outcomes = Outcomes(blend.mixer.task, scoring.label_names, **scoring.truth.whole(), **piles.whole())
    threshold = decider.threshold if describe_rule(decider) and decider.share_of_best is None else None
    return Evidence(outcomes, scoring.rows - len(outcomes), threshold, keeps_top=decider.min_labels > 0)


def _open(settings: Settings, choices: ColumnChoices) -> Blend:
    blend = Blend.open(str(settings.initial_regressor))
    if blend.kind == "table":
        refuse(flags(settings, VW_DATA_OPTIONS), "a blend of table models")
    else:
        refuse(table_flags(choices), "a blend of models that were trained on VW's format")
    return blend


def _answers(
    blend: Blend, decider: Decider, margins: list[Array], table: TableReader | None
) -> Iterator[tuple[Chunk, Answers]]:
    start = 0
    for chunk in table or _bare_chunks(len(margins[0])):
        scores = blend.mixer.scores(np.array([each[start : start + len(chunk)] for each in margins]))
        start += len(chunk)
        if decider.task is Task.REGRESSION:
            yield chunk, Answers(scores)
        else:
            yield chunk, Answers(decider.decide(scores), scores, expected(blend.mixer.task, scores))


def _bare_chunks(rows: int) -> Iterator[Chunk]:
    for start in range(0, rows, CHUNK_ROWS):
        yield Chunk([], [], [], None, None, [], np.arange(start, min(start + CHUNK_ROWS, rows)))
