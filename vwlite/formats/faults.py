"""The words for what can be wrong with a line."""

from cython.cimports.vwlite.core.layout import (
    BAD_COST,
    BAD_JSON_VALUE,
    BAD_QUOTE,
    BAD_SCALE,
    CLASS_NOT_WHOLE,
    COMMA_IN_NUMBER,
    FIRST_LABEL_FAULT,
    IMPORTANCE_NEGATIVE,
    IMPORTANCE_NOT_A_NUMBER,
    LABEL_NOT_A_NUMBER,
    LABEL_OF_WRONG_FORM,
    LABEL_OUT_OF_RANGE,
    LABEL_READ_AS_TAG,
    LABEL_TOO_LARGE,
    LABEL_TOO_MANY_WORDS,
    MIXED_COSTS,
    NO_BAR,
    NO_LABEL_COLUMN,
    NOT_JSON,
    ODD_SPACE_IN_LABEL,
    QUOTED_NUMBER,
    SAVE_WITH_NAME,
    TEXT_TOUCHES_BAR,
    TOO_MANY_FEATURES,
    UNSUPPORTED_KEY,
    VALUE_IS_NAN,
    VALUE_IS_TEXT,
    VALUE_MISSING,
    VALUE_TOO_LARGE,
    WRONG_CELL_COUNT,
)

from vwlite.options.limits import MOST_FEATURES

# For each fault: its short name, for the total at the end, and the message for one place.
WORDS = {
    LABEL_READ_AS_TAG: (
        "a label that touches the bar",
        "{text} touches the bar, so it is a tag and the line has no label; put a space before the bar",
    ),
    ODD_SPACE_IN_LABEL: (
        "a tab or no-break space in the label",
        "the tab or no-break space in {text} was read as a space, though VW would lose the label; use spaces",
    ),
    SAVE_WITH_NAME: (
        "a save_NAME tag",
        "{text} is an ordinary tag: data cannot name a file to write; the line `save|` saves the model to -f",
    ),
    VALUE_IS_TEXT: (
        "a value that is only partly a number",
        "the value in {text} is not wholly a number, so it was read as text; remove colons from raw text",
    ),
    TEXT_TOUCHES_BAR: (
        "a text value that touches a bar",
        "the value in {text} was ended at the bar, though VW would read on; put a space before the bar",
    ),
    VALUE_MISSING: (
        "no value after a colon",
        "no value follows the colon directly in {text}; write name:value, and remove colons from raw text",
    ),
    VALUE_IS_NAN: ("a value of NaN", "{text} is NaN, so it was left out; omit missing values"),
    NO_LABEL_COLUMN: (
        "no _label column",
        "the header {text} has no _label column, so no row has a label; --csv_header can name the columns",
    ),
    QUOTED_NUMBER: (
        "a number in quotes",
        "every cell is quoted, so the number {text} was read as text; export the file with quotes only around text",
    ),
    LABEL_NOT_A_NUMBER: ("a label that is not a number", "the label {text} is not a number"),
    LABEL_TOO_LARGE: (
        "a huge label or importance",
        "{text} is too large for a label, an importance or a base",
    ),
    LABEL_TOO_MANY_WORDS: (
        "too many words before the bar",
        "{text} is too many words for a label; a tag starts with ' and holds no spaces",
    ),
    IMPORTANCE_NOT_A_NUMBER: (
        "an importance or base that is not a number",
        "{text} stands where an importance or base belongs, but is not a number; "
        "a tag starts with ' or touches the bar, and holds no spaces",
    ),
    IMPORTANCE_NEGATIVE: ("a negative importance", "the importance {text} is negative"),
    CLASS_NOT_WHOLE: ("a class that is not a whole number", "the class {text} is not a whole number"),
    BAD_COST: ("a bad cost", "{text} is not class:cost with a numeric cost"),
    MIXED_COSTS: (
        "a misplaced line in a multi-line example",
        "in a multi-line example only the first line may be shared, and all or none of the others have a cost",
    ),
    LABEL_OF_WRONG_FORM: (
        "a label of the wrong form",
        "this task cannot take a label from the key {text} with its value; "
        'every task takes "_label" with a string, written as in the text format',
    ),
    LABEL_OUT_OF_RANGE: ("a label out of range", "the label {text} is out of range: {valid_labels}"),
    NO_BAR: ("no bar", "there is no bar before the features in {text}{likely_format}"),
    NOT_JSON: ("not being a JSON object", "the line is not one whole JSON object: {cause}"),
    BAD_JSON_VALUE: (
        "a JSON value that has no meaning",
        "the value of {text} has no meaning; an array holds numbers or objects, _multi holds objects, "
        "_text and _tag hold strings, and objects nest at most 100 deep",
    ),
    UNSUPPORTED_KEY: (
        "a key for multi-line examples",
        "the key {text} cannot be used here; only --csoaa_ldf and --wap_ldf take _multi, once in a line",
    ),
    WRONG_CELL_COUNT: ("a wrong number of cells", "the number of cells is {cause}"),
    BAD_QUOTE: (
        "a bad quote",
        "a quoted cell does not end with its quote in {text}; double any quote in a cell, and remove line breaks",
    ),
    BAD_SCALE: ("a bad namespace scale", "{text} is not a namespace with a numeric scale, such as |name:0.5"),
    COMMA_IN_NUMBER: (
        "a comma or space in a number",
        "{text} could have a decimal comma or grouped digits; write numbers as 1234.5",
    ),
    VALUE_TOO_LARGE: ("a huge value", "the value in {text} is too large to learn from; the limit is 1.8e19"),
    TOO_MANY_FEATURES: ("too many features", f"there are more than the limit of {MOST_FEATURES:,} features"),
}


def skips_line(fault: int) -> bool:
    return fault >= FIRST_LABEL_FAULT


def is_strictly_wrong(fault: int) -> bool:
    """Say whether --strict_parse stops at it."""
    return skips_line(fault) or fault in (VALUE_IS_TEXT, VALUE_IS_NAN)


def matters_only_in_training(fault: int) -> bool:
    return fault == LABEL_READ_AS_TAG


def name_fault(fault: int) -> str:
    return WORDS[fault][0]


def explain_fault(fault: int, excerpt: bytes, valid_labels: str) -> str:
    text = excerpt.decode(errors="replace")
    # `repr` keeps control characters in the data from reaching the terminal.
    shown = repr(text)
    # The excerpt of some faults is not a piece of the data but the parser's own words: the cause.
    return WORDS[fault][1].format(
        text=shown, cause=shown[1:-1], valid_labels=valid_labels, likely_format=likely_format(text)
    )


def likely_format(line: str) -> str:
    """Name the format that a line without a bar seems to be in."""
    words = line.split()
    if line.lstrip().startswith("{"):
        return "; it looks like JSON, which needs --json"
    if len(words) > 1 and words[1].partition(":")[0].isdigit() and ":" in words[1]:
        return "; it looks like LIBSVM, which needs ` |` after the label"
    if "\t" in line:
        return "; it looks like TSV; see --csv and `vwlite train`"
    if any(line.count(separator) >= len(words) for separator in ",;"):
        return "; it looks like CSV; see --csv and `vwlite train`"
    return ""
