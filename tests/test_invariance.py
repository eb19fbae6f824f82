"""The result depends on the data and the options, and on nothing about how the work was done."""

import gzip
import random

import pytest

from tests.support import data
from vwlite.cli.main import execute
from vwlite.engine import recipe

CASES = [
    ("binary", "--loss_function logistic -q :: --ngram 2"),
    ("real", "--passes 3 --spelling a --holdout_period 7"),
    ("class", "--oaa 5 --shuffle --passes 2"),
    ("labels", "--multilabel_oaa 40 --loss_function logistic"),
    ("class", "--oaa 20 --l2 1e-5"),
    ("costs", "--csoaa 20 --coin"),
    ("candidates", "--csoaa_ldf m -q ak --passes 2 --shuffle"),
    ("binary", "--bfgs --passes 5 --l2 1"),
]


def outcome(space, arguments, **options):
    result = space.run(f"{arguments} -p p -f m", **options)
    return result.table, result.summary, (space / "p").read_bytes(), (space / "m").read_bytes()


@pytest.mark.parametrize(("kind", "options"), CASES)
def test_threads_builds_and_delivery(space, kind, options):
    text = data.text(kind, 1500 if kind == "candidates" else 9000).encode()
    space.write(d=text, zipped=gzip.compress(text, 1))
    expected = outcome(space, f"-d d {options} --threads 1")
    assert outcome(space, f"-d d {options} --threads 2 -c") == expected
    assert outcome(space, f"-d d {options} --threads 5 -c") == expected
    assert outcome(space, f"{options} --threads 3", stdin=text) == expected
    assert outcome(space, f"-d zipped {options}", environment={"VWLITE_BUILD": "portable"}) == expected
    assert outcome(space, f"-d d {options}", environment={"VWLITE_BUILD": "avx2"}) == expected


@pytest.mark.parametrize("seed", range(16))
def test_any_split_into_chunks(space, monkeypatch, seed):
    rng = random.Random(seed)
    kind, options = CASES[seed % len(CASES)]
    lines = data.text(kind, 60, seed).splitlines()
    lines.insert(rng.randrange(len(lines)), "a bad line")
    line_end = rng.choice(["\n", "\r\n", "\r"])
    space.write(clean="\n".join(lines) + "\n", d=line_end.join(lines) + rng.choice(["", line_end]))
    expected = outcome(space, f"-d clean {options}")[2:]
    monkeypatch.chdir(space.folder)
    for chunk_bytes in (2, rng.randint(3, 50), rng.randint(50, 2000)):
        monkeypatch.setattr(recipe, "CHUNK_BYTES", chunk_bytes)
        assert execute(f"-d d {options} -p p -f m --threads {rng.randint(1, 4)}".split()) == 0
        assert ((space / "p").read_bytes(), (space / "m").read_bytes()) == expected


SPARSE_CASES = [
    *("", "--nn 3", "--lrq ab2", "--ftrl", "--initial_t 2", "--bootstrap 3", "--ect 5", "--ect 200"),
    *(
        "--oaa 5",
        "--oaa 20 --threads 3",
        "--oaa 20 --initial_t 2",
        "--oaa 20 --nn 2",
        "--oaa 200",
        "--oaa 200 --oaa_subsample 3",
        "--oaa 20 --l1 1e-5",
    ),
    *("--oaa 20 --passes 3", "--oaa 20 --bfgs --passes 3 --l2 1"),
]


@pytest.mark.parametrize("options", SPARSE_CASES)
def test_a_sparse_table_equals_a_dense_one(space, options):
    space.write(d=data.text("class"))
    dense = space.predict(f"-d d -b 12 {options} -f dense")
    assert space.predict(f"-d d -b 12 {options} --sparse_weights -f sparse") == dense
    assert space.predict("-d d -t -i sparse") == space.predict("-d d -t -i dense --sparse_weights")


@pytest.mark.parametrize("options", ["-q ::", "--oaa 5", "--nn 2", "--bfgs --passes 3 --l2 1"])
def test_when_a_table_turns_dense_makes_no_difference(space, options):
    # The size of a file is known at once, while on a pipe the table turns dense on the way.
    text = data.text("class", 500).encode() * 80
    space.write(d=text)
    assert outcome(space, f"-d d -b 21 {options}") == outcome(space, f"-b 21 {options}", stdin=text)


@pytest.mark.parametrize("options", ["--oaa 20", "--oaa 20 --pistol --classweight 2:3", "--multilabel_oaa 30 --ftrl"])
def test_classes_shared_between_threads_match_vw(space, options):
    space.write(d=data.text("labels" if "multilabel" in options else "class", 6000))
    for run, name in ((space.run, "ours"), (space.vw, "theirs")):
        run(f"-d d {options} --holdout_after 5000 -p {name}")
    assert space.lines("ours") == space.lines("theirs")


def test_an_example_too_large_to_expand_at_once(space):
    words = " ".join(f"w{i}:0.1" for i in range(700))
    space.write(d=f"1 |a {words} |b x y\n-1 |a w1 |b x\n1 |a {words} |b y\n")
    arguments = "-d d -q aa --cubic aab -b 22"
    ours, theirs = space.run(f"{arguments} -p ours"), space.vw(f"{arguments} -p theirs")
    assert space.lines("ours") == space.lines("theirs")
    assert ours.summary[-1] == theirs.summary[-1]


def test_more_plain_features_than_float32_can_count(space):
    space.write(d=f"1 |a {' '.join(f'w{i}' for i in range(260))}\n")
    space.run("-d d --cubic aaa --permutations -b 10 --readable_model r")
    assert f"norm normalizer {2**24:g}" in space.lines("r")
