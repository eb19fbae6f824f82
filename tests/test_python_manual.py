"""The examples of docs/python.md and of the interface's docstrings run as written."""

import doctest

import vwlite.api.model
from tests.support.workspace import ROOT


def test_the_page(space, monkeypatch):
    (space / "samples").symlink_to(ROOT / "samples")
    monkeypatch.chdir(space.folder)
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 0 == result.failed


def test_the_docstrings():
    result = doctest.testmod(vwlite.api.model)
    assert result.attempted > 0 == result.failed
