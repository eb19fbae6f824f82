"""Open both files, whatever their formats, and check that they hold the same rows."""

import contextlib
import re
from collections.abc import Callable

import pyarrow.compute as pc

from vwlite.errors import InputError
from vwlite.formats.streams import DataStream
from vwlite.formats.tables.arrays import Cells, to_flags
from vwlite.formats.tables.lines import PIECE_BYTES, Lines
from vwlite.formats.tables.opening import PARQUET, source_of
from vwlite.formats.tables.source import Hints, excerpt
from vwlite.formats.tables.spelling import as_category
from vwlite.options.settings import Settings
from vwlite.tables.choices import ColumnChoices
from vwlite.workflows.evaluation.files.records import Predictions, Truth
from vwlite.workflows.evaluation.files.tables import PREDICTION, read_table_predictions, read_table_truth, shared_column
from vwlite.workflows.evaluation.files.vw_text import TABLE_ADVICE, read_vw_predictions, read_vw_truth
from vwlite.workflows.rereading import Data, rereadable

# Parquet, or a column of ours among the first bytes. VW writes these words only if they are labels or tags.
TABLE_START = re.compile(rb"\APAR1|(?:^|[,;\t\"\xbf]) *(?:prediction|p_[^,;\t\r\n]+) *(?:[,;\t\"\r]|$)", re.I | re.M)
HEADER_BYTES = 1 << 14


def read_both(
    settings: Settings, path: str, choices: ColumnChoices, warn: Callable[[str], None]
) -> tuple[Truth, Predictions]:
    with contextlib.ExitStack() as files:
        # `predict` writes UTF-8 whatever it read, and a shell may recode that, so --encoding can be for either file.
        lines, plain_path, is_decoded = _open(files, None if path == "-" else path, settings.encoding, may_be_utf8=True)
        table = None
        if TABLE_START.search(lines.peek_bytes(PIECE_BYTES)[:HEADER_BYTES]):
            table = source_of(lines, plain_path, Hints(names=[PREDICTION], usual_separator=",", warn=warn))
        truth_lines, plain_path, _ = _open(files, settings.data, settings.encoding, may_be_utf8=is_decoded)
        key, truth_names = None, []
        if choices.label or choices.labels:
            names = [name for _, name in choices.named_columns()]
            hints = Hints(no_header=choices.no_header, separator=choices.separator, names=names, used=names, warn=warn)
            source = files.enter_context(source_of(truth_lines, plain_path, hints))
            key, truth_names = shared_column(source, table, choices) if table else None, source.names
            truth = read_table_truth(source, choices, key)
        else:
            truth = read_vw_truth(truth_lines)
        if table:
            predictions = read_table_predictions(table, key, choices.decimal, truth_names)
        else:
            predictions = read_vw_predictions(lines, truth)
    _check_rows(truth, predictions)
    return truth, predictions


def _open(
    files: contextlib.ExitStack, path: str | None, encoding: str | None, may_be_utf8: bool
) -> tuple[Lines, str | None, bool]:
    """Give a file's lines, the path that they are read from, and whether the encoding applies to them."""
    data = Data(path)
    if encoding and may_be_utf8:
        data = files.enter_context(rereadable(path))
        encoding = encoding if _needs_decoding(data.path) else None
    stream = files.enter_context(contextlib.closing(DataStream(data.path, encoding, data.original)))
    return Lines(stream), data.path, bool(encoding)


def _needs_decoding(path: str | None) -> bool:
    """Say whether a file is neither Parquet nor UTF-8 throughout. UTF-16 may pass for that, but for its zeros."""
    with contextlib.closing(DataStream(path)) as stream:
        lines = Lines(stream)
        try:
            if PARQUET.match(lines.peek_bytes(PIECE_BYTES)):
                return False
            while piece := lines.peek():
                if b"\0" in lines.take(len(piece)):
                    return True
        except InputError:
            return True
    return False


def _check_rows(truth: Truth, predictions: Predictions) -> None:
    if len(truth) != len(predictions):
        advice = TABLE_ADVICE if len(truth) == len(predictions) + 1 and not truth.is_table else ""
        raise InputError(
            f"{predictions.name} has {len(predictions):,} predictions, but {truth.name} has {len(truth):,} rows; "
            f"there must be one prediction for each row, in the same order{advice}"
        )
    if not len(truth):
        raise InputError(f"{truth.name} has no rows")
    if truth.text is not None and not Cells.from_arrow(truth.text).lengths.any():
        raise InputError(f"no row of {truth.name} has a label")
    if truth.keys is None or predictions.keys is None:
        return
    has_both = (Cells.from_arrow(truth.keys).lengths > 0) & (Cells.from_arrow(predictions.keys).lengths > 0)
    differs = has_both & to_flags(pc.not_equal(as_category(truth.keys), as_category(predictions.keys)))
    if differs.any():
        row = differs.argmax()
        raise InputError(
            f"the files do not have the same rows in the same order: {truth.key_name} is "
            f"{excerpt(predictions.keys[row].as_py())} at {predictions.place(row)}, but "
            f"{excerpt(truth.keys[row].as_py())} at {truth.place(row)}"
        )
