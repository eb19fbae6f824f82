"""Truth and predictions in tables."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from vwlite.errors import InputError
from vwlite.formats.tables.arrays import strings
from vwlite.formats.tables.numbers import NumberReader
from vwlite.formats.tables.source import Block, CellError, TableSource, excerpt
from vwlite.formats.tables.spelling import as_text, trimmed
from vwlite.metrics.outcomes import Array
from vwlite.tables.choices import ColumnChoices
from vwlite.workflows.evaluation.evidence import Pile
from vwlite.workflows.evaluation.files.records import Predictions, Truth

PREDICTION = "prediction"
PROBABILITY = re.compile(r"[pP][_ ](.+)", re.DOTALL)
OUT_OF_FOLD_COLUMNS = {"row", "fold", "truth", PREDICTION, "about"}
OUT_OF_FOLD_PROBABILITY, OUT_OF_FOLD_SCORE = (re.compile(rf"{name}(?:_|$)(.*)", re.DOTALL) for name in ("p", "score"))


def read_table_truth(source: TableSource, choices: ColumnChoices, key: str | None) -> Truth:
    label = source.require(choices.label or choices.labels or "")
    reader = NumberReader(choices.decimal, source.separator)
    weight = [source.require(choices.weight)] if choices.weight else []
    lines, (text, keys), weights = _read(source, [label, source.position(key) if key else None], weight, reader)
    truth = Truth(
        source.name,
        lines,
        text,
        keys,
        is_table=True,
        column=source.names[label],
        key_name=excerpt(key or ""),
        number_reader=reader,
        list_separator=choices.label_separator,
    )
    if weights is not None:
        truth.weights = weights[:, 0]
        if (truth.weights < 0).any():
            raise InputError(f"{truth.place(truth.weights.argmin())}: a weight must be 0 or more")
    return truth


def read_table_predictions(
    source: TableSource, key: str | None, decimal: str | None, truth_names: Sequence[str]
) -> Predictions:
    """Read the column `prediction`, and the probabilities or scores beside it."""
    prediction = source.position(PREDICTION)
    # The columns that `predict` keeps from the truth's table come before the prediction.
    own = {
        position: name
        for position, name in enumerate(source.names)
        if position != prediction and (name not in truth_names or (prediction is not None and position > prediction))
    }
    labels, are_scores = _graded_columns(own, _is_out_of_fold(source))
    if not labels:
        source.require(PREDICTION)
    reader = NumberReader(None if source.separator == "," else decimal, source.separator)
    texts = [prediction, source.position(key) if key else None]
    lines, (text, keys), matrix = _read(source, texts, list(labels), reader)
    others = [name for name in own.values() if name not in truth_names]
    return Predictions(
        source.name,
        lines,
        text,
        keys,
        is_table=True,
        number_reader=reader,
        labels=list(filter(None, labels.values())),
        matrix=matrix,
        are_scores=are_scores,
        unread_columns=() if labels or _is_out_of_fold(source) else others,
    )


def shared_column(truth: TableSource, predictions: TableSource, choices: ColumnChoices) -> str | None:
    """Find a column by which to check that both tables have the same rows, such as one of --keep_column."""
    if _is_out_of_fold(predictions):
        return None
    shared = [name for name in predictions.names if truth.position(name) is not None and name != PREDICTION]
    return min(shared, key=lambda name: name in {choices.label, choices.labels, choices.weight}, default=None)


def _is_out_of_fold(source: TableSource) -> bool:
    """Recognise a file of `tune --oof`. It keeps no column of the data, whatever names the two share."""
    return OUT_OF_FOLD_COLUMNS.issubset(source.names)


def _graded_columns(names: dict[int, str], is_out_of_fold: bool) -> tuple[dict[int, str], bool]:
    """Give the label, if any, of each column of probabilities or else of scores, and say whether they are scores."""
    # Elsewhere a bare `score` or `p` is often that of the predicted class, and not of the positive one.
    for pattern in (OUT_OF_FOLD_PROBABILITY, OUT_OF_FOLD_SCORE) if is_out_of_fold else (PROBABILITY,):
        if labels := {position: found[1] for position, name in names.items() if (found := pattern.fullmatch(name))}:
            return labels, pattern is OUT_OF_FOLD_SCORE
    return {}, False


def _read(
    source: TableSource, texts: Sequence[int | None], numbers: Sequence[int], reader: NumberReader
) -> tuple[Array, list[pa.Array | None], Array | None]:
    """Give the rows' lines, the text of some columns, and the numbers of others as a matrix."""
    lines: list[Array] = []
    pile = Pile()
    pieces = {position: [strings([])] for position in texts if position is not None}
    for block in source.blocks():
        if not lines:
            reader.survey((source.names[position], block.columns[position]) for position in numbers)
        lines.append(block.lines)
        for position, column in pieces.items():
            column.append(trimmed(as_text(block.columns[position])))
        if numbers:
            pile.add(_numbers(source, block, numbers, reader))
    if not lines:
        raise InputError(f"{source.name} has a header but no rows")
    columns = [None if position is None else pa.concat_arrays(pieces[position]) for position in texts]
    return np.concatenate(lines), columns, pile.whole() if numbers else None


def _numbers(source: TableSource, block: Block, positions: Sequence[int], reader: NumberReader) -> Array:
    matrix = np.empty((len(positions), len(block)))
    try:
        for values, position in zip(matrix, positions, strict=True):
            name, column = source.names[position], block.columns[position]
            values[:] = reader.read(name, column)
            if np.isnan(values).any():
                raise CellError(name, column, np.isnan(values), "is not a number")
    except CellError as error:
        raise InputError(f"{source.place(block.lines[error.row])}: {error}") from None
    return matrix.T
