"""Opening a table, whose format is told by its first bytes and never by its name."""

import re

from vwlite.errors import InputError
from vwlite.formats.streams import DataStream
from vwlite.formats.tables.lines import PIECE_BYTES, Lines
from vwlite.formats.tables.source import Hints, TableSource

# The signature, and the start of a page or of the index. A header could start with the same four letters.
PARQUET = re.compile(rb"PAR1[\x00-\x08\x15]")
# A comment above it is an error, but one that the reader of JSON can name.
JSON_OBJECT = re.compile(rb'(?:(?://|#|```).*\n){0,9}\s*\{\s*("([^"\\]|\\.)*"\s*:|\}\s*$)', re.MULTILINE)
NOT_TABLES = {
    rb'\s*\[\s*\{\s*"': "is one JSON array; write it as JSON Lines, an object on each line",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "is a spreadsheet or a zip archive; save the table as CSV",
    rb"\xff\xfe|\xfe\xff|[^\0]\0[^\0]\0": "is not UTF-8 text; name its encoding, as in --encoding utf-16",
}


def open_table(path: str | None, hints: Hints | None = None, name: str | None = None) -> TableSource:
    """Open a file or, with no path, standard input. Messages call it by any `name`."""
    hints = hints or Hints()
    stream = DataStream(path, hints.encoding, name)
    try:
        return source_of(Lines(stream), path, hints)
    except BaseException:
        stream.close()
        raise


def source_of(lines: Lines, path: str | None, hints: Hints) -> TableSource:
    lines.skip_byte_order_mark()
    start = lines.peek_bytes(PIECE_BYTES)
    for pattern, cause in NOT_TABLES.items():
        if re.match(pattern, start):
            raise InputError(f"{lines.stream.name} {cause}")
    if PARQUET.match(start):
        from vwlite.formats.tables.parquet import ParquetSource

        return ParquetSource(lines, path if path and not lines.stream.may_wait and _is_plain_parquet(path) else None)
    if JSON_OBJECT.match(start) and not hints.separator:
        from vwlite.formats.tables.json_lines import JsonLinesSource

        return JsonLinesSource(lines, hints)
    from vwlite.formats.tables.delimited import DelimitedSource

    return DelimitedSource(lines, hints)


def _is_plain_parquet(path: str) -> bool:
    with open(path, "rb") as file:
        return bool(PARQUET.match(file.peek()))
