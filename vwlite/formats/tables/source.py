"""What the readers of all table formats give: column names, and blocks of rows."""

import functools
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from vwlite.errors import InputError
from vwlite.formats.tables.arrays import Flags, to_arrow
from vwlite.formats.tables.lines import Lines
from vwlite.formats.tables.spelling import as_text

MOST_NAMES_SHOWN = 60
LONGEST_EXCERPT = 60


@dataclass(frozen=True)
class Hints:
    """What the caller knows of a table. The rest is worked out from its first lines."""

    encoding: str | None = None
    no_header: bool = False
    separator: str | None = None
    names: Sequence[str] = ()  # of columns that should be there
    least_width: int = 1
    used: Sequence[str] | None = None  # the names of the columns that will be read, unless all will be
    usual_separator: str | None = None  # for when a few rows fit several
    warn: Callable[[str], None] = field(default=lambda message: None)


@dataclass(frozen=True)
class Block:
    """Some rows, by column, and the line of the file on which each starts."""

    columns: list[pa.Array]
    lines: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.lines)

    def slice(self, start: int, count: int) -> "Block":
        return Block([column.slice(start, count) for column in self.columns], self.lines[start : start + count])

    def filter(self, is_kept: Flags) -> "Block":
        mask = to_arrow(is_kept)
        return Block([column.filter(mask) for column in self.columns], self.lines[is_kept])


class CellError(InputError):
    """The first of some cells cannot be read. Whoever holds the block knows its file and line."""

    def __init__(self, name: str, column: pa.Array, is_bad: Flags, cause: str) -> None:
        self.row = int(is_bad.argmax())
        super().__init__(f"{excerpt(as_text(column)[self.row].as_py())} in column {excerpt(name)} {cause}")


class ColumnsError(InputError):
    """A table lacks the column `missing` or, where columns go by their order, has the wrong number of them."""

    def __init__(self, message: str, missing: str | None = None) -> None:
        super().__init__(message)
        self.missing = missing


class TableSource:
    """A table that is read once, from start to end."""

    name: str
    names: list[str]
    separator: str | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def blocks(self) -> Iterator[Block]:
        """Give the rows. No block is empty, and a column's type may differ from block to block."""
        raise NotImplementedError

    def fraction_done(self) -> float | None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def place(self, line: int) -> str:
        return f"{self.name}:{line}"

    def position(self, name: str) -> int | None:
        """Find a column by its exact name or, failing that, whatever its letter case and spaces."""
        exact, loose = self._positions
        return exact[name] if name in exact else loose.get(name_key(name))

    @functools.cached_property
    def _positions(self) -> tuple[dict[str, int], dict[str, int]]:
        exact = {name: position for position, name in enumerate(self.names)}
        return exact, {name_key(name): position for name, position in reversed(exact.items())}

    def require(self, name: str, advice: str = "") -> int:
        position = self.position(name)
        if position is None:
            if self.separator and len(self.names) == 1:
                advice += "; if that is several, give --separator"
            message = f"{self.name} has no column {excerpt(name)}; its columns are {listed(self.names)}{advice}"
            raise ColumnsError(message, name)
        return position


class TextSource(TableSource):
    """A table in lines of text."""

    def __init__(self, lines: Lines, hints: Hints) -> None:
        self.name = lines.stream.name
        self._lines = lines
        self._hints = hints

    def fraction_done(self) -> float | None:
        return self._lines.stream.fraction_done()

    def close(self) -> None:
        self._lines.stream.close()


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def unnamed(position: int) -> str:
    return f"(column {position + 1})"


def repeated(name: str, occurrence: int) -> str:
    return f"{name} ({occurrence})"


def distinct_names(header: Iterable[str]) -> list[str]:
    """Trim the names of a header, and tell apart those that are empty or repeated."""
    seen: Counter[str] = Counter()
    names = []
    for position, cell in enumerate(header):
        name = cell.strip() or unnamed(position)
        seen[name] += 1
        names.append(name if seen[name] == 1 else repeated(name, seen[name]))
    return names


def excerpt(text: str) -> str:
    """Quote users' text for a message: short, and with no control characters."""
    return repr(text if len(text) <= LONGEST_EXCERPT else f"{text[:LONGEST_EXCERPT]}...")


def listed(names: Sequence[str], most: int = MOST_NAMES_SHOWN) -> str:
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(excerpt, names[:most])) + rest or "none"
