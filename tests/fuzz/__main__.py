"""Build a copy of vwlite with the address and undefined-behaviour sanitizers, and fuzz it. Needs GCC."""

import argparse
import os
import shutil
import subprocess
import sys

from tests.support.workspace import ROOT

parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
parser.add_argument("--seconds", type=float, default=30)
parser.add_argument("--seed", type=int, default=0, help="of the first case; each case has the next")
options = parser.parse_args()

copy = ROOT / "build" / "sanitized"
for name in ("vwlite", "tests"):
    shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("*.so", "__pycache__"), dirs_exist_ok=True)
for name in ("setup.py", "pyproject.toml", "README.md"):
    shutil.copy2(ROOT / name, copy)
build = [sys.executable, "setup.py", "-q", "build_ext", "--inplace"]
subprocess.run(build, cwd=copy, env={**os.environ, "VWLITE_SANITIZE": "1"}, check=True)

environment = {
    **os.environ,
    "LD_PRELOAD": subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip(),
    "ASAN_OPTIONS": "detect_leaks=0:allocator_may_return_null=1",
    "PYTHONMALLOC": "malloc",
    "PYTHONPATH": str(copy),
}
cases = [sys.executable, "-m", "tests.fuzz.cases", str(options.seed), str(options.seconds)]
if subprocess.run(cases, cwd=copy, env=environment).returncode:
    sys.exit(f"the case that failed is in {copy / 'case'}, with its seed in the file `seed`")
