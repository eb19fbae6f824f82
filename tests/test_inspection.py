"""Names of features, and `vwlite explain`."""

import pytest

from tests.support import data

TEXT = "1 |t good fine\n-1 |t bad fine\n1 |t good\n" * 20


@pytest.mark.parametrize("options", ["--passes 3 -c", "--passes 3", "--passes 2 --shuffle"])
def test_names_work_with_caches_and_passes(space, options):
    space.write(d=data.text("real", 50)).run("-d d -c")
    for _ in range(2):
        space.run(f"-d d -q ab --ngram 2 --invert_hash names --predict_only_model {options}")
        lines = space.lines("names")[11:]
        assert len(lines) > 100
        assert all(line.count(":") == 2 for line in lines)


def test_audit_regressor_names_the_same_weights(space):
    space.write(d=data.text("class", 40)).run("-d d -q ab --oaa 5 --l2 1e-4 -f m")
    space.run("-d d -t -i m --invert_hash names --predict_only_model")
    space.run("-d d -i m --audit_regressor audited")
    assert sorted(space.lines("audited")) == sorted(space.lines("names")[11:])


def test_every_pass_of_an_audit_has_names(space):
    audit = space.write(d="1 |a x\n").run("-d d -a --passes 3 --holdout_off").out
    assert audit.count("a^x:55432:1:") == 3


def test_a_model_keeps_its_dictionary(space):
    space.write(d=TEXT, words="good praise:2\r\n\nbad blame\n").run("-d d --dictionary t:words -f m")
    expected = space.predict("-d d -t -i m")
    assert space.predict("-d d -t -i m --dictionary t:words") == expected
    space.write(words="good blame\n")
    assert "has changed" in space.run("-d d -t -i m --dictionary t:words").err
    (space / "words").unlink()
    assert space.predict("-d d -t -i m") == expected


def test_explain_ranks_effective_weights(space):
    space.write(d=TEXT).run("-d d --l2 0.001 -f m")
    audited = {
        entry.split(":")[0]: float(entry.split(":")[3])
        for entry in space.run("-d d -t -i m -a").out.split()
        if ":" in entry
    }
    lines = [line.split() for line in space.run("explain -i m -d d --top 1").out.splitlines()]
    assert [line[1:] for line in (lines[2], lines[6])] == [["40", "t^good"], ["20", "t^bad"]]
    assert [float(lines[2][0]), float(lines[6][0])] == pytest.approx([audited["t^good"], audited["t^bad"]], rel=1e-3)


def test_explain_marks_collisions(space):
    space.write(d="1 | 1\n1 | 1\n1 | 17\n-1 | 2\n").run("-d d -b 4 -f m")
    assert "2  1  (collides with 17)" in space.run("explain -i m d").out


@pytest.mark.parametrize(
    ("text", "task"),
    [
        ("cat | purr\ndog | bark\nowl | hoot\n", "--oaa 3"),
        ("cat | purr\ndog,owl | bark hoot\nowl | hoot\n", "--multilabel_oaa 3"),
        ("cat:0 dog:1 | purr\ncat:1 dog:0 | bark\n", "--csoaa 3"),
    ],
)
def test_explain_one_class(space, text, task):
    space.write(d=text * 20).run(f"-d d {task} --named_labels cat,dog,owl -f m")
    lines = space.run("explain -i m -d d --label dog").out.splitlines()
    assert (lines[0], lines[2].split()[-1]) == ("For dog", "bark")
    assert "cat, dog, owl" in space.fail("explain -i m -d d --label fox")
