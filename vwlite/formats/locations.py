"""What -d can name besides one file: a pattern or a URL."""

import contextlib
import os
import re
from collections.abc import Iterator
from typing import Any

from vwlite.errors import InputError, describe

CACHE_SUFFIX = ".cache"
CHAIN = "::"  # as in zip://train.vw::s3://bucket/data.zip


def is_url(path: str) -> bool:
    return "://" in path and bool(re.match(r"([a-z][a-z0-9+]*::)*[a-z][a-z0-9+]*://", path))


def is_pattern(path: str) -> bool:
    if is_url(path):
        # A question mark starts a query, and brackets can hold an address.
        return "*" in path.partition("?")[0]
    return any(wildcard in path for wildcard in "*?[") and not os.path.lexists(path)


def shown(path: str) -> str:
    """Spell a path for messages and logs, without the password or the signature that a URL may hold."""
    return re.sub(r"(?<=://)[^/@]*@|\?.*", "", path) if is_url(path) else path


def local_path(path: str) -> str:
    """Give the file that a URL reads in the end, in case that is on this machine."""
    return path.rpartition(CHAIN)[2].removeprefix("file://") if is_url(path) else path


def files_matching(pattern: str) -> list[str]:
    """List the files in the order of their names, without the caches that lie beside them."""
    if is_url(pattern):
        found = _urls_matching(pattern)
    else:
        import glob

        found = [path for path in glob.glob(pattern, recursive=True) if not os.path.isdir(path)]
    return sorted({path for path in found if not path.partition(CHAIN)[0].endswith(CACHE_SUFFIX)})


def data_files(data: str) -> list[str]:
    files = files_matching(data) if is_pattern(data) else [data]
    if not files:
        raise InputError(f"no file matches {shown(data)}")
    return files


def _urls_matching(pattern: str) -> list[str]:
    head, chain, rest = pattern.partition(CHAIN)
    with reaching(pattern):
        system, path = file_system(pattern)
        found = system.glob(path, detail=True)
    # As in a shell, a wildcard leaves out hidden files, such as Hadoop's checksums.
    names = [name for name, facts in found.items() if facts["type"] == "file" and os.path.basename(name)[0] != "."]
    # The paths of some file systems lack the host.
    urls = (head.removesuffix(path) + name if head.endswith(path) else system.unstrip_protocol(name) for name in names)
    return [url + chain + rest for url in urls]


def file_system(url: str) -> tuple[Any, str]:
    """Give fsspec's file system for a URL, and the path within it."""
    from importlib import import_module

    try:
        fsspec = import_module("fsspec")
    except ImportError:
        raise InputError(f"reading {shown(url)} needs fsspec: pip install 'vwlite[urls]'") from None
    system, path = fsspec.url_to_fs(url)
    return system, path


@contextlib.contextmanager
def reaching(path: str) -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError):
        raise
    except FileNotFoundError:
        raise InputError(f"cannot read {shown(path)}: it does not exist or cannot be reached") from None
    except Exception as error:  # each file system has error types of its own
        raise InputError(f"cannot read {shown(path)}: {describe(error).replace(path, shown(path))}") from None
