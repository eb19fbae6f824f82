"""Truth and predictions in tables."""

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
PROBABILITY_PREFIXES = ("p_", "P_", "p ", "P ")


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
    """Read the column `prediction`, and the columns `p_LABEL` except those that were kept from the truth's table."""
    columns = [
        position
        for position, name in enumerate(source.names)
        if name.startswith(PROBABILITY_PREFIXES) and name not in truth_names
    ]
    reader = NumberReader(None if source.separator == "," else decimal, source.separator)
    prediction = source.position(PREDICTION) if columns else source.require(PREDICTION)
    lines, (text, keys), matrix = _read(source, [prediction, source.position(key) if key else None], columns, reader)
    labels = [source.names[position][len(PROBABILITY_PREFIXES[0]) :] for position in columns]
    return Predictions(
        source.name, lines, text, keys, is_table=True, number_reader=reader, labels=labels, matrix=matrix
    )


def shared_column(truth: TableSource, predictions: TableSource, choices: ColumnChoices) -> str | None:
    """Find a column by which to check that both tables have the same rows, such as one of --keep_column."""
    shared = [name for name in predictions.names if truth.position(name) is not None and name != PREDICTION]
    return min(shared, key=lambda name: name in {choices.label, choices.labels, choices.weight}, default=None)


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
