"""The words for what can be wrong with a line."""

from cython.cimports.vwlite.core.layout import (
    BAD_COST,
    BAD_SCALE,
    CLASS_NOT_WHOLE,
    COMMA_IN_NUMBER,
    FIRST_LABEL_FAULT,
    IMPORTANCE_NEGATIVE,
    IMPORTANCE_NOT_A_NUMBER,
    LABEL_NOT_A_NUMBER,
    LABEL_OUT_OF_RANGE,
    LABEL_READ_AS_TAG,
    LABEL_TOO_LARGE,
    LABEL_TOO_MANY_WORDS,
    MIXED_COSTS,
    NO_BAR,
    ODD_SPACE_IN_LABEL,
    SAVE_WITH_NAME,
    TEXT_TOUCHES_BAR,
    TOO_MANY_FEATURES,
    VALUE_IS_NAN,
    VALUE_IS_TEXT,
    VALUE_MISSING,
    VALUE_TOO_LARGE,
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
    LABEL_OUT_OF_RANGE: ("a label out of range", "the label {text} is out of range: {valid_labels}"),
    NO_BAR: ("no bar", "there is no bar before the features in {text}{likely_format}"),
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
    return WORDS[fault][1].format(text=repr(text), valid_labels=valid_labels, likely_format=likely_format(text))


def likely_format(line: str) -> str:
    """Name the format that a line without a bar seems to be in."""
    words = line.split()
    if line.lstrip().startswith("{"):
        return "; it looks like JSON"
    if len(words) > 1 and words[1].partition(":")[0].isdigit() and ":" in words[1]:
        return "; it looks like LIBSVM, which needs ` |` after the label"
    if "\t" in line:
        return "; it looks like TSV"
    if any(line.count(separator) >= len(words) for separator in ",;"):
        return "; it looks like CSV"
    return ""
