"""Choose, at import, between the portable build of a hot module and its AVX2 build."""

import os
from collections.abc import MutableSequence


def prefer_fastest_build(package_path: MutableSequence[str]) -> None:
    """Search a package's AVX2 folder first, if it has one and this processor can run it."""
    folder = os.path.join(package_path[0], "_avx2")
    if os.path.isdir(folder) and not os.environ.get("VWLITE_PORTABLE"):
        from vwlite.x86 import supports_avx2

        if supports_avx2():
            package_path.insert(0, folder)
