"""The names of labels, numbered in order of arrival."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal

import numpy as np
import pyarrow as pa

from vwlite.formats.tables.arrays import Indices, to_indices

NO_LABEL = -1
# `007` is a code, and `1.10` may be a version, so only whole numbers have other spellings.
WHOLE_NUMBER = re.compile(r"[-+]?(0|[1-9]\d{0,30})(\.0*|,00?)?|[-+]?\d\.\d{1,30}[eE][-+]\d\d")
NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
# `a` and `A` may well be two classes. `Spam` and `spam` are not.
LONGEST_CASED_NAME = 2


def label_key(name: str) -> str:
    """Give what the spellings of one label share: `1`, `+1` and `1.0`; `Spam` and `spam`."""
    key = " ".join(unicodedata.normalize("NFKC", name).split())
    if WHOLE_NUMBER.fullmatch(key) and (number := Decimal(key.replace(",", "."))) == int(number):
        return str(int(number))
    return key.casefold() if len(key) > LONGEST_CASED_NAME or key.casefold() == "no" else key


def sorting_key(name: str) -> tuple[bool, float, str]:
    """Order numbers by their values, and before words."""
    key = label_key(name)
    return (False, float(key), key) if NUMBER.fullmatch(key) else (True, 0, key)


class Vocabulary:
    """`clean` turns a cell into a label's name, or into nothing if it holds none."""

    def __init__(self, known: Sequence[str], clean: Callable[[str], str]) -> None:
        self.names = list(known)
        self._clean = clean
        self._by_key = {label_key(name): position for position, name in enumerate(known)}
        self._by_cell: dict[str, int] = {}
        self._cell_counts: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self.names)

    def ids_of(self, text: pa.Array) -> Indices:
        """Give each cell's id, or `NO_LABEL`."""
        encoded = text.dictionary_encode()
        cells, positions = encoded.dictionary.to_pylist(), to_indices(encoded.indices)
        self._cell_counts.update(dict(zip(cells, np.bincount(positions).tolist(), strict=True)))
        ids = [self._by_cell[cell] if cell in self._by_cell else self._add(cell) for cell in cells]
        return np.array(ids, np.int32)[positions]

    def spellings(self) -> list[Counter[str]]:
        """Count, for each id, how often it was written in each way."""
        spellings: list[Counter[str]] = [Counter() for _ in self.names]
        for cell, count in self._cell_counts.items():
            if self._by_cell[cell] != NO_LABEL:
                spellings[self._by_cell[cell]][self._name_of(cell)] += count
        return spellings

    def lookalikes(self) -> Iterator[tuple[str, str]]:
        """Give pairs of labels that differ only by a last full stop or the like."""
        for name in self.names:
            key = label_key(name)
            if (bare := key.rstrip(".,;:!")) != key and bare in self._by_key:
                yield self.names[self._by_key[bare]], name

    def _name_of(self, cell: str) -> str:
        return unicodedata.normalize("NFC", self._clean(cell.strip()))

    def _add(self, cell: str) -> int:
        name = self._name_of(cell)
        position = self._by_key.setdefault(label_key(name), len(self.names)) if name else NO_LABEL
        if position == len(self.names):
            self.names.append(name)
        self._by_cell[cell] = position
        return position
