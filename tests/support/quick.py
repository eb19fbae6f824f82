"""A workspace that runs vwlite in this process where it can, for tests of many small commands."""

import contextlib
import shlex

from tests.support.workspace import Result, Workspace
from vwlite.cli.main import execute


class QuickWorkspace(Workspace):
    def __init__(self, folder, capfd):
        super().__init__(folder)
        self._capfd = capfd

    def attempt(self, arguments, **options):
        if options:
            return super().attempt(arguments, **options)
        self._capfd.readouterr()
        with contextlib.chdir(self.folder):
            return Result(execute(shlex.split(arguments)), *self._capfd.readouterr())
