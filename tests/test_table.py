"""The room that the weight table takes, in memory and in a file."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import data
from tests.support.inside import run_inside

HUGE_PAGES = Path("/sys/kernel/mm/transparent_hugepage/enabled")


def peak_megabytes(space, arguments):
    """Ask a small process in between, since a child's peak starts from the size of its parent."""
    script = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", script, sys.executable, "-m", "vwlite", *arguments.split()]
    return int(subprocess.run(command, cwd=space.folder, capture_output=True, check=True).stdout) / 1024


def weight_lines(space, name):
    return [line for line in space.lines(name) if line.partition(":")[0].isdigit()]


@pytest.mark.skipif(not HUGE_PAGES.exists() or "[always]" in HUGE_PAGES.read_text(), reason="needs ordinary pages")
def test_a_long_job_on_few_features_leaves_most_of_a_large_table_untouched(space):
    space.write(d=data.text("binary", 200) * 100)
    arguments = "-d d -b 24 --passes 40 --holdout_off"
    assert peak_megabytes(space, f"{arguments} -f dense") < 100
    space.run(f"{arguments} --sparse_weights -f sparse")
    assert space.predict("-d d -t -i dense") == space.predict("-d d -t -i sparse")


@pytest.mark.parametrize("rare_label", ["", "1"])
def test_predicting_takes_no_room_in_a_model_that_could_learn(space, rare_label):
    words = [" ".join(f"w{line}_{word}" for word in range(20)) for line in range(10_000)]
    space.write(d="".join(f"{'' if line % 100 else rare_label} | {each}\n" for line, each in enumerate(words)))
    # Rows for all these words would take 270 MB.
    assert peak_megabytes(space, "-d d --oaa 100 -b 26 --sparse_weights -p p") < 100


@pytest.mark.parametrize("bits", [7, 12, 24])
@pytest.mark.parametrize("make", [data.words, data.text])
@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *(("binary", options) for options in ("", "--sgd", "--normalized", "--adaptive", "--ftrl")),
        *(("class", options) for options in ("--oaa 5", "--oaa 11 --loss_function hinge", "--oaa 5 --normalized")),
    ],
)
def test_a_file_holds_every_number_however_full_the_table(space, kind, options, make, bits):
    space.write(d=make(kind))
    run_inside(space, f"-d d {options} -b {bits} -f m --readable_model trained")
    run_inside(space, "--no_stdin -i m --readable_model loaded")
    assert weight_lines(space, "loaded") == weight_lines(space, "trained") != []


@pytest.mark.parametrize(("kind", "options"), [("binary", "-b 10"), ("class", "-b 13 --oaa 8")])
def test_plain_words_take_little_more_than_two_numbers_a_weight(space, kind, options):
    space.write(d=data.words(kind, 500))
    space.run(f"-d d {options} -f m --readable_model r")
    space.run(f"--no_stdin {options} -f empty")
    weights = len(weight_lines(space, "r"))
    assert (space / "m").stat().st_size - (space / "empty").stat().st_size < 9 * weights


def test_a_sparse_table_with_initial_state_saves_only_what_was_learned(space):
    space.write(d="1:0 | a\n2:1 | a\n3:0 | a\n| b\n")
    run_inside(space, "-d d --csoaa 100 --noconstant --sparse_weights --initial_t 2 --readable_model r")
    # Those are the slots of one cell: the first eight classes of `a`.
    assert len(weight_lines(space, "r")) == 8
