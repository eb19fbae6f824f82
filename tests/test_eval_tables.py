"""`vwlite eval` on tables: with a table model, and with predictions in CSV."""

import csv
import json
import re

import numpy as np
import pytest
from sklearn import metrics as reference

from tests.support import data
from tests.support.evaluation import assert_metrics, evaluate, inside_space, refusal, run  # noqa: F401 (a fixture)
from tests.support.tables import cut_into_pieces
from tests.support.workspace import ROOT

TRUTH = "id,kind,weight\n1,spam,1\n2,ham,2\n3,,1\n4,spam,0.5\n5,ham,1\n"
PREDICTIONS = "id,prediction,p_ham,p_spam\n1,spam,0.1,0.9\n2,spam,0.4,0.6\n3,ham,1,0\n4,ham,0.7,0.3\n5,ham,0.8,0.2\n"


pytestmark = pytest.mark.usefixtures("inside_space")


@pytest.mark.parametrize(
    "predictions",
    [
        PREDICTIONS,
        PREDICTIONS.replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        "\N{BYTE ORDER MARK}p_spam\n0.9\n0.6\n0\n0.3\n0.2\n",
        "P_Spam, P_Ham\n0.9, 0.1\n0.6, 0.4\n0, 1\n0.3, 0.7\n0.2, 0.8\n",
        "0.9\n0.6\n \n0\n0.3\n0.2\n",
        "prediction\n0.9\n0.6\n0\n0.3\n0.2\n",
        "0.9\n0.6\n0\n0.3\n0.2\n\n",
    ],
)
def test_probabilities_of_two_classes(space, predictions):
    space.write(test=TRUTH, out=predictions)
    result = evaluate("test --label kind --weight weight -p out")
    pair, weights = ([1, 0, 1, 0], [0.9, 0.6, 0.3, 0.2]), [1, 2, 0.5, 1]
    expected = {
        "auc": reference.roc_auc_score(*pair, sample_weight=weights),
        "log_loss": reference.log_loss(*pair, sample_weight=weights),
        "accuracy": 2 / 4.5,
    }
    assert (result["positive_label"].lower(), result["unscored_rows"]) == ("spam", 1)
    assert_metrics(result, expected)


@pytest.mark.parametrize(
    ("truth", "predicted", "task", "expected"),
    [
        ("a b b a", "a b a a", "binary", {"precision": 1, "recall": 0.5}),
        ("a b b a", "-1 1 -1 -1", "binary", {"precision": 1, "recall": 0.5}),
        ("0 1 1 0", "-1 1 -1 -1", "binary", {"precision": 1, "recall": 0.5}),
        ("1 2 2 1", "1 2 1 1", "binary", {"precision": 1, "recall": 0.5}),
        ("1 1 1 1", "0.9 0.8 0.1 0.7", "binary", {"recall": 0.75, "auc": None}),
        ("a b b a", "a b c a", "multiclass", {"accuracy": 0.75}),
        ("1.0 2.0 3.0 1.0", "1 2 3 3", "multiclass", {"accuracy": 0.75}),
        ("1 2 3 1", "1.5 2 3 1.5", "regression", {"mae": 0.25}),
        ("3 7 3 7", "3.5 7 3 6.5", "regression", {"mae": 0.25}),
    ],
)
def test_the_task_is_inferred(space, truth, predicted, task, expected):
    space.write(test=f"y {truth}".replace(" ", "\n"), out=f"prediction {predicted}".replace(" ", "\n"))
    result = evaluate("test --label y -p out")
    assert result["task"] == task
    assert_metrics(result, expected)


def test_lists_of_labels_may_be_empty_or_new(space):
    space.write(
        test="tags\tn\n['c#', 'java']\t1\n[]\t2\n['go', 'java']\t3\n",
        out='prediction,p_c#,p_java\n"c#,java",0.9,0.8\nc#,0.6,0.1\n,0.2,0.3\n',
    )
    result = evaluate("test --labels tags -p out")
    pair = [[1, 1, 0], [0, 0, 0], [0, 1, 1]], [[1, 1, 0], [1, 0, 0], [0, 0, 0]]
    for average in ("samples", "micro", "macro"):
        assert_metrics(result, {f"f1_{average}": reference.f1_score(*pair, average=average, zero_division=0)})
    assert "'go'" in result["notes"][0]
    assert "no true label (1 here)" in result["notes"][1]


