"""The role of a column that the user has not named, judged by its name and its first cells."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from vwlite.formats.tables.arrays import Cells, Flags, Numbers, matches, to_arrow, to_indices
from vwlite.formats.tables.numbers import MISSING, are_tuples, parse_numbers
from vwlite.formats.tables.source import unnamed
from vwlite.formats.tables.spelling import as_category
from vwlite.tables.choices import Role
from vwlite.tables.dates import fitting_formats
from vwlite.tables.schema import Column

ID_ENDINGS = {"id", "uid", "uuid", "guid"}
ID_WORDS = {*ID_ENDINGS, "key", "idx", "index", "row", "rowid", "unnamed", "pk", "no", "nr", "serial", "record"}
SCALE_WORDS = {"age", "year", "month", "week", "day", "days", "hour", "minute", "time", "period", "step", "t", "x"}
CODE_WORDS = {"id", "uid", "code", "zip", "zipcode", "postcode", "postal", "sku", "isbn", "ean", "upc", "phone", "fips"}
AMOUNT_WORDS = {"count", "num", "total", "sum", "mean", "avg", "length", "len", "size", "lines", "rate", "per"}
# Fewer rows than this may be distinct, or in sequence, by chance.
LEAST_TELLING_ROWS = 20
# A column with so few cells that are not numbers is one of numbers with mistakes, which are then reported.
MOST_MISTAKES = 0.02
MOSTLY = 0.9
LEAST_WORDS_IN_TEXT = 3
LEAST_LENGTH_OF_PROSE = 40
MOST_NAMES = 20
YEARS = (1500, 2200)
DATES = (15000101, 22001231)
LEAST_CODE = 1000
# Past this, whole numbers are hashes or serial numbers. Times in milliseconds are below it.
LEAST_HASH = 1e15
LEAST_REPEATS_OF_CODES = 5
SERIAL_NUMBER = r"^([[:alpha:]_#-]*\d[\d_-]*|[[:xdigit:]-]{8,})$"
NUMBER_LIKE = r"^[^a-zA-Z]*\d[^a-zA-Z]*([eE][-+]?\d+)?$"

EMPTY_SO_FAR = "empty in the first rows"

Verdict = tuple[Role, str]
ROW_ID: Verdict = Role.IGNORED, "a row id"
CODES: Verdict = Role.CATEGORY, "codes, not amounts"


def words_of(name: str) -> list[str]:
    """Split `userID`, `user_id` and `User Id` alike."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def present_cells(column: pa.Array) -> pa.Array:
    text = as_category(column)
    return text.filter(to_arrow(~matches(text, MISSING)))


def infer_column(name: str, position: int, sample: pa.Array, chosen: Role | None = None) -> Column:
    if chosen and chosen is not Role.NUMBER:
        return Column(name, chosen)
    present = present_cells(sample)
    formats = fitting_formats(present)
    if len(formats) == 1:
        return Column(name, Role.NUMBER, "dates", formats[0])
    if chosen:
        return Column(name, chosen)
    if formats:
        return Column(name, Role.CATEGORY, "dates whose day and month could be either way round")
    return Column(name, *_infer_role(name, name != unnamed(position), present, len(sample)))


def _infer_role(name: str, has_name: bool, present: pa.Array, rows: int) -> Verdict:
    if not len(present):
        return (Role.CATEGORY, EMPTY_SO_FAR) if has_name else (Role.IGNORED, "empty")
    words = words_of(name) if has_name else ["unnamed"]
    distinct = len(present.unique())
    is_unique = distinct == rows > 1
    is_named_id = bool(words) and (words[-1] in ID_ENDINGS or words == ["unnamed"])
    if is_unique and is_named_id and not matches(present, r"\s|\d[.,]\d").any():
        return ROW_ID
    # Parsing what is plainly not numbers would be slow.
    if matches(present, NUMBER_LIKE).mean() > 1 / 2 and not are_tuples(present):
        values, is_bad = parse_numbers(present)
        if is_bad.sum() <= max(MOST_MISTAKES * len(present), len(present) >= LEAST_TELLING_ROWS):
            verdict = _role_of_numbers(words, present, values[~is_bad], is_unique)
            if verdict[0] is not Role.NUMBER or not is_bad.any() or _are_mistakes(present, is_bad, distinct):
                return verdict
    return _role_of_words(present, distinct, is_unique)


