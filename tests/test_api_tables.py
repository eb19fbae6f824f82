"""A table model answers in Python as `vwlite predict` does."""

import csv
import pickle

import numpy as np
import pyarrow as pa
import pytest

import vwlite
from tests.support.inside import read_csv, write_csv
from tests.support.workspace import Workspace
from vwlite.errors import InputError, OptionError

TARGETS = {
    "binary": "--label flag",
    "multiclass": "--label kind",
    "multilabel": "--labels tags",
    "regression": "--label price",
}


def make_rows():
    rng = np.random.default_rng(0)
    for _ in range(150):
        kind, size = str(rng.choice(["red", "green", "blue"])), round(float(rng.normal()), 2)
        yield {
            "title": f"a {kind} thing{rng.integers(9)}",
            "size": None if rng.random() < 0.1 else size,
            "shop": f"s{rng.integers(3)}",
            "flag": "yes" if size > 0 else "no",
            "kind": kind,
            "tags": kind + " big" * (size > 0),
            "price": round(10 + 3 * size, 2),
        }


ROWS = list(make_rows())


@pytest.fixture(scope="module", params=TARGETS)
def trained(request, tmp_path_factory):
    space = Workspace(tmp_path_factory.mktemp("tables"))
    names = ["title", "size", "shop", TARGETS[request.param].split()[1]]
    with open(space / "rows.csv", "w", newline="") as file:
        csv.writer(file).writerows([names, *([row[name] for name in names] for row in ROWS)])
    space.run(f"train rows.csv --text title {TARGETS[request.param]} -f model")
    model = vwlite.load(space / "model")
    assert (model.task, model.columns) == (request.param, {"title": "text", "size": "number", "shop": "category"})
    return space, model


def test_every_form_of_table_gives_the_predictions_of_the_command_line(trained):
    space, model = trained
    has_classes = model.task != "regression"
    printed = list(
        csv.DictReader(space.run("predict rows.csv -i model" + " --probabilities" * has_classes).out.splitlines())
    )
    expected = [row["prediction"] for row in printed]
    if model.task == "multilabel":
        expected = [text.split(",") for text in expected]
    elif not has_classes:
        expected = pytest.approx(list(map(float, expected)), rel=1e-5)
    columns = {name: [row[name] for row in ROWS] for name in ROWS[0]}
    odd = {
        **columns,
        "size": [str(x) if i % 2 and x else x for i, x in enumerate(columns["size"])],
        "other": [object()],
    }
    for table in (space / "rows.csv", iter(ROWS), columns, odd, pa.table(columns)):
        assert list(model.predict_many(table)) == expected
    assert [model.predict(row) for row in ROWS[:3]] == list(model.predict_many(ROWS)[:3])
    assert len(model.predict_many([])) == 0
    if has_classes:
        shares = [[float(row[f"p_{name}"]) for name in model.classes] for row in printed]
        np.testing.assert_allclose(model.probabilities(ROWS), shares, atol=1e-5)


def test_copies_predict_the_same(trained):
    space, model = trained
    model.save(space / "copy")
    for copy in (vwlite.TableModel.load(space / "copy"), pickle.loads(pickle.dumps(model))):
        assert list(copy.predict_many(ROWS)) == list(model.predict_many(ROWS))
    if model.task in {"multiclass", "multilabel"}:
        assert len(pickle.loads(pickle.dumps(vwlite.load(space / "copy", top_k=2))).predict(ROWS[0])) == 2


def test_mistakes_are_named(trained):
    space, model = trained
    with pytest.raises(InputError, match="no column 'size'"):
        model.predict({"title": "a", "shop": "s1"})
    with pytest.raises(InputError, match="row 2: 'big' in column 'size'"):
        model.predict_many([ROWS[0], {**ROWS[0], "size": "big"}])
    with pytest.raises(InputError, match="differ in length"):
        model.predict_many({"title": ["a"], "size": [1, 2], "shop": ["s1"]})
    with pytest.raises(TypeError, match="call predict"):
        model.predict_many(ROWS[0])
    with pytest.raises(OptionError, match="does not apply to a table model"):
        vwlite.load(space / "model", l2=1)
    with pytest.raises(OptionError, match="is a table model"):
        vwlite.Model.load(space / "model")


def test_a_model_of_classes_keeps_its_top_k(space):
    rows = [{"title": row["title"], "kind": row["kind"]} for row in ROWS]
    write_csv(space, "d", rows)
    space.run("train d --text title --label kind --top_k 2 -f m")
    space.run("predict d -i m -p out")
    listed = vwlite.load(space / "m").predict_many(rows)
    assert listed == [row["prediction"].split(",") for row in read_csv(space, "out")]
    assert [(len(classes), classes[0]) for classes in listed] == [(2, row["kind"]) for row in rows]
