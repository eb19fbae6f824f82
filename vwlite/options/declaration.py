"""The vocabulary in which `settings` declares options."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, Generic, Self, TypeVar, overload

from vwlite.errors import OptionError

T = TypeVar("T")
D = TypeVar("D")

LARGEST_FLOAT32 = 3.4028234e38


class Kept(Enum):
    """Whether a model keeps an option, and what a different value does when the model is loaded."""

    NO = "no"
    FIXED = "yes; it cannot change"
    FEATURES = "yes; a change warns"
    DEFAULT = "yes; the command line wins"


class Option(Generic[T]):
    """One option. Read from a `Settings` object, it gives the value in force."""

    def __init__(
        self,
        convert: Callable[[Any], T],
        default: T,
        metavar: str,
        description: str,
        choices: Iterable[str] = (),
    ) -> None:
        self.convert = convert
        self.default = default
        self.metavar = metavar
        self.description = description
        self.choices = tuple(choices)
        self.name = ""
        self.letter = ""
        self.kept = Kept.NO
        self.family = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, settings: None, owner: type) -> Self: ...
    @overload
    def __get__(self, settings: object, owner: type) -> T: ...
    def __get__(self, settings: object, owner: type) -> Self | T:
        # A given value sits in the instance's dictionary, where Python looks first.
        return self if settings is None else self.default

    def short(self, letter: str) -> Self:
        self.letter = letter
        return self

    def keep(self, kept: Kept = Kept.DEFAULT, family: str = "") -> Self:
        """Store it in models. Giving any option of a family replaces all that a model has of it."""
        self.kept = kept
        self.family = family
        return self

    @property
    def flag(self) -> str:
        """The spelling that users know best."""
        return f"-{self.letter}" if self.letter else f"--{self.name}"

    @property
    def is_switch(self) -> bool:
        return not self.metavar

    @property
    def repeats(self) -> bool:
        return isinstance(self.default, tuple)

    @property
    def names_files(self) -> bool:
        return self.metavar.endswith(("FILE", "FOLDER"))

    @property
    def help(self) -> str:
        """The description, with the choices and any default that is worth saying."""
        choices = f" One of: {', '.join(self.choices)}." if len(self.choices) > 1 else ""
        has_default = self.default and not self.is_switch and len(self.choices) != 1
        default = f"{self.default:g}" if isinstance(self.default, float) else self.default
        return self.description + choices + (f" Default: {default}." if has_default else "")

    def checked(self, value: object) -> T:
        try:
            return self.convert(value)
        except (ValueError, TypeError) as error:
            raise OptionError(f"{self.flag}: {error}") from None

    def spell(self, value: object) -> str:
        """Write the option as it would be typed."""
        if not value and (self.is_switch or self.repeats or value is None):
            return f"no {self.flag}"
        if self.is_switch:
            return self.flag
        return " ".join(f"{self.flag} {each}" for each in (value if isinstance(value, tuple) else [value]))


def switch(description: str) -> Option[bool]:
    return Option(bool, False, "", description)


def whole(default: D, description: str, low: int = 0, high: int = 2**63 - 1) -> Option[int | D]:
    def convert(value: object) -> int:
        try:
            number = int(str(value))
        except ValueError:
            raise ValueError(f"'{value}' is not a whole number") from None
        _check_range(number, low, high)
        return number

    return Option(convert, default, "N", description)


def real(
    default: D, description: str, low: float = -LARGEST_FLOAT32, high: float = LARGEST_FLOAT32
) -> Option[float | D]:
    def convert(value: object) -> float:
        number = to_number(value)
        _check_range(number, low, high)
        return number

    return Option(convert, default, "X", description)


def choice(default: D, choices: Iterable[str], description: str) -> Option[str | D]:
    names = tuple(choices)

    def convert(value: object) -> str:
        if value not in names:
            raise ValueError(f"'{value}' is not one of {', '.join(names)}")
        return str(value)

    return Option(convert, default, "NAME", description, names)


def text(metavar: str, description: str, check: Callable[[str], object] = str) -> Option[str | None]:
    return Option(lambda value: _checked_text(value, check), None, metavar, description)


def path(description: str) -> Option[str | None]:
    return text("FILE", description, _check_path)


def several(metavar: str, description: str, check: Callable[[str], object] = str) -> Option[tuple[str, ...]]:
    def convert(values: Iterable[object]) -> tuple[str, ...]:
        return tuple(_checked_text(each, check) for each in ([values] if isinstance(values, str) else values))

    return Option(convert, (), metavar, description)


def to_number(value: object) -> float:
    """Read a number that float32 can hold."""
    try:
        number = float(str(value))
    except ValueError:
        raise ValueError(f"'{value}' is not a number") from None
    if not abs(number) <= LARGEST_FLOAT32:
        raise ValueError(f"'{value}' is not a finite number")
    return number


def _check_range(number: float, low: float, high: float) -> None:
    if number < low:
        raise ValueError(f"{number} is too small; the least allowed is {low}")
    if number > high:
        raise ValueError(f"{number} is too large; the limit is {high}")


def _check_path(name: str) -> None:
    if not name:
        raise ValueError("the file name is empty")


def _checked_text(value: object, check: Callable[[str], object]) -> str:
    spelled = os.fspath(value) if isinstance(value, os.PathLike) else str(value)
    check(spelled)
    return str(spelled)