def _are_mistakes(present: pa.Array, is_bad: Flags, distinct: int) -> bool:
    """Tell a slip among numbers from a category such as `5+` among a few of them."""
    return distinct > MOST_NAMES or len(present.filter(to_arrow(is_bad)).unique()) == is_bad.sum()


def _role_of_numbers(words: list[str], present: pa.Array, values: Numbers, is_unique: bool) -> Verdict:
    if (values != np.rint(values)).any():
        return Role.NUMBER, ""
    if is_unique and _counts_rows(words, values):
        return ROW_ID
    is_named_code = bool(CODE_WORDS.intersection(words)) and not AMOUNT_WORDS.intersection(words)
    is_hash = np.median(np.abs(values)) >= LEAST_HASH and not matches(present, "[eE]").any()
    if is_named_code or is_hash or matches(present, r"^0\d+$").any():
        return ROW_ID if is_unique and len(values) >= LEAST_TELLING_ROWS else CODES
    return CODES if _look_like_codes(values) and not AMOUNT_WORDS.intersection(words) else (Role.NUMBER, "")


def _counts_rows(words: list[str], values: Numbers) -> bool:
    """Say whether distinct whole numbers number the rows, though some rows may be gone."""
    if words and ID_WORDS.issuperset(words):
        return True
    if len(values) < LEAST_TELLING_ROWS or SCALE_WORDS.intersection(words) or _lie_within(values, YEARS):
        return False
    return bool(np.ptp(values) < 2 * len(values) and len(np.unique(np.sign(np.diff(values)))) == 1)


def _look_like_codes(values: Numbers) -> bool:
    """Recognise postcodes and the like: long numbers of one length that recur, and that are not round or dates."""
    kinds = np.unique(values)
    if len(kinds) < 2 or kinds[0] < LEAST_CODE or len(values) < LEAST_REPEATS_OF_CODES * len(kinds):
        return False
    is_one_length = len(str(int(kinds[0]))) == len(str(int(kinds[-1])))
    # An amount that recurs, such as an air pressure, takes most of the values in its range.
    is_sparse = np.ptp(kinds) > 2 * len(kinds)
    is_round = np.mean(kinds % 5 == 0) > MOSTLY or np.mean(kinds % 10 == 9) > MOSTLY
    return bool(is_one_length and is_sparse and not is_round) and not any(
        _lie_within(kinds, limits) for limits in (YEARS, DATES)
    )


def _lie_within(values: Numbers, limits: tuple[int, int]) -> bool:
    return bool(limits[0] <= values.min() and values.max() <= limits[1])


def _role_of_words(present: pa.Array, distinct: int, is_unique: bool) -> Verdict:
    is_telling = len(present) >= LEAST_TELLING_ROWS
    if matches(present, SERIAL_NUMBER).mean() > MOSTLY:
        return ROW_ID if is_unique and is_telling else (Role.CATEGORY, "")
    spaces = to_indices(pc.count_substring(present, " ")).mean()
    is_varied = distinct > len(present) / 2
    is_phrases = spaces + 1 >= LEAST_WORDS_IN_TEXT and (distinct > MOST_NAMES or is_varied)
    is_prose = Cells.from_arrow(present).lengths.mean() >= LEAST_LENGTH_OF_PROSE
    is_lists = matches(present, r"^\[.*\]$").mean() > MOSTLY
    return (Role.TEXT if is_phrases or is_prose or is_lists or (is_varied and is_telling) else Role.CATEGORY), ""
