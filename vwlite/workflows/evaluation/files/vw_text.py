"""The labels of VW's text format, and what VW's -p and -r write.

Without a model there is no telling which classes exist, so labels are taken as text and not through the parser.
"""

import dataclasses
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from vwlite.errors import InputError
from vwlite.formats.tables.arrays import Cells, literal, matches, offsets_of, strings, to_arrow, to_flags, to_indices
from vwlite.formats.tables.lines import Lines
from vwlite.formats.tables.numbers import POINT, parse_numbers
from vwlite.formats.tables.source import excerpt
from vwlite.metrics.outcomes import Array
from vwlite.workflows.evaluation.evidence import Pile
from vwlite.workflows.evaluation.files.records import Predictions, Truth

NUMBER = r"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|inf|nan)"
PAIR = rf"[^ :,]+:{NUMBER}"
# The last word before the bar is a tag if it touches the bar or starts with a quote.
TAG = r"(?:^| )(?P<tag>'[^ ]* *|[^ ]*)$"
# Up to the first tab is a record's key, unless that leaves no label.
RECORD_KEY = r"^[^\t]*\t(.*\S )"
LABEL_WORDS = rf"^(?P<label>[^ ]*)(?: (?P<weight>{NUMBER})(?: {NUMBER})?)?$"
PREDICTION_WORDS = rf"^(?P<prediction>(?:{PAIR}(?:[ ,]|$))+|[^ ]*) *(?P<tag>[^ ]*)"
UNREADABLE = r"^nan( |$)"
LINES_SAMPLED = 200
TABLE_ADVICE = "; if the file is a table, name its column of truth with --label or --labels"


def read_vw_truth(lines: Lines) -> Truth:
    """Read the labels of VW's examples, or a file of nothing but labels."""
    heads, numbers = [strings([])], [np.zeros(0, np.int64)]
    has_bars = b"|" in lines.peek()
    for block, block_numbers in _blocks(lines):
        is_example = ~matches(block, r"^\s*$|^save\|\s*$")
        examples = block.filter(to_arrow(is_example))
        heads.append(_group(examples, r"^(?P<head>[^|]*)\|", "head") if has_bars else examples)
        numbers.append(block_numbers[is_example])
    # Heads recur, so each distinct one is read once.
    encoded, line_numbers = pa.concat_arrays(heads).dictionary_encode(), np.concatenate(numbers)
    rows = to_indices(encoded.indices)
    first_lines = line_numbers[np.diff(np.maximum.accumulate(rows), prepend=-1) > 0]
    distinct = _read_heads(_tidied(encoded.dictionary, has_bars), lines.stream.name, first_lines)
    assert distinct.text is not None
    assert distinct.keys is not None
    text, keys = distinct.text.take(encoded.indices), distinct.keys.take(encoded.indices)
    weights = None if distinct.weights is None else distinct.weights[rows]
    return dataclasses.replace(distinct, lines=line_numbers, text=text, keys=keys, weights=weights)


def _read_heads(heads: pa.Array, name: str, line_numbers: Array) -> Truth:
    tags = pc.utf8_trim(_group(heads, TAG, "tag"), "' ")
    words = pc.utf8_trim_whitespace(_replace(_replace(heads, TAG, ""), " *, *", ","))
    truth = Truth(name, line_numbers, words, tags)
    if (is_shared := matches(words, "^shared$")).any():
        raise InputError(f"{truth.place(is_shared.argmax())}: multi-line examples can be scored only with a model, -i")
    if matches(words, rf"^{PAIR}( |$)").any():
        truth.text, truth.has_costs = _cheapest(words, truth), True
    else:
        _split_off_weights(words, truth)
    return truth


def _tidied(heads: pa.Array, has_bars: bool) -> pa.Array:
    """Leave single spaces between words. A label alone on its line gets the space that a bar would need."""
    if not has_bars:
        return _replace(heads, r"\s+|$", " ")
    return _replace(_replace(heads, RECORD_KEY, r"\1"), r"[\s\pZ]+", " ")


def _split_off_weights(words: pa.Array, truth: Truth) -> None:
    parts = pc.extract_regex(words, LABEL_WORDS)
    if parts.null_count:
        row = to_flags(parts.is_null()).argmax()
        raise InputError(f"{truth.place(row)}: {excerpt(words[row].as_py())} is not a label of VW's{TABLE_ADVICE}")
    truth.text = parts.field("label")
    weights, is_bad = parse_numbers(parts.field("weight"), POINT)
    if (is_bad := is_bad | (weights < 0)).any():
        raise InputError(f"{truth.place(is_bad.argmax())}: the importance must be a finite number of 0 or more")
    truth.weights = np.nan_to_num(weights, nan=1)


def _cheapest(words: pa.Array, truth: Truth) -> pa.Array:
    items = pc.split_pattern(words, " ")
    starts, pairs = to_indices(items.offsets), items.flatten()
    owners = np.repeat(np.arange(len(words)), np.diff(starts))
    costs, is_bad = parse_numbers(_group(pairs, ":(?P<cost>.*)", "cost"), POINT)
    if is_bad.any():
        raise InputError(f"{truth.place(owners[is_bad.argmax()])}: a cost is not a number")
    is_least = costs == np.fmin.reduceat(costs, starts[:-1])[owners]
    offsets = offsets_of(np.bincount(owners[is_least], minlength=len(words)))
    classes = _replace(pairs.filter(to_arrow(is_least)), ":.*", "")
    return pc.binary_join(pa.ListArray.from_arrays(to_arrow(offsets), classes), literal(","))


