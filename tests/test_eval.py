"""`vwlite eval` on VW's format: with a model, and with what VW's and vwlite's -p and -r write."""

import numpy as np
import pytest
from sklearn import metrics as reference

from tests.support import data
from tests.support.evaluation import assert_metrics, evaluate, inside_space, refusal, run  # noqa: F401 (a fixture)

LOGISTIC = "--loss_function logistic"


pytestmark = pytest.mark.usefixtures("inside_space")


def train(space, kind, options):
    """Train on little, so that the model makes mistakes."""
    space.write(train=data.text(kind, 12), test=data.text(kind, 150, seed=1))
    run(f"-d train -f model --quiet {options}")


def heads(space):
    """Give the words of each test label, without the tag."""
    return [
        [word for word in line.split("|")[0].split() if "tag" not in word and "'" not in word]
        for line in space.lines("test")
    ]


def labels_and_weights(space):
    return np.array([[*map(float, words), 1][:2] for words in heads(space)]).T


def predict(space, options=""):
    run(f"-d test -t -i model -p predictions --quiet {options}")
    return space.lines("predictions")


def matrix_of(lines):
    return np.array([[float(word.split(":")[1]) for word in line.split() if ":" in word] for line in lines])


def test_a_logistic_model_gets_the_scores_of_its_predictions(space):
    train(space, "binary", LOGISTIC)
    labels, weights = labels_and_weights(space)
    chances = np.array([float(line.split()[0]) for line in predict(space, "--link logistic")])
    result = evaluate("test -i model --beta 2")
    truth, chosen, weighted = labels > 0, chances > 0.5, {"sample_weight": weights}
    expected = {
        "auc": reference.roc_auc_score(truth, chances, **weighted),
        "pr_auc": reference.average_precision_score(truth, chances, **weighted),
        "log_loss": reference.log_loss(truth, chances, **weighted),
        "average_loss": reference.log_loss(truth, chances, **weighted),
        "accuracy": reference.accuracy_score(truth, chosen, **weighted),
        "f2": reference.fbeta_score(truth, chosen, beta=2, **weighted),
    }
    assert_metrics(result, expected)
    assert result["confusion_matrix"]["rows"] == reference.confusion_matrix(truth, chosen, **weighted).tolist()
    best = result["best_threshold"]
    assert_metrics(evaluate(f"test -i model --beta 2 --threshold {best['threshold']}"), {"f2": best["f2"]}, 1e-12)


def test_a_regression_gets_the_scores_of_its_predictions(space):
    train(space, "real", "")
    labels, weights = labels_and_weights(space)
    pair = labels, [float(line.split()[0]) for line in predict(space)]
    expected = {
        "rmse": reference.root_mean_squared_error(*pair, sample_weight=weights),
        "mae": reference.mean_absolute_error(*pair, sample_weight=weights),
        "r2": reference.r2_score(*pair, sample_weight=weights),
    }
    assert_metrics(evaluate("test -i model"), expected)


def test_a_multiclass_model_gets_the_scores_of_its_probabilities(space):
    train(space, "class", f"--oaa 5 {LOGISTIC}")
    labels, weights = labels_and_weights(space)
    chances = matrix_of(predict(space, "--probabilities"))
    expected = {
        "accuracy": reference.accuracy_score(labels, chances.argmax(axis=1) + 1, sample_weight=weights),
        "f1_macro": reference.f1_score(labels, chances.argmax(axis=1) + 1, average="macro", sample_weight=weights),
        "log_loss": reference.log_loss(labels, chances / chances.sum(axis=1)[:, None], sample_weight=weights),
    }
    assert_metrics(evaluate("test -i model"), expected)


@pytest.mark.parametrize("task", ["--multilabel_oaa 5", "--plt 5"])
@pytest.mark.parametrize(
    ("ours", "engines"), [("", ""), ("--threshold 0.3", "--threshold 0.3"), ("--keep_top", "--min_labels 1")]
)
def test_a_multilabel_model_decides_as_it_does_in_prediction(space, task, ours, engines):
    train(space, "labels", f"{task} {LOGISTIC}")
    truth, chosen = (
        [[str(label) in cell.split(",") for label in range(5)] for cell in cells]
        for cells in ([words[0] for words in heads(space)], [line.split(" ")[0] for line in predict(space, engines)])
    )
    expected = {
        f"f1_{average}": reference.f1_score(truth, chosen, average=average, zero_division=0)
        for average in ("samples", "micro", "macro")
    }
    assert_metrics(evaluate(f"test -i model {ours}"), expected)


