"""The names that a table model keeps of its features, for explaining it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from vwlite.tables.choices import Role
from vwlite.tables.factors import Factors, cell_weight, problems_of
from vwlite.tables.features.census import CATEGORY_KEY, CODE_KEY, FIRST_OWN_WORDS_KEY, RUN_KEY, strengths
from vwlite.tables.features.weighting import describe_number, first_named_row
from vwlite.tables.learning import Linear
from vwlite.tables.schema import Schema

NAMES_PER_LABEL = 200
FEWEST_NAMES, MOST_NAMES = 2000, 100_000
# What one row alone holds explains nothing, and may be private.
LEAST_ROWS_PER_NAME = 2


class NamedFeature(NamedTuple):
    name: str
    row: int  # of the weight table
    factor: float
    occurrences: int | None  # the rows of training that have it


def strongest_features(linear: Linear) -> list[NamedFeature]:
    """Name the features that have the greatest effect on any label."""
    factors, schema, vocabulary = linear.factors, linear.corpus.schema, linear.corpus.vocabulary
    assert factors.frequencies is not None
    largest = np.frombuffer(strengths(linear.model.table), np.float32)[factors.first_row :][: len(factors.numbers)]
    effects = largest * factors.factors * (factors.frequencies >= LEAST_ROWS_PER_NAME)
    count = min(max(NAMES_PER_LABEL * problems_of(schema), FEWEST_NAMES), MOST_NAMES, np.count_nonzero(effects))
    chosen = np.sort(np.argsort(-effects, kind="stable")[:count])
    texts, weight = schema.named(Role.TEXT), cell_weight(schema)
    columns = {CATEGORY_KEY: schema.named(Role.CATEGORY), CODE_KEY: schema.named(Role.NUMBER)}
    names = map(vocabulary.name, factors.numbers[chosen].tolist())
    rows, counts = (chosen + factors.first_row).tolist(), factors.frequencies[chosen].tolist()
    return [
        NamedFeature(_spell(name, texts, columns), row, factor * (weight if name[0] in columns else 1), count)
        for name, row, factor, count in zip(names, rows, factors.factors[chosen].tolist(), counts, strict=True)
        if name
    ]


def number_features(schema: Schema, factors: Factors, origins: Sequence[float]) -> Iterator[NamedFeature]:
    for column, (name, scale) in enumerate(zip(schema.named(Role.NUMBER), factors.scales, strict=True)):
        for row, meaning in describe_number(scale.tolist(), origins[column]).items():
            yield NamedFeature(name + meaning, first_named_row(column) + row, cell_weight(schema), None)


def _spell(name: bytes, texts: list[str], columns: dict[int, list[str]]) -> str:
    key, text = name[0], name[1:].decode(errors="ignore")
    if key in columns:
        column, _, value = text.partition("=")
        return columns[key][int(column)] + (f" = {value}" if value else " is missing")
    if key >= FIRST_OWN_WORDS_KEY:
        return f"{text} (in {texts[key - FIRST_OWN_WORDS_KEY]})"
    return f"[{text}]" if key == RUN_KEY else text
