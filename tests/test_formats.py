"""What --json and --csv have in common: each gives what the same examples give as text, and what VW gives."""

import gzip
import random
import subprocess

import pytest

from tests.fuzz.cases import mutated
from tests.support import formats
from tests.support.formats import FLAGS
from tests.test_against_vw import compare
from vwlite.cli.main import execute

pytestmark = pytest.mark.parametrize("form", ["json", "csv"])

TASKS = [
    ("real", "-q ab --cubic aab -b 10"),
    ("binary", "--loss_function logistic --passes 3 -c -k"),
    ("class", "--oaa 5"),
    ("labels", "--multilabel_oaa 5"),
    ("costs", "--csoaa 5"),
]
CANDIDATES = "--csoaa_ldf m -q ab"


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *TASKS,
        ("candidates", CANDIDATES),
        ("class", "--oaa 5 --named_labels 5,4,3,2,1 --audit"),
        ("real", "--affix +2a --spelling b --redefine c:=b --ngram 2 -q ac"),
    ],
)
def test_equals_text(space, form, kind, options):
    space.write(text=formats.content("text", kind, 60), other=formats.content(form, kind, 60))
    assert space.predict(f"-d other {FLAGS[form]} {options}") == space.predict(f"-d text {options}")


@pytest.mark.parametrize(("kind", "options"), [*TASKS, ("real", "--hash all --hash_seed 7")])
def test_equals_vw(space, form, kind, options):
    if (form, kind) == ("csv", "class"):
        pytest.skip("VW takes the comma after a class for part of it")
    # VW orders two namespaces of CSV that share a letter by chance.
    space.write(d=formats.content(form, kind).replace("alt", "c"))
    compare(space, [f"-d d {FLAGS[form]} {options}"])


@pytest.mark.parametrize(("kind", "options"), [("real", ""), ("candidates", CANDIDATES)])
def test_large_input_comes_the_same_by_every_way(space, form, kind, options):
    count = 30_000 if kind == "real" else 6_000
    content = formats.content(form, kind, count).encode()
    space.write(text=formats.content("text", kind, count), d=content, crlf=content.replace(b"\n", b"\r\n"))
    space.write(zipped=gzip.compress(b"\xef\xbb\xbf" + content.replace(b"\n", b"\r"), 1))
    expected = space.predict(f"-d text {options}")
    for source in ("-d d --cache_file c --threads 3", "-d d --cache_file c", "-d crlf --threads 1", "-d zipped"):
        assert space.predict(f"{source} {FLAGS[form]} {options}") == expected, source
    assert space.predict(f"{FLAGS[form]} {options}", stdin=content) == expected


def test_a_pipe_is_answered_line_by_line(space, form):
    content = formats.content(form, "real", 3)
    expected = space.predict(FLAGS[form], stdin=content.encode())
    lines = content.splitlines(keepends=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with space.start(f"{FLAGS[form]} -p stdout --quiet", **pipes) as process:
        process.stdin.writelines(lines[:-3])
        for line, answer in zip(lines[-3:], expected, strict=True):
            process.stdin.write(line)
            assert process.stdout.readline() == f"{answer}\n"


def test_a_cache_is_rebuilt_when_the_options_of_the_format_change(space, form):
    other = {"json": "--json", "csv": "--csv --csv_ns_value b:3"}[form]
    space.write(d=formats.content(form, "real", 20))
    space.run(f"-d d {FLAGS[form]} -c")
    assert "using cache_file" in space.run(f"-d d {FLAGS[form]} -c").err
    assert "creating cache_file" in space.run(f"-d d {other} -c").err
    assert "creating cache_file" in space.attempt("-d d -c").err


def test_the_format_is_suggested(space, form):
    assert f"--{form}" in space.write(d=formats.content(form, "binary", 5)).fail("-d d")


def test_damaged_lines_never_crash_or_cost_other_lines(space, form, monkeypatch, capsys):
    monkeypatch.chdir(space.folder)
    for seed in range(150):
        rng = random.Random(seed)
        kind, options = rng.choice([*TASKS[2:], ("real", "--invert_hash h"), ("candidates", CANDIDATES)])
        first, _, rest = formats.content(form, kind, 4, seed).encode().partition(b"\n")
        damaged = mutated(rng, rest, 12).replace(b"\0", b"").replace(b"'", b'"')
        last = formats.content(form, kind, 40).encode().partition(b"\n")[2]
        space.write(d=b"\n".join([first, damaged, b"", last]), p="")
        assert execute(f"-d d {FLAGS[form]} {options} -b 8 -p p --quiet".split()) == 0, capsys.readouterr().err
        assert len(space.lines("p")) >= 39
