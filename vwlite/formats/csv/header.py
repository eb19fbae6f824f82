"""What a header says of each column."""

import csv
import os
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from vwlite.errors import OptionError
from vwlite.formats.streams import UnreadableError

LABEL, TAG = b"_label", b"_tag"
USUAL_SEPARATORS = {",": ",", ";": "';'", "\t": r"'\t'"}


class FeatureColumn(NamedTuple):
    position: int
    namespace: bytes
    name: bytes
    ordinal: int  # among the columns of its namespace that have its name, or have none as it has


class Header(NamedTuple):
    width: int
    label: int | None
    tag: int | None
    features: list[FeatureColumn]  # each namespace's together, in the order in which the namespaces first appear


def given_header(option: str) -> Header:
    try:
        return read_header([os.fsencode(name) for name in next(csv.reader([option], strict=True))])
    except (csv.Error, UnreadableError) as error:
        raise OptionError(f"--csv_header: {error}") from None


def check_separator(names: Sequence[bytes], separator: str) -> None:
    """Refuse a file's header that is a single cell only because another separator was expected."""
    for other, spelled in USUAL_SEPARATORS.items():
        if len(names) == 1 and other != separator and other.encode() in names[0]:
            raise UnreadableError(f"the header is a single cell, {_shown(names[0])}; pass --csv_separator {spelled}")


def read_header(names: Sequence[bytes]) -> Header:
    roles: dict[bytes, int] = {}
    namespaces: dict[bytes, list[FeatureColumn]] = {}
    seen: Counter[tuple[bytes, bytes]] = Counter()
    for position, cell in enumerate(names):
        if cell.strip() in (LABEL, TAG):
            if roles.setdefault(cell.strip(), position) != position:
                raise UnreadableError(f"the header has two columns named {_shown(cell.strip())}")
            continue
        namespace, _, name = cell.rpartition(b"|")
        if b"|" in namespace:
            raise UnreadableError(f"the header's cell {_shown(cell)} has two bars; write namespace|name")
        namespaces.setdefault(namespace, []).append(FeatureColumn(position, namespace, name, seen[namespace, name]))
        seen[namespace, name] += 1
    features = [column for columns in namespaces.values() for column in columns]
    return Header(len(names), roles.get(LABEL), roles.get(TAG), features)


def _shown(cell: bytes) -> str:
    return repr(cell[:60].decode(errors="replace"))