@pytest.mark.parametrize(
    ("predictions", "options", "message"),
    [
        (PREDICTIONS.replace("\n4,", "\n7,"), "--label kind", "'id' is '7' at out:5, but '4' at test:5"),
        (PREDICTIONS.replace("0.6", "high"), "--label kind", "out:3: 'high' in column 'p_spam'"),
        (PREDICTIONS.replace("0.6", ""), "--label kind", "out:3: '' in column 'p_spam'"),
        (PREDICTIONS.replace("4,ham", "4,eggs"), "--label kind", "test and out have 3: 'ham', 'spam', 'eggs'"),
        (PREDICTIONS + "6,ham,1,0\n", "--label kind", "out has 6 predictions, but test has 5 rows"),
        (PREDICTIONS, "--label sort", "its columns are 'id', 'kind', 'weight'"),
        (PREDICTIONS, "--label id", "a binary task has two classes"),
        (PREDICTIONS, "", "name its column of truth with --label or --labels"),
    ],
)
def test_tables_that_do_not_fit_are_refused(space, predictions, options, message):
    space.write(test=TRUTH, out=predictions)
    assert message in refusal(f"test -p out {options}")


def write_tables(space, task):
    """Give the options that name the truth. Training is on few rows, so that the model makes mistakes."""
    for part, count in (("train", 40), ("test", 200)):
        rows = [
            line.split("\t") for line in (ROOT / f"samples/tags_{part}.tsv").read_text().splitlines()[1 : count + 1]
        ]
        label_of = {
            "binary": lambda tags: "yes" if "git" in tags else "no",
            "multiclass": lambda tags: tags.split()[0],
            "multilabel": str,
            "regression": lambda tags: len(tags) / 7,
        }[task]
        space.write(**{part: "title\ty\n" + "".join(f"{title}\t{label_of(tags)}\n" for title, tags in rows)})
    return "--labels y" if task == "multilabel" else "--label y"


@pytest.mark.parametrize("task", ["binary", "multiclass", "multilabel", "regression"])
def test_a_table_model_scores_as_its_predictions_do(space, task):
    truth = write_tables(space, task)
    run(f"train train --text title {truth} -f model")
    run(f"predict test -i model -p out --keep_column title {'--probabilities' * (task != 'regression')}")
    of_model, of_file = evaluate("test -i model"), evaluate(f"test {truth} -p out")
    assert (of_model["task"], of_file["task"], of_model["rows"]) == (task, task, 200)
    assert of_model["metrics"] == pytest.approx(of_file["metrics"], abs=1e-3)


def test_predict_reaches_the_f1_of_the_best_threshold(space):
    run(f"train train --text title {write_tables(space, 'multilabel')} -f model")
    best = evaluate("test -i model")["best_threshold"]
    run(f"predict test -i model -p out --threshold {best['threshold']}")
    chosen = [set(row["prediction"].split(",")) for row in csv.DictReader(space.lines("out"))]
    true = [set(line.split("\t")[1].split()) for line in space.lines("test")[1:]]
    f1 = np.mean([2 * len(one & other) / (len(one) + len(other)) for one, other in zip(true, chosen, strict=True)])
    assert f1 == pytest.approx(best["f1"])


def test_a_table_model_takes_other_columns_for_truth_and_weight(space):
    run(f"train train --text title {write_tables(space, 'binary')} -f model")
    lines = space.lines("test")[1:]
    space.write(other="title\tanswer\tw\n" + "".join(f"{line}\t{int(row < 50)}\n" for row, line in enumerate(lines)))
    space.write(first="\n".join(["title\ty", *lines[:50]]))
    assert_metrics(evaluate("other -i model --label answer --weight w"), evaluate("first -i model")["metrics"])


def test_a_third_class_is_not_taken_for_the_negative_one(space):
    run(f"train train --text title {write_tables(space, 'binary')} -f model")
    space.write(test="title\ty\na\tyes\nb\tmaybe\n")
    assert "'maybe'" in refusal("test -i model")


def test_a_key_of_json_lines_that_starts_late_is_learned_and_scored(space, monkeypatch):
    cut_into_pieces(monkeypatch, 200)
    rows = [{"x": 1}] * 40 + [{"x": 1, "late": "ab"[row % 2], "y": row % 2} for row in range(40)]
    space.write(t="".join(json.dumps(row) + "\n" for row in rows))
    run("train t --label y -f model")
    run("predict t -i model -p out")
    assert space.lines("out")[41:] == ["0", "1"] * 20
    assert evaluate("t -i model")["metrics"]["auc"] == evaluate("t --label y -p out")["metrics"]["accuracy"] == 1


