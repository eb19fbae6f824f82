"""What a user says about a table's columns. This module is light, since the command line imports it."""

import enum
from collections.abc import Iterator
from dataclasses import dataclass

from vwlite.errors import OptionError

SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " "}
DECIMAL_NAMES = {"point": ".", "dot": ".", "comma": ","}


class Role(enum.StrEnum):
    TEXT = "text"
    NUMBER = "number"
    CATEGORY = "category"
    LABEL = "label"
    WEIGHT = "weight"
    IGNORED = "ignored"


class Task(enum.StrEnum):
    BINARY = "binary"
    MULTICLASS = "multiclass"
    MULTILABEL = "multilabel"
    REGRESSION = "regression"


FEATURE_ROLES = (Role.TEXT, Role.NUMBER, Role.CATEGORY)
ROLE_OF_OPTION = {
    "label": Role.LABEL,
    "labels": Role.LABEL,
    "weight": Role.WEIGHT,
    "text": Role.TEXT,
    "number": Role.NUMBER,
    "category": Role.CATEGORY,
    "ignore_column": Role.IGNORED,
}


@dataclass(frozen=True)
class ColumnChoices:
    """Each field is the option of the same name. Columns go by name or, in a table with no header, by number from 1."""

    text: tuple[str, ...] = ()
    label: str | None = None
    labels: str | None = None
    ignore_column: tuple[str, ...] = ()
    weight: str | None = None
    number: tuple[str, ...] = ()
    category: tuple[str, ...] = ()
    task: Task | None = None
    no_header: bool = False
    separator: str | None = None
    decimal: str | None = None
    label_separator: str | None = None

    def __post_init__(self) -> None:
        for option, names in (
            ("separator", SEPARATOR_NAMES),
            ("label_separator", SEPARATOR_NAMES),
            ("decimal", DECIMAL_NAMES),
        ):
            object.__setattr__(self, option, names.get(getattr(self, option), getattr(self, option)))
        if self.task not in {None, *Task}:
            raise OptionError(f"--task must be one of {', '.join(Task)}, not '{self.task}'")
        object.__setattr__(self, "task", self.task and Task(self.task))
        if self.label is not None and self.labels is not None:
            raise OptionError("give --label for one class or number in each row, or --labels for lists, but not both")
        if self.labels is not None and self.task not in {None, Task.MULTILABEL}:
            raise OptionError(f"--labels is for lists of labels; with --task {self.task}, give --label")
        if self.separator is not None and (
            len(self.separator.encode(errors="replace")) != 1 or self.separator in '"\r\n\0'
        ):
            raise OptionError(f"--separator takes one ASCII character, or tab, but has {self.separator!r}")
        if self.decimal not in {None, *DECIMAL_NAMES.values()}:
            raise OptionError(f"--decimal takes point or comma, but has {self.decimal!r}")
        if self.label_separator == "":
            raise OptionError("--label_separator needs a character")

    def named_columns(self) -> Iterator[tuple[str, str]]:
        """Give each option that names a column, with that name."""
        for option in ROLE_OF_OPTION:
            value = getattr(self, option)
            for name in [value] if isinstance(value, str) else value or ():
                yield option, name
