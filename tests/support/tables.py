"""Tables written in each format, and read back as plain Python values."""

import csv
import io
import json
from dataclasses import dataclass, field
from itertools import pairwise

import pyarrow as pa
import pyarrow.parquet as pq

from vwlite.formats.tables.opening import open_table
from vwlite.formats.tables.source import Hints
from vwlite.formats.tables.spelling import as_text
from vwlite.tables.choices import ColumnChoices, Role, Task
from vwlite.tables.reading import TableReader
from vwlite.tables.schema import Schema


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def rows_of(columns):
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def as_json_lines(columns):
    names, *rows = rows_of(columns)
    return "".join(json.dumps(dict(zip(names, row, strict=True))) + "\n" for row in rows)


def as_parquet(columns):
    content = io.BytesIO()
    pq.write_table(pa.table(columns), content, row_group_size=7)
    return content.getvalue()


def saved(folder, content):
    """Write a table under a name that says nothing of its format. Columns are written as CSV."""
    content = as_csv(rows_of(content)) if isinstance(content, dict) else content
    (folder / "table").write_bytes(content.encode() if isinstance(content, str) else content)
    return str(folder / "table")


def cut_into_pieces(monkeypatch, size):
    monkeypatch.setattr("vwlite.formats.tables.lines.PIECE_BYTES", size)
    monkeypatch.setattr("vwlite.formats.tables.delimited.LARGEST_USUAL_PIECE", size)


def cells_in(path, **hints):
    """Give a table's header and rows as text, and each row's line."""
    with open_table(path, Hints(**hints)) as source:
        rows, lines = [source.names], []
        for block in source.blocks():
            rows += map(list, zip(*(as_text(column).to_pylist() for column in block.columns), strict=True))
            lines += block.lines.tolist()
    return rows, lines


@dataclass
class Decoded:
    schema: Schema
    columns: dict = field(default_factory=dict)  # None where a number is missing
    labels: list = field(default_factory=list)
    warnings: list = field(default_factory=list)

    @property
    def roles(self):
        return {column.name: column.role for column in self.schema.columns}


def decoded(path, schema=None, keep=(), with_labels=True, encoding=None, **choices):
    warnings = []
    options = {"schema": schema, "keep": keep, "with_labels": with_labels, "encoding": encoding}
    with TableReader(path, ColumnChoices(**choices), warn=warnings.append, **options) as table:
        chunks = list(table)
        result = Decoded(table.finish(), warnings=warnings)
        names = [*result.schema.labels, *table.label_names[len(result.schema.labels) :]]
        positions = table.label_positions()
    order = [name for role in (Role.TEXT, Role.CATEGORY, Role.NUMBER) for name in result.schema.named(role)]
    for chunk in chunks:
        parts = dict(zip([*order, *keep], [*chunk.texts, *chunk.categories, *chunk.numbers, *chunk.kept], strict=True))
        for name, part in (parts if chunk.weights is None else {**parts, "weights": chunk.weights}).items():
            result.columns.setdefault(name, []).extend(_plain(part))
        if with_labels and result.schema.task is Task.REGRESSION:
            result.labels += _plain(chunk.labels.targets)
        elif with_labels:
            ids = positions[chunk.labels.ids].tolist()
            result.labels += [
                [names[i] for i in sorted(ids[start:end])] for start, end in pairwise(chunk.labels.offsets)
            ]
    return result


def _plain(part):
    return [value if value == value else None for value in part.tolist()]
