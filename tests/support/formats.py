"""The same seeded examples as text, JSON and CSV."""

import json
import random
from typing import NamedTuple

from tests.support.data import CLASSES

FLAGS = {"text": "", "json": "--json --chain_hash", "csv": "--csv"}
COLUMNS = ("a|topic", "a|word", "b|x", "b|y", "alt|z", "plain")


class Line(NamedTuple):
    label: str
    tag: str
    cells: tuple  # one for each column: a number, a string or None


def label_of(rng, kind, topic):
    return {
        "real": f"{topic - 1.5} {rng.choice([1, 2])}",
        "binary": "1" if topic % 2 else "-1",
        "class": f"{topic + 1}",
        "labels": ",".join(map(str, sorted({topic, rng.randrange(CLASSES)}))),
        "costs": " ".join(f"{k + 1}:{k != topic:d}" for k in range(CLASSES)),
    }[kind]


def lines(kind, count=200, seed=0):
    """Give each line, and None for the end of a multi-line example."""
    rng = random.Random(seed)
    for number in range(count):
        topic = rng.randrange(CLASSES)
        # Every reader of numbers rounds these alike.
        rest = [rng.choice([None, 0, 3, -1, 0.5]) for _ in range(4)]
        cells = (f"t{topic}", rng.choice([None, "слово", "a_rather_long_feature_value"]), *rest)
        if kind == "candidates":
            yield Line("shared", "", cells)
            for k in range(3):
                yield Line(f"{k + 1}:{k != topic % 3:d}", "", (None, None, k + 1, None, None, f"k{k}"))
            yield None
        else:
            yield Line(label_of(rng, kind, topic), rng.choice(["", f"n{number}"]), cells)


def namespaces(line):
    found = {}
    for column, cell in zip(COLUMNS, line.cells, strict=True):
        if cell is not None:
            namespace, _, name = column.rpartition("|")
            found.setdefault(namespace, {})[name] = cell
    return found


def as_text(line):
    sections = (
        f"|{namespace} " + " ".join(f"{name}:{cell}" for name, cell in cells.items())
        for namespace, cells in namespaces(line).items()
    )
    return f"{line.label} {line.tag}{' '.join(sections)}"


def as_object(line):
    found = namespaces(line)
    default = found.pop("", {})
    return {"_label": line.label, "_tag": line.tag or None, **found, **default}


def as_csv(line):
    label = f'"{line.label}"' if "," in line.label else line.label
    return ",".join([label, line.tag, *("" if cell is None else str(cell) for cell in line.cells)])


def content(form, kind, count=200, seed=0):
    header, render, end = {
        "text": ([], as_text, ""),
        "json": ([], lambda line: json.dumps(as_object(line)), ""),
        "csv": ([",".join(["_label", "_tag", *COLUMNS])], as_csv, "," * (len(COLUMNS) + 1)),
    }[form]
    rows = (end if line is None else render(line) for line in lines(kind, count, seed))
    return "".join(f"{row}\n" for row in (*header, *rows))