# The kind of data, the options of training and of prediction, those of eval, and a metric that must be among the rest.
ROUND_TRIPS = [
    ("real", "", "-p out", "", "rmse"),
    ("real", "--bootstrap 3", "-p out", "", "rmse"),
    ("binary", "", "-p out", "", "auc"),
    ("binary", "--loss_function hinge --binary", "--binary -p out", "", "f1"),
    ("binary", LOGISTIC, "-p out", "--read_as logits", "log_loss"),
    ("binary", LOGISTIC, "--link logistic -p out", "", "log_loss"),
    ("binary", "--boosting 3", "-p out", "", "f1"),
    ("class", "--oaa 5", "-p out", "", "f1_macro"),
    ("class", "--oaa 5", "-r out", "", "accuracy"),
    ("class", f"--oaa 5 {LOGISTIC}", f"--probabilities {LOGISTIC} -p out", "", "log_loss"),
    ("class", f"--oaa 5 {LOGISTIC}", "-r out", "--read_as logits", "log_loss"),
    ("class", "--ect 5", "-p out", "", "accuracy"),
    ("costs", "--csoaa 5", "-p out", "", "accuracy"),
    ("labels", "--multilabel_oaa 5", "-p out", "", "f1_samples"),
    ("labels", f"--multilabel_oaa 5 {LOGISTIC}", "--probabilities -p out", "", "precision_at_3"),
    ("labels", f"--plt 5 {LOGISTIC}", f"--probabilities {LOGISTIC} -p out", "", "f1_micro"),
]


@pytest.mark.parametrize(("kind", "training", "predicting", "reading", "metric"), ROUND_TRIPS)
def test_a_file_of_predictions_scores_as_its_model_does(space, kind, training, predicting, reading, metric):
    train(space, kind, training)
    run(f"-d test -t -i model --quiet {predicting}")
    of_model, of_file = evaluate("test -i model"), evaluate(f"test -p out {reading}")
    assert (of_file["task"], of_file["rows"]) == (of_model["task"], 150)
    assert metric in of_file["metrics"]
    assert_metrics(of_model, of_file["metrics"], 1e-3)


@pytest.mark.parametrize("case", [1, 5, 8, 9, 13, 14])
def test_the_predictions_of_vw_score_as_those_of_vwlite(space, case):
    kind, training, predicting, _, metric = ROUND_TRIPS[case]
    train(space, kind, training)
    run(f"-d test -t -i model --quiet {predicting}")
    ours = evaluate("test -p out")
    space.vw(f"-d train -f theirs --quiet {training}")
    space.vw(f"-d test -t -i theirs --quiet --example_queue_limit 1000 {predicting}")
    assert_metrics(evaluate("test -p out"), {metric: ours["metrics"][metric]}, 1e-3)


@pytest.mark.parametrize("repeats_ids", [False, True])
def test_multi_line_examples_are_right_when_the_cheapest_line_wins(space, repeats_ids):
    lines = ["1:0 | good", "2:1 | bad", "", "1:1 | bad", "2:0 | good", "", "1:0 | bad", "2:3 | good", "", ""]
    text = "\n".join(lines).replace("2:", "1:" if repeats_ids else "2:")
    space.write(train=text.split("\n\n1:0 | bad")[0], test=text)
    run("-d train --csoaa_ldf m -f model --quiet")
    assert_metrics(evaluate("test -i model"), {"accuracy": 2 / 3, "average_loss": 1})


def test_any_of_the_cheapest_classes_is_right(space):
    space.write(train="1:1 2:0 3:1 | a\n" * 5, test="1:0 2:0 3:1 | a\n1:1 2:1 3:0 | a\n", out="2\n2\n")
    run("-d train --csoaa 3 -f model --quiet")
    for source in ("-i model", "-p out"):
        assert_metrics(evaluate(f"test {source}"), {"accuracy": 0.5})


def test_a_class_0_that_training_never_met_is_not_taken_for_another(space):
    space.write(train="1 | a\n2 | b\n" * 5, test="1 | a\n2 | b\n0 | a\n")
    run("-d train --oaa 3 -f model --quiet")
    hits = {each["label"]: each["hits"] for each in evaluate("test -i model")["labels"]}
    assert hits == {"0": 0, "1": 1, "2": 1}


@pytest.mark.parametrize(
    ("train", "options", "task"),
    [
        ("0 | a\n1 | b\n", "", "binary"),
        ("0 | a\n1 | b\n", "--task regression", "regression"),
        ("0 | a\n7 | b\n", "", "regression"),
        ("0 | a\n7 | b\n", "--task binary", "binary"),
    ],
)
def test_one_output_is_a_classifier_if_training_had_two_classes(space, train, options, task):
    space.write(train=train * 20, test="0 | a\n1 | b\n")
    run("-d train -f model --quiet")
    result = evaluate(f"test -i model {options}")
    assert result["task"] == task
    assert task == "regression" or result["metrics"]["accuracy"] == 1


def test_rows_with_no_label_or_no_prediction_are_counted_and_left_out(space):
    space.write(train="1 | a\n-1 | b\n" * 9, test="1 | a\n | a\n\nno bar\nsave|\n-1 2 'x | a\r\n")
    run("-d train -f model --quiet")
    predict(space)
    for source in ("-i model", "-p predictions"):
        result = evaluate(f"test {source}")
        assert (result["rows"], result["unscored_rows"], result["weight"]) == (2, 2, 3)
        assert_metrics(result, {"accuracy": 1 / 3})


