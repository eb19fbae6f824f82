"""What vwlite adds to VW's multilabel output."""

import math

import pytest

from tests.support import data
from tests.support.workspace import Workspace


@pytest.fixture(scope="module", params=["--multilabel_oaa", "--plt"])
def trained(request, tmp_path_factory):
    space = Workspace(tmp_path_factory.mktemp("multilabel"))
    space.write(d=data.text("labels", 12), test=data.text("labels", 400, seed=1))
    space.run(f"-d d {request.param} 5 --loss_function logistic -f m")
    return space


def pairs(line):
    return {
        int(label): float(number)
        for label, _, number in (word.partition(":") for word in line.replace(",", " ").split())
        if number
    }


def chosen(space, options):
    lines = space.predict(f"-d test -t -i m {options}")
    return [[int(label) for label in line.split(" ")[0].split(",") if label] for line in lines]


@pytest.fixture(scope="module")
def probabilities(trained):
    return [pairs(line) for line in trained.predict("-d test -t -i m --probabilities --top_k 5")]


@pytest.mark.parametrize(
    ("options", "threshold", "least", "most"),
    [
        ("", 0.5, 0, 5),
        ("--threshold 0.3", 0.3, 0, 5),
        ("--min_labels 1", 0.5, 1, 5),
        ("--threshold 0.9 --min_labels 2", 0.9, 2, 5),
        ("--top_k 2", 0, 2, 2),
        ("--top_k 2 --threshold 0.4", 0.4, 0, 2),
    ],
)
def test_the_rules_for_choosing(trained, probabilities, options, threshold, least, most):
    for labels, chances in zip(chosen(trained, options), probabilities, strict=True):
        count = min(max(sum(chance > threshold for chance in chances.values()), least), most)
        found = [chances[label] for label in labels]
        assert (found if "top_k" in options else sorted(found, reverse=True)) == sorted(chances.values())[::-1][:count]


def test_probabilities_are_the_sigmoids_of_the_raw_scores(space):
    space.write(d=data.text("labels", 400))
    plain = space.run("-d d --multilabel_oaa 5 --loss_function logistic")
    assert space.run("-d d --multilabel_oaa 5 --loss_function logistic --probabilities -p p -r r").loss == plain.loss
    for chances, scores in zip(map(pairs, space.lines("p")), map(pairs, space.lines("r")), strict=True):
        assert chances == pytest.approx({label: 1 / (1 + math.exp(-scores[label])) for label in range(5)}, abs=1e-5)


@pytest.mark.parametrize("task", ["--multilabel_oaa", "--plt"])
def test_labels_by_name(space, task):
    space.write(d="sql,c# | query linq\nc++ | pointer\n" * 30)
    space.run(f"-d d {task} 3 --named_labels c#,c++,sql --loss_function logistic -f m")
    assert [sorted(line.strip().split(",")) for line in space.predict("-d d -t -i m")[:2]] == [["c#", "sql"], ["c++"]]
