"""The sections of the page."""

import os
import re
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, tostring

import numpy as np

from vwlite import __version__
from vwlite.metrics.counts import mistaken_labels
from vwlite.metrics.outcomes import Array, ratio
from vwlite.metrics.summary import format_score
from vwlite.workflows.evaluation.assessment import Assessment
from vwlite.workflows.evaluation.report.curves import charts_of
from vwlite.workflows.evaluation.report.markup import element
from vwlite.workflows.evaluation.text import describe_rows, describe_threshold, format_count, label_table, shortened

if TYPE_CHECKING:
    from vwlite.workflows.explain import Explanation, Feature

LABELS_IN_MATRIX = 21
LABELS_IN_ROOMY_MATRIX = 8
LABELS_IN_TABLE = 1000
LABELS_WITH_WORDS = 100
LABELS_UNFOLDED = 4
LONGEST_TEXT = 200
# Were anything ever to slip into the page as markup, the browser would neither run nor fetch it.
CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
SPELLINGS = {"auc": "ROC-AUC", "pr_auc": "PR-AUC", "r2": "R²", "rmse": "RMSE", "mae": "MAE", "mse": "MSE"}


def render_page(assessment: Assessment, subject: str, data: str) -> bytes:
    """Write the page. `subject` is the file of the model or of the predictions."""
    title = f"Evaluation of {' on '.join(shortened(os.path.basename(path), LONGEST_TEXT) for path in (subject, data))}"
    head = element(
        "head",
        element("meta", charset="utf-8"),
        element("meta", http_equiv="Content-Security-Policy", content=CONTENT_POLICY),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("title", title),
        element("style", (files(__package__) / "style.css").read_text(encoding="utf-8")),
    )
    body = element(
        "body",
        element("h1", title),
        element("p", _sentence(describe_rows(assessment)), class_="lead"),
        *(element("p", _sentence(shortened(note, 1000)), class_="note") for note in assessment.notes),
        *_sections(assessment),
        element("footer", f"Made by vwlite {__version__}"),
    )
    page = tostring(element("html", head, body, lang="en"), "unicode", method="html")
    return f"<!DOCTYPE html>\n{page}\n".encode()


def _sections(assessment: Assessment) -> Iterator[Element]:
    tiles = [
        element("div", element("dt", _spelled(name)), element("dd", format_score(value)))
        for name, value in assessment.scores.items()
    ]
    yield element("dl", *tiles, class_="scores")
    if assessment.best:
        yield element("p", describe_threshold(assessment))
    if figures := [chart.figure() for chart in charts_of(assessment)]:
        yield _section("Curves", "", element("div", *figures, class_="cards"))
    else:
        yield _section("Curves", "Curves need scores or probabilities, and rows both with and without a label.")
    if assessment.outcomes.task != "regression":
        yield from (_confusion(assessment), _labels(assessment))
    if words := list(_words(assessment)):
        yield _section("Top words", "The features that weigh most, for and against.", *words)


def _section(title: str, remark: str, *content: Element) -> Element:
    return element("section", element("h2", title), element("p", remark, class_="lead") if remark else None, *content)


def _confusion(assessment: Assessment) -> Element:
    outcomes = assessment.outcomes
    if outcomes.task == "multilabel":
        shown = assessment.commonest_labels(min(LABELS_IN_MATRIX, outcomes.columns))
        labels, weights = [outcomes.labels[label] for label in shown], mistaken_labels(outcomes, shown)
        totals = assessment.scorer.by_label.actual[shown]
        remark = (
            "The diagonal counts the rows in which a label was found. Any other cell counts those in which the label "
            "on the left was missed and the label above was wrongly given."
        ) + f" These are the {len(shown)} commonest labels." * (len(shown) < outcomes.columns)
    else:
        labels, weights = assessment.confusion(LABELS_IN_MATRIX)
        totals = weights.sum(axis=1)
        remark = "A row is a true class, and a column a predicted one. Shading shows the share of the row."
    return _section("Confusion matrix", remark, element("div", _matrix(labels, weights, totals), class_="card wide"))