def test_results_do_not_depend_on_whether_matrices_fit_in_memory(space, monkeypatch):
    train(space, "labels", f"--multilabel_oaa 5 {LOGISTIC}")
    predict(space, "--probabilities")
    commands = ["test -i model --keep_top", "test -p predictions"]
    in_memory = [evaluate(command)["metrics"] for command in commands]
    monkeypatch.setattr("vwlite.workflows.evaluation.evidence.MOST_BYTES_IN_MEMORY", 100)
    monkeypatch.setattr("vwlite.metrics.outcomes.BLOCK_CELLS", 64)
    monkeypatch.setattr("vwlite.formats.tables.lines.PIECE_BYTES", 512)
    for command, expected in zip(commands, in_memory, strict=True):
        assert_metrics(evaluate(command), expected, 1e-12)


def test_the_text_from_pipes(space):
    space.write(test="cat | a\ndog | b\n\x1b[2J | c\n", out="cat\ncat\ncat\n")
    lines = [line.split() for line in space.shell("vwlite eval -p <(cat out) < test").out.splitlines()]
    assert ["accuracy", "0.3333"] in lines
    assert ["\\x1b[2J", "1", "0", "0"] in lines


@pytest.mark.parametrize(
    ("truth", "predictions", "options", "message"),
    [
        ("1 | a\n-1 | b\n", "0.3\n", "", "out has 1 predictions, but test has 2 rows"),
        ("1 x| a\n-1 y| b\n", "0.3 y\n0.1 x\n", "", "the tag is 'y' at out:1, but 'x' at test:1"),
        ("1 | a\n-1 | b\n1 | c\n", "0.3\noops\n0.1\n", "", "out:2: 'oops'"),
        ("1 | a\n-1 | b\n1 | c\n", "0.3\n\n0.1\n", "", "out:2: there is no prediction"),
        ("1 | a\n2 | b\n", "1:0.3 2:0.7\n1:0.3 2:x\n", "", "out:2: this line does not give a finite number"),
        ("1 -2 | a\n", "0.3\n", "", "test:1: the importance must be"),
        ("a | a\nb | b\nc | c\n", "1\n2\n3\n", "", "none of which is among those of test"),
        ("title\ttag\nsome words\tx\n", "x\n", "", "name its column of truth with --label"),
        ("shared | a\n1:0 | b\n", "1\n\n", "", "multi-line examples can be scored only with a model"),
        (" | a\n", "0.3\n", "", "no row of test has a label"),
        ("", "", "", "test has no rows"),
        ("1 | a\n-1 | b\n", "1\n-1\n", "--threshold 0.2", "--threshold needs the scores"),
        ("1 | a\n-1 | b\n", "0.9\n0.1\n", "--threshold 2", "must be from 0 to 1"),
        ("1 | a\n-1 | b\n", "1.9\n0.1\n", "--read_as probabilities", "has numbers outside 0 to 1"),
        ("1 | a\n-1 | b\n", "0.9\n0.1\n", "--metric rmse", "rmse is for regression tasks"),
        ("1 | a\n-1 | b\n", "0.9\n0.1\n", "--report out", "--report out would overwrite the file of -p"),
        ("1 | a\n-1 | b\n", "0.9\n0.1\n", "--report ./test", "would overwrite the file of -d"),
        ("1 | a\n-1 | b\n", "0.9\n0.1\n", "-i test", "either a model"),
    ],
)
def test_files_that_do_not_fit_are_refused_and_left_alone(space, truth, predictions, options, message):
    before = space.write(test=truth, out=predictions).contents()
    assert message in refusal(f"test -p out {options}")
    assert space.contents() == before


def test_a_logistic_model_of_vw_needs_no_options(space):
    train(space, "binary", LOGISTIC)
    space.vw(f"-d train -f theirs --quiet {LOGISTIC}")
    assert_metrics(evaluate("test -i theirs"), evaluate("test -i model")["metrics"])


def test_numbered_classes_can_be_named(space):
    space.write(test="a | x\nb | y\nc | z\n", out="1\n2\n2\n")
    assert_metrics(evaluate("test -p out --named_labels a,b,c"), {"accuracy": 2 / 3})


@pytest.mark.parametrize("loss", ["logistic", "squared", "hinge"])
def test_the_raw_scores_of_classes_rank_as_their_model_does(space, loss):
    space.write(train=data.text("class", 40), test=data.text("class", 150, seed=1))
    run(f"-d train -f model --quiet --oaa 5 --loss_function {loss}")
    run("-d test -t -i model -r ours --quiet")
    space.vw(f"-d train -f vw_model --quiet --oaa 5 --loss_function {loss}")
    space.vw("-d test -t -i vw_model -r theirs --quiet")
    expected = evaluate("test -i model")["metrics"]
    del expected["average_loss"]
    for name in ("ours", "theirs"):
        assert evaluate(f"test -p {name}")["metrics"] == pytest.approx(expected, abs=1e-4)
