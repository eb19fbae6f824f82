"""--cluster, with a real scheduler and worker processes."""

import contextlib
import gzip
import itertools
import random
import re
import signal
import socket

import pytest

from tests.support import data
from tests.support.clusters import Cluster
from tests.support.programs import VWLITE
from tests.support.quick import QuickWorkspace
from tests.support.workspace import assert_close
from vwlite.formats.parts import PartStream, Span

# For a worker's --preload: die once a batch of the second pass has been learned.
DIE_IN_SECOND_PASS = """
import os, signal
from vwlite.engine.session import Session

def take(self, *arguments, take=Session.take):
    take(self, *arguments)
    if self.passes_made == 1:
        os.kill(os.getpid(), signal.SIGKILL)

Session.take = take
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with contextlib.closing(Cluster(tmp_path_factory.mktemp("cluster"))) as cluster:
        cluster.add_worker()
        cluster.wait_for_workers(1)
        yield cluster


@pytest.fixture
def space(tmp_path, capfd):
    return QuickWorkspace(tmp_path, capfd)


@pytest.fixture
def shared(space, cluster):
    return lambda arguments: space.run(f"{arguments} --cluster {cluster.address}")


def write_parts(space, kind, sizes=(60, 40, 50)):
    parts = [data.text(kind, size, seed) for seed, size in enumerate(sizes)]
    return space.write(whole="".join(parts), **{f"part-{i}": part for i, part in enumerate(parts)})


def predictions(space, run, arguments):
    run(f"{arguments} -p p")
    return space.lines("p")


@pytest.mark.parametrize(("options", "constant"), [("", "-0.079289 4.87277 1"), ("--sgd -l 0.1", "-0.0414051")])
def test_the_constant_is_that_of_two_vw_nodes(space, shared, options, constant):
    space.write(a1="1 | a\n", a2="-1 | a b\n-1 | b\n", a3="")
    shared(f"-d 'a?' {options} --readable_model text")
    assert_close([line for line in space.lines("text") if line.startswith("116060:")], [f"116060:{constant}"], 1e-6)


@pytest.mark.parametrize(
    ("kind", "options"), [("real", "-q ab --l2 1e-3"), ("class", "--oaa 5 --random_weights -b 12")]
)
def test_each_pass_is_a_merge_of_ordinary_runs(space, shared, kind, options):
    options += " --adaptive -l 0.1 --holdout_off --min_prediction -3 --max_prediction 5"
    write_parts(space, kind)
    shared(f"-d 'part-*' {options} --passes 2 -f m")
    for start in (options, "-i merged"):
        for i in range(3):
            space.run(f"-d part-{i} {start} -f m{i}")
        space.run("merge m0 m1 m2 -f merged")
    assert_close(
        *(predictions(space, space.run, f"-d whole -i {model} -r r") + space.lines("r") for model in ("m", "merged"))
    )


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("real", "--passes 30 -l 3 --early_terminate 2 --decay_learning_rate 0.9 --shuffle"),
        ("real", "--sgd -l 0.05 --passes 2 --dictionary a:words --sparse_weights"),
        ("binary", "--lrq ab2 --bootstrap 2 --passes 2"),
        ("class", "--oaa 5 --probabilities --loss_function logistic --passes 3"),
        ("labels", "--plt 5 --loss_function logistic --normalized -l 1 --passes 2"),
    ],
)
def test_one_shard_is_one_machine(space, shared, kind, options):
    space.write(d=data.text(kind, 100), words="Topic1x0 first:2 odd\n")
    expected, result = space.run(f"-d d {options} -f one -p p1"), shared(f"-d d {options} -f m -p p2")
    assert (result.summary, result.warnings) == (expected.summary, expected.warnings)
    assert space.lines("p2") == space.lines("p1")
    seed = "--random_seed 1"
    assert predictions(space, space.run, f"-d d -i m {seed}") == predictions(space, space.run, f"-d d -i one {seed}")


def test_the_holdout_of_all_shards_picks_the_pass(space, shared):
    write_parts(space, "real")
    result = shared("-d 'part-*' --passes 40 -l 3 -q ab --early_terminate 2 --save_per_pass -f m")
    losses = [float(row.split()[1]) for row in result.table]
    best = losses.index(min(losses)) + 1
    assert len(losses) == best + 2 < 40
    assert result.loss == pytest.approx(min(losses), abs=2e-6)
    assert "number of examples per pass = 135" in result.summary
    assert (space / "m").read_bytes() == (space / f"m.{best}").read_bytes()


@pytest.mark.parametrize(
    ("kind", "options"), [("binary", "--loss_function logistic"), ("real", ""), ("class", "--oaa 5")]
)
def test_bfgs_has_the_objective_of_the_pooled_data(space, shared, kind, options):
    write_parts(space, kind)
    options += " --bfgs --l2 1 --passes 6 --holdout_off"
    results = [space.run(f"-d whole {options} -f one"), shared(f"-d 'part-*' {options} -f m")]
    expected, steps = (re.findall(r"^ \d .*", result.err, re.MULTILINE) for result in results)
    assert len(steps) == 6
    assert_close(steps, expected, 1e-4)
    assert_close(*(predictions(space, space.run, f"-d whole -t -i {model}") for model in ("m", "one")), 1e-4)


@pytest.mark.parametrize(
    ("kind", "options", "test_options"),
    [
        ("real", "--ftrl", "-r r"),
        ("labels", "--plt 5 --loss_function logistic", "--top_k 2"),
        ("candidates", "--csoaa_ldf m -q ak", ""),
    ],
)
def test_predictions_come_in_input_order(space, shared, kind, options, test_options):
    write_parts(space, kind).write(r="")
    space.run(f"-d whole {options} -f m")
    expected, rows = space.run(f"-d whole -t -i m -p p {test_options}"), space.lines("p") + space.lines("r")
    for source in ("whole --shards 7", "'part-*'", f"file://{space.folder}/whole --shards 3"):
        assert_close(shared(f"-d {source} -t -i m -p p {test_options}").summary, expected.summary)
        assert space.lines("p") + space.lines("r") == rows


@pytest.mark.parametrize("is_multiline", [False, True])
def test_spans_share_out_whole_examples(space, is_multiline):
    content = b"1 | a\r\n\r\n2 | b\n3 | c\n \n\n\n4 | d\n\nBZh | e"
    path = str(space.write(d=content) / "d")
    for cuts in itertools.combinations(range(1, len(content)), 2):
        parts = []
        for start, end in itertools.pairwise([0, *cuts, len(content)]):
            with contextlib.closing(PartStream(path, span=Span(start, end, is_multiline))) as stream:
                parts.append(bytes((room := memoryview(bytearray(99)))[: stream.readinto(room)]))
        assert b"".join(parts) == content
        assert all(
            re.search(rb"(^|\n)\s*\n$" if is_multiline else rb"\n$", part) for part in [*filter(None, parts)][:-1]
        )


def test_json_examples_of_one_line_each_are_shared_out(space, shared):
    lines = [f'{{"u": {i}, "_multi": [{{"_label": "1:0", "a": 1}}, {{"_label": "2:1", "b": 1}}]}}\n' for i in range(9)]
    space.write(d="".join(lines), a1="".join(lines[:6]), a2="".join(lines[6:]))
    options = "--json --csoaa_ldf m"
    shared(f"-d d --shards 2 {options} -f cut")
    shared(f"-d 'a?' {options} -f parts")
    assert (space / "cut").read_bytes() == (space / "parts").read_bytes()


def test_bad_lines_have_their_own_file_and_line(space, shared, cluster):
    lines = ["1 | x\n"] * 300
    for number in (77, 160, 161, 240, 300):
        lines[number - 1] = "oops | x\n"
    space.write(d="".join(lines), e="1 | x:1,5\n1 | x\n")
    assert shared("-d d --shards 4 --passes 2").warnings == space.run("-d d --passes 2").warnings
    assert shared("-d '[de]'").warnings == space.run("-d '[de]'").warnings
    assert "error: d:77: " in space.attempt(f"-d d --shards 9 --strict_parse -f m --cluster {cluster.address}").err
    assert not (space / "m").exists()


def test_shards_agree_on_a_class_0_that_each_meets_at_another_time(space, shared):
    space.write(a1="0 | x\n1 | y\n2 | z\n" * 9, a2="2 | z\n0 | x\n" * 9, a3="1 | y\n" * 9, d="| x\n| y\n| z\n")
    shared("-d 'a?' --oaa 3 --passes 2 -f m")
    assert predictions(space, space.run, "-d d -t -i m") == ["0", "1", "2"]


def test_caches(space, shared, cluster):
    write_parts(space, "real")
    shared("-d whole --shards 2 --passes 2 -f plain")
    assert not [*space.folder.glob("*.cache"), *cluster.folder.rglob("vwlite-*")]
    for _ in range(2):
        shared("-d whole --shards 2 --passes 2 -c -f m")
        assert (space / "m").read_bytes() == (space / "plain").read_bytes()
    assert len([*space.folder.glob("whole.*.cache")]) == 2
    space.write(whole=(space / "whole").read_text().replace("Topic", "Cipot"))
    assert predictions(space, shared, "-d whole --shards 2 -c") == predictions(space, shared, "-d whole --shards 2")


def test_neither_the_workers_nor_the_loss_of_one_changes_the_model(space, shared, cluster):
    write_parts(space, "binary", sizes=[3000, 2000, 2500, 1000, 3000])
    arguments = "-d 'part-*' --passes 3 --holdout_off -q ab"
    shared(f"{arguments} -f with_one -p p1")
    (cluster.folder / "die.py").write_text(DIE_IN_SECOND_PASS)
    victim = cluster.add_worker("--preload", "die.py")
    cluster.wait_for_workers(2)
    shared(f"{arguments} -f with_a_loss -p p2")
    assert victim.wait(timeout=10) == -signal.SIGKILL
    assert (space / "with_a_loss").read_bytes() == (space / "with_one").read_bytes()
    assert space.lines("p2") == space.lines("p1")


def test_a_local_cluster(space, shared):
    write_parts(space, "real")
    shared("-d 'part-*' --passes 2 -f expected")
    assert space.run("-d 'part-*' --passes 2 --cluster local --threads 2 -f m --quiet", program=VWLITE).err == ""
    assert (space / "m").read_bytes() == (space / "expected").read_bytes()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("-d d --ftrl", "no average"),
        ("-d d --nn 2", "hidden units"),
        ("-d d --invert_hash text", "--invert_hash"),
        ("-d d --examples 1", "--examples"),
        ("", "needs -d"),
        ("-d /dev/null", "regular file"),
        ("-d nothing", "cannot read"),
        ("-d 'x*'", "no file matches"),
        ("-d 'd*' --shards 2", "single file"),
        ("-d z --shards 2", "compressed"),
    ],
)
def test_refusals_come_before_any_worker(space, options, reason):
    space.write(d="1 | a\n", z=gzip.compress(b"1 | a\n"))
    result = space.attempt(f"{options} --cluster local")
    assert result.status == 1
    assert reason in result.err


def test_a_scheduler_that_is_not_there(space, monkeypatch):
    monkeypatch.setattr("vwlite.cluster.connection.SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "cannot reach" in space.attempt(f"-d d --cluster tcp://127.0.0.1:{unused.getsockname()[1]}").err


def test_a_plain_run_imports_nothing_of_this(space):
    report = space.write(d="1 | a\n").run("-d d -f m", environment={"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "vwlite.engine.run" in report
    assert not re.search(r"dask|distributed|fsspec|vwlite\.cluster|vwlite\.formats\.parts|\bglob\b", report)


@pytest.mark.parametrize(
    ("labels", "options"), [([-1] * 380 + [1] * 20, ""), (range(400), ""), ([1, 2, 3, 4] * 100, "--oaa 4")]
)
def test_shards_with_different_labels_stop_the_run(space, cluster, shared, labels, options):
    command = f"-d d --shards 2 {options} -f m"
    space.write(d="".join(f"{label:4} | a\n" for label in sorted(labels)))
    assert "very different labels" in space.fail(f"{command} --shuffle --cluster {cluster.address}")
    assert set(space.contents()) == {"d"}
    shared(f"{command} --bfgs --passes 3")
    shared(f"{command} -t -i m")
    space.write(d="".join(f"{label:4} | a\n" for label in random.Random(0).sample(labels, len(labels))))
    assert "very different labels" not in shared(command).err