def _matrix(labels: Sequence[str], weights: Array, totals: Array) -> Element:
    names = list(map(shortened, labels))
    shares = ratio(weights, totals[:, None])
    heading = element(
        "tr", element("td", "true ↓ predicted →"), *(element("th", element("bdi", name), scope="col") for name in names)
    )
    rows = []
    for true, true_name in enumerate(names):
        cells = [
            element(
                "td",
                format_count(weight),
                class_="none" if not weight else "right" if predicted == true else "wrong",
                # The root lets small shares show.
                style=f"--share:{np.sqrt(share):.0%}" if weight else None,
                title=f"{share:.1%} of {true_name} predicted as {names[predicted]}" if weight else None,
            )
            for predicted, (weight, share) in enumerate(zip(weights[true], shares[true], strict=True))
        ]
        rows.append(element("tr", element("th", element("bdi", true_name), scope="row"), *cells))
    is_crowded = len(names) > LABELS_IN_ROOMY_MATRIX
    return element(
        "table", element("thead", heading), element("tbody", *rows), class_="matrix" + " crowded" * is_crowded
    )


def _labels(assessment: Assessment) -> Element:
    (heading, *rows), hidden = label_table(assessment, LABELS_IN_TABLE)
    table = element(
        "table",
        element("thead", element("tr", *(element("th", _spelled(name), scope="col") for name in heading))),
        element("tbody", *(_row(name, *(element("td", cell) for cell in cells)) for name, *cells in rows)),
        class_="figures",
    )
    remark = "The commonest first." + f" --json lists {hidden:,} more." * bool(hidden)
    return _section("Labels", remark, element("div", table, class_="card wide tall"))


def _row(name: str, *cells: Element) -> Element:
    return element("tr", element("th", element("bdi", shortened(name, LONGEST_TEXT)), scope="row"), *cells)


def _words(assessment: Assessment) -> Iterator[Element]:
    explain, outcomes = assessment.evidence.explain, assessment.outcomes
    if explain is None:
        return
    if outcomes.task in {"binary", "regression"}:
        sides = ("Raises the prediction", "Lowers it")
        if outcomes.task == "binary":
            sides = (f"For {shortened(outcomes.labels[1])}", f"For {shortened(outcomes.labels[0])}")
        if explanation := explain(""):
            yield element("div", _sides(explanation, *sides), class_="card")
        return
    for place, label in enumerate(outcomes.labels[each] for each in assessment.commonest_labels(LABELS_WITH_WORDS)):
        if explanation := explain(label):
            preview = ", ".join(shortened(feature.name) for feature in explanation.in_favour[:5])
            summary = element("summary", element("bdi", shortened(label, LONGEST_TEXT)), element("span", preview))
            is_open = "" if place < LABELS_UNFOLDED else None
            yield element("details", summary, _sides(explanation, "For", "Against"), class_="card", open=is_open)


def _sides(explanation: "Explanation", for_title: str, against_title: str) -> Element:
    greatest = max((abs(each.weight) for each in (*explanation.in_favour, *explanation.against)), default=1)

    def side(title: str, features: "Sequence[Feature]", style: str) -> Element:
        rows = [
            _row(
                feature.name,
                element("td", element("div", style=f"width:{abs(feature.weight) / greatest:.0%}"), class_="bar"),
                element("td", f"{feature.weight:+#.3g}"),
            )
            for feature in features
        ]
        return element("table", element("caption", title), element("tbody", *rows), class_=f"words {style}")

    for_side, against_side = (
        side(for_title, explanation.in_favour, "main"),
        side(against_title, explanation.against, "second"),
    )
    return element("div", for_side, against_side, class_="sides")


def _spelled(name: str) -> str:
    """Turn a metric's name into a heading."""
    words = re.sub(r"_(micro|macro|samples)$", r", \1", name).replace("samples", "row mean").replace("_", " ")
    return SPELLINGS.get(name) or _sentence(words + "%" * name.startswith("lift_at"), end="")


def _sentence(text: str, end: str = ".") -> str:
    return f"{text[:1].upper()}{text[1:]}{end}"
