"""Run commands in this process, which spares each test the imports of NumPy and Arrow."""

import contextlib
import io
import json
import shlex

import pytest

from vwlite.cli.main import execute


@pytest.fixture
def inside_space(space, monkeypatch):
    monkeypatch.chdir(space.folder)


def attempt(arguments):
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()) as err:
        status = execute(shlex.split(arguments))
    return status, out.getvalue(), err.getvalue()


def run(arguments):
    status, out, err = attempt(arguments)
    assert status == 0, err
    return out


def evaluate(arguments):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    return json.loads(run(f"eval {arguments} --json"), parse_constant=refuse)


def assert_metrics(result, expected, tolerance=1e-4):
    assert {name: result["metrics"][name] for name in expected} == pytest.approx(expected, abs=tolerance)


def refusal(arguments):
    status, out, err = attempt(f"eval {arguments}")
    assert (status, out) == (1, "")
    return err
