"""Finding and reading the files of --dictionary."""

import os

from vwlite.core.batch import Batch
from vwlite.core.buffer import Buffer
from vwlite.core.hashing import NameHasher
from vwlite.errors import InputError
from vwlite.features.derived import Dictionary
from vwlite.formats.faults import explain_fault, skips_line
from vwlite.formats.streams import DataStream
from vwlite.formats.text.chunks import TextChunks
from vwlite.formats.text.labels import SimpleLabels
from vwlite.formats.text.parser import TextParser
from vwlite.options import syntax
from vwlite.options.settings import Settings

CHUNK_BYTES = 1 << 20
BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def find_dictionary(spec: str, settings: Settings) -> str | None:
    """Look under --dictionary_path, then in the current folder, then along PATH, as VW does."""
    _, name = syntax.dictionary(spec)
    paths = (os.path.join(folder, name) for folder in (*settings.dictionary_path, "", *os.get_exec_path()))
    return next((path for path in paths if os.path.exists(path) and not os.path.isdir(path)), None)


def read_dictionary(path: str, encoding: str | None) -> bytes:
    """Read a dictionary as data is read, into lines that each end with LF."""
    stream = DataStream(path, encoding)
    chunks, chunk = TextChunks(stream, CHUNK_BYTES), Buffer()
    lines = []
    try:
        while chunks.fill(chunk):
            lines += bytes(chunk.view()).splitlines()
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    finally:
        stream.close()
    return b"".join(line.removeprefix(BYTE_ORDER_MARK).strip() + b"\n" for line in lines)


def parse_dictionary(spec: str, text: bytes, hasher: NameHasher) -> Dictionary:
    """Read each line as a word, and then as features of the default namespace."""
    group, name = syntax.dictionary(spec)
    entries = [(*line.split(maxsplit=1), b"", b"") for line in text.splitlines()]
    chunk, batch = Buffer(), Batch()
    chunk.extend(b"".join(b"| " + entry[1] + b"\n" for entry in entries))
    TextParser(hasher, SimpleLabels(), keeps_names=False).read(chunk, batch)
    for row, fault, excerpt in batch.faults():
        if skips_line(fault):
            raise InputError(f"{name}:{row + 1}: {explain_fault(fault, excerpt, '')}")
    return Dictionary(group, [entry[0] for entry in entries], batch)
