"""When the weight table takes its memory."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import data

HUGE_PAGES = Path("/sys/kernel/mm/transparent_hugepage/enabled")


def peak_megabytes(space, arguments):
    """Ask a small process in between, since a child's peak starts from the size of its parent."""
    script = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", script, sys.executable, "-m", "vwlite", *arguments.split()]
    return int(subprocess.run(command, cwd=space.folder, capture_output=True, check=True).stdout) / 1024


@pytest.mark.skipif(not HUGE_PAGES.exists() or "[always]" in HUGE_PAGES.read_text(), reason="needs ordinary pages")
def test_a_long_job_on_few_features_leaves_most_of_a_large_table_untouched(space):
    space.write(d=data.text("binary", 200) * 100)
    arguments = "-d d -b 24 --passes 40 --holdout_off"
    assert peak_megabytes(space, f"{arguments} -f dense") < 100
    space.run(f"{arguments} --sparse_weights -f sparse")
    assert space.predict("-d d -t -i dense") == space.predict("-d d -t -i sparse")
