"""Time vwlite beside VW, as whole processes, in turns. Prints a Markdown table of medians."""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.cases import SUITES, Case
from tests.support.programs import VW

# As users start it: the script that pip puts beside the interpreter.
VWLITE = [str(Path(sys.executable).with_name("vwlite"))]
KIB_PER_RUSAGE_UNIT = 1 / 1024 if sys.platform == "darwin" else 1

COLUMNS = ["Workload, rows", "Command", "VW s", "vwlite s", "Times faster", "Goal", "CPU s", "Peak MB", "Times `cat`"]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def own_case(options):
    """Repeat the user's file to about the size asked for."""
    text = options.data.read_bytes().removesuffix(b"\n") + b"\n"
    repeats = max(round(options.megabytes * 1e6 / len(text)), 1)
    case = Case(options.data.stem, repeats * text.count(b"\n"), options.arguments)
    with path_of(case, options).open("wb") as file:
        file.writelines([text] * repeats)
    return case


def path_of(case, options):
    return options.folder / f"{case.workload}-{case.rows}-{options.seed}.vw"


def data_file(case, options):
    path = path_of(case, options)
    command = [sys.executable, "-m", "tests.benchmarks.workloads", case.workload, str(case.rows), str(options.seed)]
    make_once(path, command)
    return make_once(path.with_suffix(".vw.gz"), ["gzip", "-c", path]) if case.delivery == "gzip" else path


def make_once(path, command):
    if not path.exists():
        unfinished = path.with_suffix(".unfinished")
        with unfinished.open("wb") as file:
            subprocess.run(command, stdout=file, check=True)
        unfinished.rename(path)
    return path


def command_line(program, arguments, data_name, threads):
    words = shlex.split(arguments)
    if "--loss_function" not in words:
        words += ["--loss_function", "logistic"]
    if not {"-t", "-f"} & set(words):
        words += ["-f", "model"]
    if program is VW:
        # VW cannot shuffle, so there it runs the same job without.
        words = [word for word in words if word != "--shuffle"]
    elif threads:
        words += ["--threads", str(threads)]
    return [*program, "-d", data_name, *words]


def measure(command, folder, piped=None):
    # Replacing a model would make the file system write the new one out at once, for either program.
    (folder / "model").unlink(missing_ok=True)
    start = time.perf_counter()
    writer = subprocess.Popen(["cat", piped], stdout=subprocess.PIPE) if piped else None
    with (folder / "log").open("wb") as log:
        stdin = writer.stdout if writer else subprocess.DEVNULL
        process = subprocess.Popen(command, cwd=folder, stdin=stdin, stdout=subprocess.DEVNULL, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    if writer:
        writer.stdout.close()
        writer.wait()
    if status:
        sys.exit(f"{shlex.join(command)} failed:\n{(folder / 'log').read_text()[-500:]}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * KIB_PER_RUSAGE_UNIT / 1024)


def compare(case, options):
    """Give the median costs of VW, of vwlite, and of merely reading the file."""
    data = data_file(case, options)
    name, piped = ("/dev/stdin", data) if case.delivery == "pipe" else (data.name, None)
    with tempfile.TemporaryDirectory(dir=options.folder) as root:
        sides = [(VW, Path(root, "vw"), []), (VWLITE, Path(root, "vwlite"), [])]
        for program, folder, _ in sides:
            folder.mkdir()
            (folder / data.name).symlink_to(data)
            if case.set_up:
                measure(command_line(program, case.set_up, data.name, options.threads), folder)
        readings = []
        for _ in range(options.runs):
            readings.append(measure(["cat", str(data)], Path(root)))
            for program, folder, costs in sides:
                costs.append(measure(command_line(program, case.arguments, name, options.threads), folder, piped))
    series = [*(costs for _, _, costs in sides), readings]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in series]


def title_of(case):
    notes = [{"pipe": "from a pipe", "gzip": "gzipped"}.get(case.delivery), case.note]
    command = ", ".join(filter(None, [case.arguments and f"`{case.arguments}`", *notes])) or "one pass"
    return f"{case.workload}, {case.rows:,} | {command}"


def parse_options():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", default=["headline"], help=f"any of: {', '.join(SUITES)}")
    parser.add_argument("--only", default="", help="keep the rows that hold this text")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="multiply every row count by this")
    parser.add_argument("--threads", type=int, help="for vwlite")
    parser.add_argument("--folder", type=Path, default=Path("build/workloads"), help="where the data is kept")
    own = parser.add_argument_group("a file of your own, in place of the suites")
    own.add_argument("--data", type=Path, help="in VW's text format")
    own.add_argument("--arguments", default="", help="for both programs, as in --arguments='-b 24 -q ab'")
    own.add_argument("--megabytes", type=float, default=100, help="repeat the file to this size")
    options = parser.parse_args()
    options.folder = options.folder.resolve()
    options.folder.mkdir(parents=True, exist_ok=True)
    return options


def chosen_cases(options):
    if options.data:
        return [own_case(options)]
    cases = [case._replace(rows=round(case.rows * options.scale)) for suite in options.suites for case in SUITES[suite]]
    return [case for case in cases if options.only in title_of(case)]


def main():
    options = parse_options()
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    ratios = []
    for case in chosen_cases(options):
        theirs, ours, reading = compare(case, options)
        ratios.append(theirs.wall / ours.wall)
        print(
            f"| {title_of(case)} | {theirs.wall:.2f} | {ours.wall:.3f} | {ratios[-1]:.1f} "
            f"| {case.target:g}{'' if ratios[-1] >= case.target else ', missed'} "
            f"| {theirs.cpu:.2f} / {ours.cpu:.2f} | {theirs.megabytes:.0f} / {ours.megabytes:.0f} "
            f"| {ours.wall / reading.wall:.0f} |",
            flush=True,
        )
    print(f"\nThe geometric mean is {statistics.geometric_mean(ratios):.1f} times.")


if __name__ == "__main__":
    main()
