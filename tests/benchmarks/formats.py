"""Time --json and --csv beside VW, as whole processes, in turns. Prints a Markdown table of medians."""

import argparse
import itertools
import json
import statistics
import tempfile
from pathlib import Path

import numpy as np

from tests.benchmarks import workloads
from tests.benchmarks.__main__ import VWLITE, measure
from tests.support.programs import VW

NUMBERS = [f"I{i}" for i in range(13)]
CATEGORIES = [f"C{i}" for i in range(26)]


def clicks(rng):
    for line in workloads.clicks(rng):
        label, numbers, categories = line.split("|")
        counts = {name: int(count) for name, count in (word.split(":") for word in numbers.split()[1:])}
        # Without a letter before it, an id such as 12e45678 would be a number in CSV.
        yield int(label), counts, [f"x{word}" for word in categories.split()[1:]]


def clicks_json(rng):
    for label, counts, categories in clicks(rng):
        yield json.dumps({"_label": label, "i": counts, "c": dict(zip(CATEGORIES, categories, strict=True))})


def text_json(rng):
    for labels, body in workloads.documents(rng, 2, 1):
        yield json.dumps({"_label": 2 * labels[0] - 1, "_text": body})


def arrays_json(rng):
    while True:
        values = rng.normal(size=50).round(4)
        yield json.dumps({"_label": 1 if values.sum() > 0 else -1, "x": values.tolist()})


def clicks_csv(rng, pattern="{}"):
    yield ",".join(["_label", *(f"i|{name}" for name in NUMBERS), *(f"c|{name}" for name in CATEGORIES)])
    for label, counts, categories in clicks(rng):
        cells = [label, *(counts.get(name, "") for name in NUMBERS), *map(pattern.format, categories)]
        yield ",".join(map(str, cells))


def numbers_csv(rng):
    yield ",".join(["_label", *(f"x{i}" for i in range(50))])
    while True:
        values = rng.normal(size=50).round(4)
        yield ",".join(map(str, [1 if values.sum() > 0 else -1, *values.tolist()]))


CASES = [
    ("clicks", "--json --chain_hash", clicks_json, 200_000),
    ("clicks", "--json --chain_hash", clicks_json, 1_000),
    ("text", "--json", text_json, 100_000),
    ("arrays of 50 numbers", "--json", arrays_json, 200_000),
    ("clicks", "--csv", clicks_csv, 200_000),
    ("clicks", "--csv", clicks_csv, 1_000),
    ("clicks, with a comma in each quote", "--csv", lambda rng: clicks_csv(rng, '"{},"'), 200_000),
    ("clicks, with a quote in each quote", "--csv", lambda rng: clicks_csv(rng, '"{}"""'), 200_000),
    ("50 numbers", "--csv", numbers_csv, 200_000),
]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.formats", description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--folder", type=Path, default=Path("build/workloads"), help="where the data is kept")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    print("| Data | Rows | Flags | VW s | vwlite s | Times faster |\n|---|---|---|---|---|---|")
    for name, flags, make_lines, rows in CASES:
        path = options.folder.resolve() / f"{name.replace(' ', '_')}-{rows}.{flags.split()[0][2:]}"
        if not path.exists():
            lines = itertools.islice(make_lines(np.random.default_rng(0)), rows)
            path.write_text("".join(f"{line}\n" for line in lines))
        arguments = ["-d", str(path), *flags.split(), "--loss_function", "logistic", "-f", "model"]
        with tempfile.TemporaryDirectory() as folder:
            turns = [
                [measure([*program, *arguments], Path(folder)).wall for program in (VW, VWLITE)]
                for _ in range(options.runs)
            ]
        theirs, ours = map(statistics.median, zip(*turns, strict=True))
        print(f"| {name} | {rows:,} | `{flags}` | {theirs:.3f} | {ours:.3f} | {theirs / ours:.1f} |", flush=True)


if __name__ == "__main__":
    main()