@pytest.mark.parametrize(
    ("kind", "options", "column"),
    [
        ("binary", "--loss_function logistic", "p"),
        ("binary", "--loss_function hinge", "score"),
        ("class", "--oaa 5", "score_"),
        ("labels", "--multilabel_oaa 5", "score_"),
    ],
)
def test_the_scores_of_tuning_are_read(space, kind, options, column):
    space.write(d=data.text(kind, 60))
    run(f"tune d {options} --budget 0 --oof oof --quiet")
    rows = list(csv.DictReader(space.lines("oof")))
    labels = ["1"] if kind == "binary" else [name.removeprefix(column) for name in rows[0] if name.startswith(column)]
    areas = [
        reference.roc_auc_score(
            [label in row["truth"].split(",") for row in rows],
            [float(row[column + label * (kind != "binary")]) for row in rows],
            sample_weight=[float(row.get("weight", 1)) for row in rows],
        )
        for label in labels
    ]
    result = evaluate("d -p oof")
    assert_metrics(result, {"auc": np.mean(areas)}, 1e-6)
    assert ("log_loss" in result["metrics"]) == (column == "p")


def test_a_column_of_the_data_is_not_matched_with_one_of_tuning(space):
    space.write(t="score,y\n" + "".join(f"{row / 7},{'yes' if row > 19 else 'no'}\n" for row in range(40)))
    run("tune t --label y --number score --budget 0 --oof oof --quiet")
    assert evaluate("t --label y -p oof")["metrics"]["auc"] > 0.95


def test_one_table_may_hold_both_truth_and_probabilities(space):
    space.write(t="p_value,y,prediction,p_a,p_b\n7,a,a,0.9,0.1\n7,a,b,0.3,0.7\n7,b,b,0.4,0.6\n7,b,b,0.2,0.8\n")
    assert_metrics(evaluate("t --label y -p t"), {"auc": 0.75})


def test_a_column_that_may_hold_scores_is_not_passed_over_in_silence(space):
    space.write(test="y\na\nb\n", out="prediction,confidence\na,0.9\nb,0.8\n")
    assert "nothing was read from 'confidence'" in evaluate("test --label y -p out")["notes"][0]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("recoded", [["test"], ["out"], ["test", "out"]])
@pytest.mark.parametrize("header", ["prediction\n", ""])
def test_the_encoding_applies_to_whichever_file_is_not_utf8(space, monkeypatch, encoding, recoded, header):
    cut_into_pieces(monkeypatch, 20)
    texts = {"test": "y\n" + "a\n" * 30 + "thé\ncafé\n", "out": header + "a\n" * 30 + "thé\nthé\n"}
    for name, text in texts.items():
        (space / name).write_bytes(text.encode(encoding if name in recoded else "utf-8"))
    result = evaluate(f"test --label y -p out --encoding {encoding}")
    assert {each["label"]: each["hits"] for each in result["labels"]} == {"a": 30, "thé": 1, "café": 0}


def test_predictions_in_another_encoding_may_come_from_a_pipe(space):
    space.write(test="1 | a\n-1 | b\n")
    result = space.run("eval test -p - --encoding utf-16 --json", stdin="0.9\n0.2\n".encode("utf-16"))
    assert json.loads(result.out)["metrics"]["auc"] == 1


def test_amounts_far_from_zero_keep_their_digits_in_scores_and_charts(space):
    space.write(test="y\n1000000000.5\n1000000010.5\n", out="1000000000.25\n1000000010.25\n")
    assert evaluate("test --label y -p out --report page")["metrics"]["mae"] == 0.25
    texts = re.findall(r"<text[^>]*>([^<]*)", (space / "page").read_text())
    assert texts[:6] == ["0", "2", "4", "6", "8", "10"]
    assert "predicted, less 1000000000" in texts


@pytest.mark.parametrize("classes", [["x", "y", "z"], ["0", "1", "2"], ["tea, black", "milk", "rum"]])
@pytest.mark.parametrize("options", ["", "--probabilities"])
def test_the_first_of_a_rows_top_classes_is_scored(space, classes, options):
    space.write(d="a,y\n" + "".join(f'{i / 7},"{classes[(i // 30 + (i % 9 == 0)) % 3]}"\n' for i in range(90)))
    run("train d --label y -f m")
    run(f"predict d -i m --top_k 2 {options} -p out")
    expected = evaluate("d -i m")["metrics"]["accuracy"]
    assert 0.7 < expected < 1
    assert_metrics(evaluate("d --label y -p out"), {"accuracy": expected})


def test_decimal_commas_are_no_ranking(space):
    space.write(d="y\n1\n2\n3\n", out="id;prediction\na;1,5\nb;2,5\nc;3,2\n")
    assert_metrics(evaluate("d --label y -p out"), {"mae": 0.4})
