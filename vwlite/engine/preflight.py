"""Check a run's files before it reads any data or changes anything."""

import contextlib
import os
import stat
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vwlite.engine.caching import cache_paths, settings_for_part
from vwlite.errors import OptionError
from vwlite.formats.locations import files_matching, is_pattern, is_url, local_path
from vwlite.formats.outputs import check_writable, inherited_descriptor
from vwlite.formats.streams import STANDARD_INPUT
from vwlite.options.settings import OPTIONS, Settings

OUTPUT_OPTIONS = (
    "final_regressor",
    "vw_model",
    "predictions",
    "raw_predictions",
    "readable_model",
    "invert_hash",
    "audit_regressor",
    "pid_file",
    "port_file",
)
# Training on in place is routine.
MAY_BE_ONE_FILE = {("-i", "-f"), ("-i", "--vw_model"), ("-i", "--save_per_pass")}


class Use(NamedTuple):
    flag: str
    path: str
    descriptor: int | None = None

    def identity(self) -> object:
        """Something that is equal for all names of one regular file, and None for pipes and devices."""
        with contextlib.suppress(OSError):
            status = os.stat(self.path if self.descriptor is None else self.descriptor)
            return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
        return os.path.realpath(self.path)


def check_clashes(settings: Settings, inputs: Iterable[Use] = (), outputs: Iterable[Use] = ()) -> None:
    """Refuse an output that is also an input or another output, under any name. Commands add files of their own."""
    taken: dict[object, list[Use]] = {}
    for use in (*_inputs(settings), *inputs):
        taken.setdefault(use.identity(), []).append(use)
    for use in (*_outputs(settings), *outputs):
        identity = use.identity()
        for other in taken.get(identity, []) if identity else []:
            shares_stream = use.descriptor is not None and use.descriptor == other.descriptor
            if not shares_stream and (other.flag, use.flag) not in MAY_BE_ONE_FILE:
                raise OptionError(
                    f"{use.flag} {use.path} would overwrite the file of {other.flag} {other.path}; choose another name"
                )
        taken.setdefault(identity, []).append(use)


def check_outputs(settings: Settings) -> None:
    for name in OUTPUT_OPTIONS:
        if path := getattr(settings, name):
            check_writable(path)


def _inputs(settings: Settings) -> Iterator[Use]:
    if settings.data:
        yield from (Use("-d", path) for path in _local_files(settings.data))
    elif not settings.no_stdin:
        yield Use("standard", "input", STANDARD_INPUT)
    if settings.initial_regressor:
        yield Use("-i", settings.initial_regressor)
    if settings.feature_mask and settings.feature_mask != settings.initial_regressor:
        yield Use("--feature_mask", settings.feature_mask)
    if settings.dictionary:
        from vwlite.features.dictionaries import find_dictionary

        for spec in settings.dictionary:
            if path := find_dictionary(spec, settings):
                yield Use("--dictionary", path)


def _local_files(data: str) -> list[str]:
    path = local_path(data)
    return files_matching(path) if is_pattern(path) and not is_url(path) else [path]


def _outputs(settings: Settings) -> Iterator[Use]:
    parts = [settings]
    if settings.data and is_pattern(settings.data) and (settings.cache or settings.cache_file):
        parts = [settings_for_part(settings, path) for path in _local_files(settings.data)]
    for path in dict.fromkeys(path for part in parts for path in cache_paths(part)):
        yield Use("--cache_file", path)
    for name in OUTPUT_OPTIONS:
        if path := getattr(settings, name):
            yield Use(OPTIONS[name].flag, path, inherited_descriptor(path))
    if settings.save_per_pass and settings.final_regressor:
        for number in range(min(settings.passes, 10_000) + 1):
            yield Use("--save_per_pass", f"{settings.final_regressor}.{number}")
