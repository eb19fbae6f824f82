"""The separator and the header of delimited text, worked out from its first lines."""

import contextlib
import csv
import re
from collections import Counter
from typing import NamedTuple

from vwlite.formats.tables.source import Hints, name_key

# In order of preference, since a file of tabs or semicolons may well have a comma on every line.
SEPARATORS = "\t;,|"
# Text does not hold this, so it splits nothing in a table of one column.
NO_SEPARATOR = "\x1f"
SAMPLE_BYTES = 1 << 20
SAMPLE_LINES = 300
MOST_TITLE_ROWS = 30
# A text of one column has commas here and there. A separator is on nearly every row of several.
LEAST_REGULARITY = 0.9
LEAST_TELLING_ROWS = 5
EXCEL_HINT = re.compile(r'"?sep=([ -~\t])"?\s*')


class Row(NamedTuple):
    cells: list[str]
    start: int  # in lines, from 0
    end: int

    @property
    def filled(self) -> int:
        return sum(1 for cell in self.cells if cell.strip())

    @property
    def reach(self) -> int:
        """The position of the last cell that is filled."""
        return max(position for position, cell in enumerate(self.cells) if cell.strip())


class Layout(NamedTuple):
    separator: str
    names: list[str]  # as written; empty where a column has none
    title_lines: int
    lines_before_data: int
    is_padded: bool


class Reading(NamedTuple):
    """The first lines as one separator would split them."""

    separator: str
    header: Row
    rows: list[Row]  # the header, and the rows below it that are not empty
    names_found: int
    spaced: int  # how often a space follows the separator in the header, as it follows punctuation

    @property
    def regularity(self) -> float:
        """The share of rows that have the usual number of cells, if that is several."""
        width, count = _usual_width(self.rows)
        return count / len(self.rows) if width > 1 else 0


def find_layout(text: bytes, hints: Hints) -> Layout | None:
    """Give None if the text has no rows."""
    lines = [line.decode(errors="replace") for line in text.splitlines(keepends=True)[:SAMPLE_LINES]]
    separators = hints.separator or SEPARATORS
    if lines and (found := EXCEL_HINT.fullmatch(lines[0])):
        separators, lines[0] = hints.separator or found[1], "\n"
    readings = [reading for each in separators if (reading := _read(lines, each, hints))]
    if len(readings) < len(separators):
        return None
    best = max(readings, key=_merit)
    if len(separators) > 1 and _is_one_column(best, hints):
        best = _read(lines, NO_SEPARATOR, hints) or best
    is_padded = best.spaced == lines[best.header.start].count(best.separator) > 0
    if hints.no_header:
        numbers = [str(position + 1) for position in range(_usual_width(best.rows)[0])]
        return Layout(best.separator, numbers, 0, best.header.start, is_padded)
    title_lines = sum(1 for line in lines[: best.header.start] if line.strip(f'{best.separator}" \r\n'))
    return Layout(best.separator, _names(best), title_lines, best.header.end, is_padded)


def _merit(reading: Reading) -> tuple[float, ...]:
    width = len(reading.header.cells)
    return reading.names_found, width > 1, reading.regularity, reading.spaced < width - 1


def _read(lines: list[str], separator: str, hints: Hints) -> Reading | None:
    rows = _split(lines, separator)
    # One stray quote must not hide the rows after it.
    line_rows = [row for number, line in enumerate(lines) for row in _split_line(line, number, separator)]
    if len(line_rows) > len(rows) and (not rows or _usual_width(line_rows)[1] == len(line_rows)):
        rows = line_rows
    if not rows:
        return None
    wanted = set() if hints.no_header else set(map(name_key, hints.names))
    position = 0 if hints.no_header else _header_position(rows, wanted)
    header = rows[position]
    spaced = 0 if separator == "\t" else lines[header.start].count(f"{separator} ")
    return Reading(separator, header, rows[position:], _count_found(header, wanted), spaced)


def _split_line(line: str, number: int, separator: str) -> list[Row]:
    row = Row([cell.strip().strip('"') for cell in line.split(separator)], number, number + 1)
    return [row] if row.filled else []


def _split(lines: list[str], separator: str) -> list[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
    rows = []
    start = 0
    # A cell that is too long for this parser ends the sample.
    with contextlib.suppress(csv.Error):
        for cells in reader:
            rows.append(Row(cells, start, reader.line_num))
            start = reader.line_num
    return [row for row in rows if row.filled]


def _header_position(rows: list[Row], wanted: set[str]) -> int:
    """Pass over titles: rows that are narrower than the table, or that stand above the names which are wanted."""
    width = _usual_width(rows)[0]
    candidates = rows[:MOST_TITLE_ROWS]
    usual = [row for row in rows if len(row.cells) == width]
    fullest, reach = max(row.filled for row in usual), max(row.reach for row in usual)
    is_full = [row.filled > fullest / 2 and (len(row.cells) == width or row.reach == reach) for row in candidates]
    first_full = is_full.index(True) if any(is_full) else 0
    found = [_count_found(row, wanted) for row in candidates]
    best = max(range(len(candidates)), key=lambda position: (found[position], is_full[position]))
    if not found[best]:
        return first_full
    # Further down, a word that recurs or some numbers that match may be data.
    is_alone = sum(1 for row in rows[best:] if _count_found(row, wanted)) == 1
    is_certain = (found[best] > 1 or is_alone) and not all(name.isdigit() for name in wanted)
    return best if best <= first_full or is_certain else first_full


def _count_found(row: Row, wanted: set[str]) -> int:
    return len(wanted.intersection(map(name_key, row.cells)))


def _usual_width(rows: list[Row]) -> tuple[int, int]:
    """Give the commonest number of cells, and how many rows have it. Of two as common, take the wider."""
    return max(Counter(len(row.cells) for row in rows).items(), key=lambda item: (item[1], item[0]))


def _is_one_column(best: Reading, hints: Hints) -> bool:
    if not hints.no_header:
        return len(best.header.cells) == 1
    if hints.least_width > 1:
        return False
    is_likely = len(best.rows) >= LEAST_TELLING_ROWS or hints.usual_separator in {None, best.separator}
    return best.regularity < LEAST_REGULARITY or not (is_likely or best.separator == "\t")


def _names(reading: Reading) -> list[str]:
    """Allow for a separator that ends only the header, or only the other rows."""
    names, rows = reading.header.cells, reading.rows[1:]
    width = _usual_width(rows)[0] if rows else len(names)
    surplus = [*names[width:], *(cell for row in rows if len(row.cells) == width for cell in row.cells[len(names) :])]
    return names if "".join(surplus).strip() else (names + [""] * width)[:width]
