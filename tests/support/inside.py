"""Running a command in a workspace, but in the test's own process."""

import contextlib
import csv
import json

from tests.support.evaluation import attempt
from tests.support.workspace import Result


def run_inside(space, arguments, status=0):
    with contextlib.chdir(space.folder):
        result = Result(*attempt(arguments))
    assert result.status == status, result.err
    return result


def run_json(space, arguments):
    return json.loads(run_inside(space, f"{arguments} --json").out)


def read_csv(space, name):
    with open(space / name, newline="") as file:
        return list(csv.DictReader(file))


def write_csv(space, name, rows):
    with open(space / name, "w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
