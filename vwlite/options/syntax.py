"""The small languages of option values. Each reader raises ValueError on what it cannot read."""

import codecs
import math
import os
import re
from typing import NamedTuple

from vwlite.options.declaration import to_number
from vwlite.options.limits import LONGEST_INTERACTION, LONGEST_RUN, MOST_MEMBERS

DEFAULT_GROUP = ord(" ")
WILDCARD = ord(":")


class Affix(NamedTuple):
    group: int
    length: int
    is_prefix: bool


class ProgressInterval(NamedTuple):
    step: float
    is_additive: bool


def groups(text: str) -> bytes:
    r"""Read one group per byte; `\xHH` stands for any byte."""
    return re.sub(rb"\\x([0-9a-fA-F]{2})", lambda found: bytes([int(found[1], 16)]), os.fsencode(text))


def spell_group(group: int) -> str:
    return chr(group) if ord(" ") < group <= ord("~") else f"\\x{group:02x}"


def term(text: str, shortest: int = 2, longest: int = LONGEST_INTERACTION) -> bytes:
    """Read the groups of one interaction."""
    named = groups(text)
    if not shortest <= len(named) <= longest:
        count = shortest if shortest == longest else f"{shortest} to {longest}"
        raise ValueError(f"'{text}' must name {count} namespaces, each by its first letter")
    return named


def pair(text: str) -> bytes:
    return term(text, 2, 2)


def triple(text: str) -> bytes:
    return term(text, 3, 3)


def group_number(text: str) -> tuple[int | None, int]:
    """Read `3`, which is for every group, or `a3`, which is for group a."""
    spelled = groups(text)
    if spelled.isdigit():
        return None, int(spelled)
    if not spelled[1:].isdigit():
        raise ValueError(f"'{text}' is neither a number nor a namespace's first letter and a number")
    return spelled[0], int(spelled[1:])


def number_per_group(texts: tuple[str, ...], default: int) -> list[int]:
    """Give each of the 256 groups its number; a later value overrides an earlier one."""
    numbers = [default] * 256
    for group, number in map(group_number, texts):
        if group is None:
            numbers = [number] * 256
        else:
            numbers[group] = number
    return numbers


def ngram_patterns(length: int, skips: int) -> int:
    """Count the n-grams that can start at one word."""
    return sum(math.comb(skips + gaps, gaps) for gaps in range(1, length))


def affixes(text: str) -> list[Affix]:
    """Read a list such as `+2a,-3b,1`."""
    found = []
    for item in filter(None, text.split(",")):
        match = re.fullmatch(rb"([+-]?)([1-7])(.?)", groups(item), re.DOTALL)
        if not match:
            raise ValueError(f"'{item}' must be + or -, a length from 1 to 7, and a namespace's first letter")
        found.append(Affix((match[3] or b" ")[0], int(match[2]), match[1] != b"-"))
    return found


def spelled_group(text: str) -> int:
    """Read a value of --spelling, in which `_` is the default group."""
    return DEFAULT_GROUP if text in {"_", ""} else groups(text)[0]


def redefinition(text: str) -> tuple[int, bytes]:
    """Read `N:=S` as the new group and the groups that move to it."""
    target, arrow, sources = groups(text).partition(b":=")
    if not arrow or len(target) > 1:
        raise ValueError(f"'{text}' must look like N:=S, where N is one letter")
    return (target or b" ")[0], sources or b" "


def dictionary(text: str) -> tuple[int, str]:
    """Read `a:FILE` or `FILE` as a group and a file name."""
    if len(text) > 2 and text[1] == ":" and text[0].isascii():
        return ord(text[0]), text[2:]
    return DEFAULT_GROUP, text


def low_rank(text: str) -> tuple[int, int, int]:
    """Read `ab5` as two groups and a number of factors."""
    spelled = groups(text)
    if not spelled[2:].isdigit() or not 0 < int(spelled[2:]) <= MOST_MEMBERS or WILDCARD in spelled:
        raise ValueError(f"'{text}' must be two namespaces' first letters and a rank from 1 to {MOST_MEMBERS:,}")
    return spelled[0], spelled[1], int(spelled[2:])


def class_names(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    if len(set(names)) < len(names):
        raise ValueError("a name is listed twice")
    if spoilt := [name for name in names if re.search(r"[\s|]|^'", name, re.ASCII)]:
        raise ValueError(f"'{spoilt[0]}' cannot be a label, which has no spaces or bars and does not start with '")
    return names


def class_weights(text: str) -> dict[int, float]:
    """Read `class:weight,class:weight`."""
    weights = {}
    for item in filter(None, text.split(",")):
        match = re.fullmatch(r"\s*([-+]?\d{1,9}):(.+)", item)
        if not match or to_number(match[2]) < 0:
            raise ValueError(f"'{item}' must look like class:weight, with a weight of 0 or more")
        weights[int(match[1])] = to_number(match[2])
    return weights


def separator(text: str) -> str:
    """Read --csv_separator."""
    character = "\t" if text == r"\t" else text
    if not re.fullmatch(r'[^"|:.+\-A-Za-z0-9\0\r\n]', character) or not character.isascii():
        raise ValueError(
            f"'{text}' must be \\t or one ASCII character that is no quote, bar, colon or part of a number"
        )
    return character


def namespace_scales(text: str) -> dict[bytes, float]:
    """Read `name:0.5,:2`, in which the empty name is the default namespace's."""
    scales = {}
    for item in filter(None, text.split(",")):
        name, colon, scale = item.rpartition(":")
        if not colon:
            raise ValueError(f"'{item}' must look like namespace:number")
        scales[os.fsencode(name.strip())] = to_number(scale)
    return scales


def run_lengths(text: str) -> range:
    """Read --chars: `2-5`, `3`, or `0` for none."""
    if text == "0":
        return range(0)
    match = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", text, re.ASCII)
    if not match or not 0 < int(match[1]) <= int(match[2] or match[1]) <= LONGEST_RUN:
        raise ValueError(f"'{text}' must be 0, or a range such as 2-5 within 1-{LONGEST_RUN}")
    return range(int(match[1]), int(match[2] or match[1]) + 1)


def progress_interval(text: str) -> ProgressInterval:
    """Read -P: a whole number is added to the weight so far, and one with a point multiplies it."""
    number = to_number(text)
    if "." not in text:
        return ProgressInterval(max(number, 1), is_additive=True)
    return ProgressInterval(number if number > 1 else number + 1, is_additive=False)


def encoding(text: str) -> codecs.CodecInfo:
    try:
        "".encode(text)
    except LookupError:
        raise ValueError(f"'{text}' is not the name of a text encoding") from None
    return codecs.lookup(text)
