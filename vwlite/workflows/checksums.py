"""How a file of out-of-fold scores names the files that it came with."""

import os

import mmh3

from vwlite.engine.caching import is_named_file
from vwlite.errors import InputError, describe
from vwlite.formats.outputs import COPY_BYTES, Write, is_written_in_place


class Checksum:
    def __init__(self) -> None:
        self._hasher = mmh3.mmh3_x64_128()

    def passing_to(self, write: Write) -> Write:
        def write_and_add(content: bytes | memoryview) -> None:
            write(content)
            self._hasher.update(content)

        return write_and_add

    def text(self) -> str:
        return self._hasher.digest().hex()


def copy_file(path: str, write: Write) -> str:
    """Give a file's content to `write`, and return its checksum."""
    checksum = Checksum()
    write = checksum.passing_to(write)
    try:
        with open(path, "rb") as file:
            while block := file.read(COPY_BYTES):
                write(block)
    except OSError as error:
        raise InputError(f"cannot read {path}: {describe(error)}") from None
    return checksum.text()


def checksum_of_file(path: str | None) -> str | None:
    """Give None for what cannot be read again, such as a pipe."""
    return copy_file(path, lambda block: None) if path and is_named_file(path) else None


def path_beside(owner: str, path: str | None) -> str | None:
    """Name a file from the folder of another, so that the two can move together."""
    if path is None or is_written_in_place(path):
        return None
    folder = os.curdir if is_written_in_place(owner) else os.path.dirname(os.path.realpath(owner))
    return os.path.relpath(os.path.realpath(path), folder)
