"""Cells of any type as text, spelled alike whichever format they came from."""

import json
import unicodedata

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from vwlite.formats.tables.arrays import Cells, literal, strings, to_arrow, to_flags

EMPTY = literal("")
# Every byte with which a space, in UTF-8, can start or end.
SPACE_EDGES = b" \t\r\n" + bytes(range(0x80, 0x100))
# `7.0`, `7,00`, and a time with no fraction of a second.
ZERO_FRACTION = r"^(-?\d+|[-\d]+ [:\d]+)[.,]0{1,2}$|^(-?\d+|[-\d]+ [:\d]+)\.0+$"
MIDNIGHT = r"^(\d{4}-\d\d-\d\d)[ t]00:00:00(\.0+)?z?$"
TRUTH_WORDS, TRUTH_DIGITS = strings(["false", "true"]), strings(["0", "1"])


def as_text(column: pa.Array) -> pa.Array:
    """Give strings with no nulls. What is missing is empty, and lists are written as in JSON."""
    kind = column.type
    if pa.types.is_string(kind) and not column.null_count:
        return column
    if pa.types.is_dictionary(kind):
        return as_text(column.dictionary_decode())
    if pa.types.is_floating(kind):
        column = _floats_as_text(column)
    elif pa.types.is_list(kind) or pa.types.is_large_list(kind) or pa.types.is_fixed_size_list(kind):
        column = _lists_as_text(column.cast(pa.list_(kind.value_type)))
    elif pa.types.is_nested(kind) or isinstance(kind, pa.BaseExtensionType):
        column = strings(map(value_as_text, column.to_pylist()))
    elif pa.types.is_binary(kind) or pa.types.is_large_binary(kind) or pa.types.is_fixed_size_binary(kind):
        column = _bytes_as_text(column)
    text = column.cast(pa.string())
    return text.fill_null(EMPTY) if text.null_count else text


def value_as_text(value: object) -> str:
    if isinstance(value, dict | list | bool):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)


def _floats_as_text(column: pa.Array) -> pa.Array:
    """Write whole numbers in full: a column of codes becomes floats as soon as one is missing."""
    doubles = column.cast(pa.float64())
    wholes = doubles.cast(pa.int64(), safe=False)
    is_whole = pc.equal(wholes.cast(pa.float64(), safe=False), doubles)
    text = pc.if_else(is_whole, wholes.cast(pa.string()), column.cast(pa.string()))
    return pc.if_else(pc.is_nan(doubles), EMPTY, text)


def _bytes_as_text(column: pa.Array) -> pa.Array:
    """Older writers of Parquet store text as bytes. Other bytes, such as a UUID's, are written in hexadecimal."""
    try:
        return column.cast(pa.string())
    except pa.ArrowInvalid:
        return strings((cell or b"").hex() for cell in column.to_pylist())


def in_quotes(text: pa.Array) -> pa.Array:
    quote = literal('"')
    return pc.binary_join_element_wise(quote, pc.replace_substring_regex(text, r'["\\]', r"\\\0"), quote, EMPTY)


def _lists_as_text(lists: pa.Array) -> pa.Array:
    quoted = pa.ListArray.from_arrays(lists.offsets, in_quotes(as_text(lists.values)))
    text = pc.binary_join_element_wise(literal("["), pc.binary_join(quoted, literal(", ")), literal("]"), EMPTY)
    return pc.if_else(lists.is_null(), EMPTY, text)


def composed(text: pa.Array) -> pa.Array:
    """Join accents to their letters, which macOS stores apart."""
    content = Cells.from_arrow(text).data.tobytes()
    if content.isascii() or unicodedata.is_normalized("NFC", content.decode()):
        return text
    # Not every version of Arrow's `utf8_normalize` composes.
    return strings(unicodedata.normalize("NFC", cell) for cell in text.to_pylist())


def trimmed(text: pa.Array) -> pa.Array:
    cells = Cells.from_arrow(text)
    # Bytes past ASCII are negative as signed numbers, so this finds them too.
    has_spaces = cells.data.view(np.int8).min(initial=ord("~")) <= ord(" ")
    is_padded = has_spaces and (cells.any_starts_with(SPACE_EDGES) or cells.any_ends_with(SPACE_EDGES))
    return pc.utf8_trim_whitespace(text) if is_padded else text


def as_category(column: pa.Array) -> pa.Array:
    """Give one spelling to ` 7`, `7.0` and the number 7, and one to `TRUE` and the boolean."""
    text = composed(trimmed(as_text(column)))
    cells = Cells.from_arrow(text)
    content = cells.data.tobytes()
    if (b"." in content or b"," in content) and cells.any_ends_with(b"0"):
        text = pc.replace_substring_regex(text, ZERO_FRACTION, r"\1\2")
    if (b"T" in content or b"F" in content) and cells.any_starts_with(b"TF"):
        lower_case = pc.ascii_lower(text)
        text = pc.if_else(pc.is_in(lower_case, TRUTH_WORDS), lower_case, text)
    return text


def as_folded_category(column: pa.Array) -> pa.Array:
    """For features, also drop what other programs change: letter case, leading zeros, words for truth, midnight."""
    text = as_category(column)
    data = Cells.from_arrow(text).data
    if ((data >= ord("A")) & (data <= ord("Z")) | (data >= 0x80)).any():
        text = pc.utf8_lower(text)
    # Searching for one byte is far quicker than any test of the cells.
    content = Cells.from_arrow(text).data.tobytes()
    if b":" in content:
        text = pc.replace_substring_regex(text, MIDNIGHT, r"\1")
    if b"t" in content or b"s" in content:
        text = truth_as_digits(text)
    return _without_leading_zeros(text)


def truth_as_digits(lower_case: pa.Array) -> pa.Array:
    return pc.coalesce(TRUTH_DIGITS.take(pc.index_in(lower_case, TRUTH_WORDS)), lower_case)


def _without_leading_zeros(text: pa.Array) -> pa.Array:
    cells = Cells.from_arrow(text)
    rows = np.flatnonzero(cells.first_bytes() == ord("0"))
    rows = rows[cells.lengths[rows] > 1]
    is_padded = np.zeros(len(text), np.bool_)
    is_padded[rows] = to_flags(pc.ascii_is_decimal(text.take(to_arrow(rows))))
    if not is_padded.any():
        return text
    mask = to_arrow(is_padded)
    return pc.replace_with_mask(text, mask, pc.replace_substring_regex(text.filter(mask), r"^0+(\d+)$", r"\1"))
