"""Choose, at import, between the portable build of a hot module and those tuned for x86-64."""

import os
from collections.abc import MutableSequence


def prefer_fastest_build(package_path: MutableSequence[str]) -> None:
    """Search first the folder of the best build that this processor can run.

    The environment variable VWLITE_BUILD can hold that back to `avx2` or `portable`.
    """
    package = package_path[0]
    if not os.path.isdir(os.path.join(package, "_avx2")):
        return
    from vwlite.x86 import runnable_builds

    wanted = os.environ.get("VWLITE_BUILD")
    builds = [build for build in runnable_builds() if not wanted or build == wanted]
    if builds:
        package_path.insert(0, os.path.join(package, f"_{builds[-1]}"))
