import subprocess
import sys

import pytest

from tests.support.workspace import Workspace


def pytest_sessionstart(session):
    """Rebuild in place after an edit, since stale compiled modules would shadow their sources."""
    root = session.config.rootpath
    headers = list((root / "vwlite").rglob("*.pxd"))
    sources = [root / "setup.py", *headers, *(header.with_suffix(".py") for header in headers)]
    edited = max(path.stat().st_mtime for path in sources if path.exists())
    built = min((path.stat().st_mtime for path in (root / "vwlite").rglob("*.so")), default=0)
    if edited > built and not hasattr(session.config, "workerinput"):
        subprocess.run([sys.executable, "setup.py", "-q", "build_ext", "--inplace"], cwd=root, check=True)


@pytest.fixture
def space(tmp_path):
    return Workspace(tmp_path)
