"""How the data is cut. That depends on the data and the options, never on the workers."""

import contextlib
import glob
import itertools
import math
import os
from typing import NamedTuple

from vwlite.errors import InputError, OptionError
from vwlite.formats.locations import data_files, is_pattern, is_url, shown
from vwlite.formats.parts import PartStream, Span
from vwlite.options.settings import Settings

SHARD_BYTES = 256 << 20
MOST_SHARDS_BY_DEFAULT = 256


class Shard(NamedTuple):
    path: str  # the same for every machine
    name: str  # as the user would write it
    span: Span | None = None
    file_size: int | None = None  # when the spans were laid out

    @property
    def starts_file(self) -> bool:
        return self.span is None or self.span.start == 0


def plan_shards(settings: Settings, folder: str, is_multiline: bool) -> list[Shard]:
    """List the shards in the order of the input. A relative path starts from `folder`."""
    data = str(settings.data)
    prefix = "" if is_url(data) or os.path.isabs(data) else os.path.join(folder, "")
    if not is_pattern(data) or os.path.lexists(prefix + data):
        return _cut(Shard(prefix + data, shown(data)), settings, is_multiline)
    if settings.shards:
        raise OptionError("--shards cuts a single file; the shards of a pattern are its files")
    return [Shard(path, shown(path.removeprefix(prefix))) for path in data_files(glob.escape(prefix) + data)]


def _cut(whole: Shard, settings: Settings, is_multiline: bool) -> list[Shard]:
    if not is_url(whole.path) and os.path.exists(whole.path) and not os.path.isfile(whole.path):
        raise InputError(f"--cluster needs data that each worker can read, but {whole.name} is not a regular file")
    with contextlib.closing(PartStream(whole.path)) as stream:
        size, obstacle = stream.size or 0, _obstacle_to_cutting(stream, settings)
    count = settings.shards or (1 if obstacle else min(math.ceil(size / SHARD_BYTES), MOST_SHARDS_BY_DEFAULT))
    if count <= 1:
        return [whole]
    if obstacle:
        raise OptionError(f"--shards: {whole.name} cannot be cut, since {obstacle}; split it, and give a pattern")
    ends = sorted({size * i // count for i in range(count + 1)})
    spans = [Span(start, end, is_multiline, settings.json) for start, end in itertools.pairwise(ends)]
    return [whole._replace(span=span, file_size=size) for span in spans] or [whole]


def _obstacle_to_cutting(stream: PartStream, settings: Settings) -> str | None:
    if stream.size is None:
        return "its size is not known"
    if stream.is_compressed():
        return "it is compressed"
    if settings.csv or settings.encoding:
        return f"{'--csv' if settings.csv else '--encoding'} reads it from its start"
    return None
