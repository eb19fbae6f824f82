"""The examples of docs/python.md and of the interface's docstrings run as written."""

import doctest
import re

import vwlite.api.model
from tests.support.workspace import ROOT

PAGE = ROOT / "docs/python.md"


def test_the_page(space, monkeypatch):
    (space / "samples").symlink_to(ROOT / "samples")
    monkeypatch.chdir(space.folder)
    space.run(re.search(r"comes from `vwlite (.*?)`", PAGE.read_text())[1])
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted > 0 == result.failed


def test_the_docstrings():
    result = doctest.testmod(vwlite.api.model)
    assert result.attempted > 0 == result.failed
