"""Time one `vwlite tune` beside the 60 pairs of VW runs that it replaces, or check its scores against plain runs."""

import argparse
import csv
import itertools
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.__main__ import VWLITE, make_once, measure
from tests.support.programs import VW

FOLDS = 5
RATES, PENALTIES = ("0.1", "0.3", "1", "3"), ("0", "1e-7", "1e-6")
LOSS = ["--loss_function", "logistic"]
GRID = ["--grid", f"learning_rate={','.join(RATES)}", "--grid", f"l2={','.join(PENALTIES)}"]


def write_folds(data, folder):
    """Cut the data as `tune` did. VW is not charged for this."""
    with (folder / "scores.csv").open() as file:
        folds = [int(row["fold"]) - 1 for row in csv.DictReader(file)]
    lines = list(zip(folds, data.read_bytes().splitlines(keepends=True), strict=True))
    for fold in range(FOLDS):
        (folder / f"train{fold}").write_bytes(b"".join(line for each, line in lines if each != fold))
        (folder / f"test{fold}").write_bytes(b"".join(line for each, line in lines if each == fold))


def training(program, rate, penalty, fold):
    return [*program, "-d", f"train{fold}", *LOSS, "-l", rate, "--l2", penalty, "-f", "fold.model", "--quiet"]


def time_vw(folder):
    seconds = 0
    for rate, penalty, fold in itertools.product(RATES, PENALTIES, range(FOLDS)):
        (folder / "fold.model").unlink(missing_ok=True)
        seconds += measure(training(VW, rate, penalty, fold), folder).wall
        seconds += measure([*VW, "-d", f"test{fold}", "-t", "-i", "fold.model", "-p", "out", "--quiet"], folder).wall
    return seconds


def output_of(command, folder):
    return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout


def largest_difference(ranking, folder):
    differences = []
    for entry, fold in itertools.product(ranking, range(FOLDS)):
        output_of(training(VWLITE, *map(str, entry["options"].values()), fold), folder)
        plain = json.loads(output_of([*VWLITE, "eval", f"test{fold}", "-i", "fold.model", "--json"], folder))
        differences.append(abs(plain["metrics"]["auc"] - entry["scores"][fold]))
    return max(differences)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.tuning", description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=5, help="of vwlite")
    parser.add_argument(
        "--check", action="store_true", help="compare all 60 scores with those of plain runs, not VW's time"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        workload = [sys.executable, "-m", "tests.benchmarks.workloads", "text", str(options.rows), "0"]
        data = make_once(folder / "train.vw", workload)
        tune = [*VWLITE, "tune", data.name, *LOSS, "--folds", str(FOLDS), "--metric", "auc", *GRID]
        costs = [measure([*tune, "--oof", "scores.csv", "-f", "model"], folder) for _ in range(options.runs)]
        wall, cpu, megabytes = map(statistics.median, zip(*costs, strict=True))
        write_folds(data, folder)
        print(f"tune: {wall:.2f} s, {cpu:.2f} s of CPU, {megabytes:.0f} MB")
        if options.check:
            ranking = json.loads(output_of([*tune, "--json"], folder))["ranking"]
            print(f"largest difference from a plain run's AUC: {largest_difference(ranking, folder):g}")
        else:
            theirs = time_vw(folder)
            print(f"VW: {theirs:.1f} s, {theirs / wall:.1f} times as long")


if __name__ == "__main__":
    main()