def read_vw_predictions(lines: Lines, truth: Truth) -> Predictions:
    """Read a number, class or list of labels from each line, or a number for each label."""
    labels = _labels_of_every_line(lines, truth)
    return _read_matrix(lines, labels) if labels else _read_words(lines, truth)


def _labels_of_every_line(lines: Lines, truth: Truth) -> list[str]:
    """Give the labels if the first lines all have a number for the same ones, as in `1:0.2 2:0.8`."""
    first = _split(lines.peek().decode("utf-8-sig", "replace"))[:LINES_SAMPLED]
    tags = set(truth.keys[: len(first)].to_pylist()) if truth.keys is not None else set()
    first = first.filter(to_arrow(matches(first, f"^ ?{PAIR}")))
    layouts = {
        tuple(word.rpartition(":")[0] for word in line.replace(",", " ").split() if ":" in word and word not in tags)
        for line in first.to_pylist()
    }
    return list(layouts.pop()) if len(layouts) == 1 and len(next(iter(layouts))) > 1 else []


def _read_words(lines: Lines, truth: Truth) -> Predictions:
    blocks, numbers = zip((strings([]), np.zeros(0, np.int64)), *_blocks(lines), strict=True)
    whole, line_numbers = pa.concat_arrays(blocks), np.concatenate(numbers)
    if len(whole) > len(truth):
        # A blank line is an empty list of labels, unless it trails or is needed for no row.
        is_kept = matches(whole, r"\S")
        if is_kept.sum() != len(truth):
            is_kept[: max(np.flatnonzero(is_kept).max(initial=0), len(truth))] = True
        whole, line_numbers = whole.filter(to_arrow(is_kept)), line_numbers[is_kept]
    # A line that starts with a space has no label, and then perhaps a tag. Other tools only pad their numbers so.
    has_tags = truth.keys is not None and not truth.is_table and Cells.from_arrow(truth.keys).lengths.any()
    parts = pc.extract_regex(whole if has_tags else pc.utf8_ltrim_whitespace(whole), PREDICTION_WORDS)
    text = _replace(parts.field("prediction"), rf":{NUMBER}(?:[ ,]|$)", ",")
    is_missing = matches(whole, UNREADABLE)
    return Predictions(lines.stream.name, line_numbers, text, parts.field("tag"), is_missing=is_missing)


def _read_matrix(lines: Lines, labels: list[str]) -> Predictions:
    pile, tags, numbers, missing = Pile(), [], [], []
    for block, block_numbers in _blocks(lines):
        # VW follows the probabilities of --multilabel_oaa with a line of labels.
        is_missing, has_pairs = matches(block, UNREADABLE), matches(block, "^ ?[^ :]+:")
        is_row = is_missing | has_pairs
        words = pc.ascii_split_whitespace(pc.utf8_trim_whitespace(_commas_to_spaces(block.filter(to_arrow(is_row)))))
        matrix = np.zeros((len(words), len(labels)), np.float32)
        places = f"{lines.stream.name}:", block_numbers[has_pairs]
        matrix[has_pairs[is_row]] = _numbers_of(words.filter(to_arrow(has_pairs[is_row])), labels, *places)
        pile.add(matrix)
        tags.append(pc.binary_join(pc.list_slice(words, len(labels)), literal(",")))
        numbers.append(block_numbers[is_row])
        missing.append(is_missing[is_row])
    return Predictions(
        lines.stream.name,
        np.concatenate(numbers),
        None,
        pa.concat_arrays(tags),
        labels=labels,
        matrix=pile.whole(),
        is_missing=np.concatenate(missing),
    )


def _numbers_of(words: pa.Array, labels: list[str], file: str, line_numbers: Array) -> Array:
    size = len(labels)
    is_wrong = np.diff(to_indices(words.offsets)) < size
    if not is_wrong.any():
        halves = pc.split_pattern(pc.list_slice(words, 0, size).flatten(), ":", max_splits=1, reverse=True)
        starts, flat = to_indices(halves.offsets), halves.flatten()
        expected = strings(labels).take(to_arrow(np.tile(np.arange(size, dtype=np.int32), len(words))))
        values, _ = parse_numbers(flat.take(to_arrow(starts[1:] - 1)), POINT)
        is_right = to_flags(pc.equal(flat.take(to_arrow(starts[:-1])), expected)) & (np.diff(starts) == 2)
        is_wrong = ~(is_right & ~np.isnan(values)).reshape(-1, size).all(axis=1)
    if is_wrong.any():
        raise InputError(
            f"{file}{line_numbers[is_wrong.argmax()]}: this line does not give a finite number for each of the "
            f"{size:,} labels of the first lines, in their order"
        )
    return values.reshape(-1, size)


def _commas_to_spaces(block: pa.Array) -> pa.Array:
    return pc.replace_substring(block, ",", " ")


def _blocks(lines: Lines) -> Iterator[tuple[pa.Array, Array]]:
    """Give the lines a block at a time, with their numbers."""
    while piece := lines.peek():
        first = lines.number
        block = _split(lines.take(len(piece)).decode("utf-8-sig"))
        yield block, np.arange(first, first + len(block))


def _split(text: str) -> pa.Array:
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n")
    return pc.split_pattern(strings([text]), "\n").flatten()


def _group(text: pa.Array, pattern: str, name: str) -> pa.Array:
    """Give a named group of a pattern, or nothing where the pattern is not found."""
    return pc.fill_null(pc.struct_field(pc.extract_regex(text, pattern), name), literal(""))


def _replace(text: pa.Array, pattern: str, replacement: str) -> pa.Array:
    return pc.replace_substring_regex(text, pattern, replacement)
