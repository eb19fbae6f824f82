"""A scratch folder in which to run vwlite and VW as users do."""

import os
import re
import shlex
import subprocess
from pathlib import Path
from typing import NamedTuple

from tests.support.programs import VW, VWLITE

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT)}
NUMBER = re.compile(r"(-?\d+\.?\d*(?:e[-+]?\d+)?)")
TABLE_ROW = re.compile(r"(-?\d+\.\d*|n\.a\.|unknown) ")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def warnings(self):
        return [line for line in self.err.splitlines() if line.startswith("warning: ")]

    @property
    def table(self):
        return [line for line in self.err.partition("finished run")[0].splitlines() if TABLE_ROW.match(line)]

    @property
    def summary(self):
        return [line for line in self.err.partition("finished run")[2].splitlines() if re.match(r"[^:]+ = ", line)]

    @property
    def loss(self):
        return float(re.search(r"average loss = (\S+)", self.err)[1])


class Workspace:
    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder = folder

    def __truediv__(self, name):
        return self.folder / name

    def within(self, name):
        return Workspace(self / name)

    def write(self, **files):
        for name, content in files.items():
            (self / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def lines(self, name):
        return (self / name).read_text(errors="replace").splitlines()

    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def attempt(self, arguments, stdin=None, program=VWLITE, environment=None, **options):
        feed = {"stdin": subprocess.DEVNULL} if stdin is None else {"input": stdin}
        done = subprocess.run(
            [*program, *shlex.split(arguments)],
            cwd=self.folder,
            env={**ENVIRONMENT, **(environment or {})},
            capture_output=True,
            timeout=120,
            **feed,
            **options,
        )
        result = Result(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace"))
        assert program is VW or "Traceback" not in result.err, result.err
        return result

    def run(self, arguments, **options):
        result = self.attempt(arguments, **options)
        assert result.status == 0, result.err
        return result

    def vw(self, arguments):
        return self.run(arguments, program=VW)

    def fail(self, arguments, **options):
        """Give the one error message of a run that must stop."""
        result = self.attempt(arguments, **options)
        assert result.status == 1, result.err
        (message,) = [line for line in result.err.splitlines() if line.startswith("vwlite: error: ")]
        return message

    def predict(self, arguments, **options):
        return self.run(f"{arguments} -p stdout", **options).out.splitlines()

    def start(self, arguments, **options):
        command = [*VWLITE, *shlex.split(arguments)]
        return subprocess.Popen(command, cwd=self.folder, env=ENVIRONMENT, **options)

    def shell(self, script):
        """Run a script in which `vwlite` is the program under test."""
        definition = f'vwlite() {{ {shlex.join(VWLITE)} "$@"; }}\n'
        return self.attempt(shlex.quote(definition + script), program=["bash", "-c"])


def assert_close(ours, theirs, tolerance=2e-5):
    """Compare lines of text whose numbers may differ by rounding."""
    assert len(ours) == len(theirs)
    for our_line, their_line in zip(ours, theirs, strict=True):
        our_parts, their_parts = (NUMBER.split(" ".join(line.split())) for line in (our_line, their_line))
        assert our_parts[::2] == their_parts[::2], (our_line, their_line)
        for our_number, their_number in zip(map(float, our_parts[1::2]), map(float, their_parts[1::2]), strict=True):
            assert abs(our_number - their_number) <= tolerance * max(1, abs(their_number)), (our_line, their_line)
