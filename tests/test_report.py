"""The page of `vwlite eval --report`."""

import re
from html.parser import HTMLParser

import numpy as np
import pytest

from tests.support import data
from tests.support.evaluation import evaluate, inside_space, run  # noqa: F401 (a fixture)
from vwlite.workflows.evaluation.report.chart import BOTTOM, LEFT, RIGHT, TOP

CURVES = ["ROC curve", "Precision and recall", "Threshold", "Calibration"]
MARKUP = "</td><script>alert(1)</script><img/src=x>\"'&amp;"


class Page(HTMLParser):
    """The elements of a page in their order, each as its tag, its attributes and the text that follows its start."""

    def __init__(self, path):
        super().__init__()
        self.elements = []
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.elements.append([tag, dict(attributes), ""])

    def handle_data(self, text):
        if self.elements:
            self.elements[-1][2] += text

    def texts(self, *tags):
        return [text for tag, _, text in self.elements if tag in tags]

    def values(self, *names):
        return [attributes[name] for _, attributes, _ in self.elements for name in names if name in attributes]


pytestmark = pytest.mark.usefixtures("inside_space")


def report(space, arguments):
    result = evaluate(f"{arguments} --report page")
    page = Page(space / "page")
    assert not {"script", "img", "link", "iframe"} & {tag for tag, _, _ in page.elements}
    assert not page.values("src", "href")
    assert not re.search("url|@import", "".join(page.texts("style")))
    assert not re.search("nan|inf", " ".join(page.values("points", "cx", "cy", "r", "x", "y", "height", "style")))
    return result, page


@pytest.mark.parametrize(
    ("kind", "options", "charts"),
    [
        ("binary", "--loss_function logistic", [*CURVES, "Gains", "Separation"]),
        ("binary", "--loss_function hinge", [*CURVES, "Gains", "Separation"]),
        ("class", "--oaa 5 --loss_function logistic", CURVES),
        ("costs", "--csoaa 5", CURVES),
        ("labels", "--multilabel_oaa 5", CURVES),
        ("labels", "--plt 5 --loss_function logistic", CURVES),
        ("real", "", ["Truth against prediction", "Errors"]),
    ],
)
def test_each_task_has_its_charts_and_top_words(space, kind, options, charts):
    space.write(train=data.text(kind, 60), test=data.text(kind, 100, seed=1))
    run(f"-d train -f model --quiet {options}")
    result, page = report(space, "test -i model")
    assert page.texts("h3") == charts
    assert ("Confusion matrix" in page.texts("h2")) == (kind != "real")
    assert list(map(float, page.texts("dd"))) == pytest.approx(list(result["metrics"].values()), abs=1e-4)
    assert any(text.startswith("a^Topic") for text in page.texts("bdi"))


def test_the_area_under_the_drawn_curve_is_the_auc(space):
    random = np.random.default_rng(0)
    truth = random.random(5000) < 0.3
    space.write(
        test="\n".join(map(str, truth * 1)), out="\n".join(map(str, (truth + random.normal(size=5000)).round(1)))
    )
    result, page = report(space, "test -p out")
    _chance, curve, *_ = page.values("points")
    x, y = np.array([point.split(",") for point in curve.split()], float).T
    area = (np.diff(x) * (BOTTOM - (y[1:] + y[:-1]) / 2)).sum() / (RIGHT - LEFT) / (BOTTOM - TOP)
    assert area == pytest.approx(result["metrics"]["auc"], abs=1e-3)


def test_names_in_the_data_stay_text(space):
    names = [MARKUP[:28], "<b>", "plain"]
    space.write(**{"<i>": "".join(f"{name} | {MARKUP}{number}\n" for number, name in enumerate(names)) * 5})
    run(f"-d '<i>' --oaa 3 --named_labels '{','.join(names)}' -f model --quiet")
    _, page = report(space, "'<i>' -i model")
    assert {*names, f"{MARKUP}0"} <= set(page.texts("bdi"))
    assert page.texts("h1") == ["Evaluation of model on <i>"]


def test_a_table_model_shows_its_words(space):
    space.write(train="text,y\n" + "good film,<u>\nbad film,</u>\n" * 20)
    run("train train --text text --label y -f model")
    _, page = report(space, "train -i model")
    assert {"For <u>", "For </u>"} == set(page.texts("caption"))
    assert any("good" in text for text in page.texts("bdi"))


@pytest.mark.parametrize(
    ("truth", "predictions"),
    [
        ("1", "0.5"),
        ("1 -1", "0.5 0.5"),
        ("1 -1", "-2.5 -2.5"),
        ("1 -1 1", "1e30 -1e30 0.5"),
        ("1 -1", "1 -1"),
        ("2.5", "2.5"),
        ("2.5 2.5", "1e9 1e9"),
        ("a b c", "a a a"),
        ("0,1 0,1", "0:1,1:1 0:1,1:1"),
        ("0,1 1", "0:-3,1:-3 0:-3,1:-3"),
        (" ".join(map(str, range(40))), " ".join(map(str, range(40)))),
    ],
)
def test_degenerate_results_still_make_a_page(space, truth, predictions):
    space.write(test=truth.replace(" ", "\n"), out=predictions.replace(" ", "\n"))
    result, page = report(space, "test -p out")
    assert len(page.texts("dd")) == len(result["metrics"])
