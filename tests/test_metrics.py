"""Every metric equals scikit-learn's, on random outcomes with ties and weights."""

import dataclasses
import math
import subprocess
import sys

import numpy as np
import pytest
from sklearn import metrics as reference

from vwlite.errors import InputError, OptionError
from vwlite.metrics import Outcomes, best_threshold, decide, default_metric, format_scores, metric_named, summarise
from vwlite.metrics.counts import confusion_matrix
from vwlite.metrics.ranking import rank_pooled

SEEDS = range(12)


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr("vwlite.metrics.outcomes.BLOCK_CELLS", 50)


def random_outcomes(task, seed):
    """Odd seeds have ties. Two seeds in three have weights, some of them zero."""
    random = np.random.default_rng(seed)
    rows, size = int(random.integers(40, 120)), 2 if task == "binary" else int(random.integers(3, 7))
    weights = [None, random.integers(0, 4, rows).astype(float), random.exponential(size=rows)][seed % 3]
    if task == "multiclass":
        truth = random.permutation(np.arange(rows) % size)
        signal = np.eye(size)[truth]
    elif task == "regression":
        signal = truth = random.normal(5, 3, rows)
    else:
        signal = truth = random.random(rows if task == "binary" else (rows, size)) < 0.35
    scores = random.uniform(0, 3) * signal + random.normal(-0.5, 1, signal.shape)
    scores = scores.round() if seed % 2 else scores
    if task == "regression":
        return Outcomes(task, (), truth, scores, weights=weights)
    odds = np.exp(scores)
    probabilities = odds / (odds.sum(axis=1, keepdims=True) if task == "multiclass" else 1 + odds)
    return Outcomes(task, list("abcdef"[:size]), truth, decide(task, scores), scores, probabilities, weights)


def assert_scores(outcomes, expected):
    assert {name: metric_named(name)(outcomes) for name in expected} == pytest.approx(expected, abs=1e-10)


def f_scores(truth, decisions, weights, average, suffix=""):
    expected = {}
    for beta in (0.5, 1, 2):
        precision, recall, expected[f"f{beta}{suffix}"], _ = reference.precision_recall_fscore_support(
            truth, decisions, beta=beta, average=average, sample_weight=weights, zero_division=0
        )
    return {**expected, f"precision{suffix}": precision, f"recall{suffix}": recall}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("task", "usual"), [("binary", "binary"), ("multiclass", "macro"), ("multilabel", "samples")])
def test_metrics_of_decisions(task, usual, seed):
    outcomes = random_outcomes(task, seed)
    truth, decisions, weights = outcomes.truth, outcomes.decisions, outcomes.weights
    assert_scores(outcomes, {"accuracy": reference.accuracy_score(truth, decisions, sample_weight=weights)})
    assert_scores(outcomes, f_scores(truth, decisions, weights, usual))
    for average in ("micro", "macro"):
        assert_scores(outcomes, f_scores(truth, decisions, weights, average, f"_{average}"))
    if task != "multilabel":
        expected = reference.confusion_matrix(truth, decisions, sample_weight=weights)
        assert confusion_matrix(outcomes) == pytest.approx(expected)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("task", ["binary", "multiclass", "multilabel"])
def test_metrics_of_scores_and_probabilities(task, seed):
    outcomes = random_outcomes(task, seed)
    truth, given, weights = outcomes.truth, outcomes.probabilities, outcomes.weights
    auc = reference.roc_auc_score(truth, given, sample_weight=weights, multi_class="ovr")
    pr_auc = reference.average_precision_score(truth, given, sample_weight=weights)
    columns = zip(truth.T, given.T, strict=True) if task == "multilabel" else [(truth, given)]
    log_loss = np.mean([reference.log_loss(*column, sample_weight=weights) for column in columns])
    assert_scores(outcomes, {"auc": auc, "gini": 2 * auc - 1, "pr_auc": pr_auc, "log_loss": log_loss})
    if task != "binary":
        pooled = {"sample_weight": weights, "average": "micro"}
        auc = reference.roc_auc_score(truth, given, multi_class="ovr", **pooled)
        assert_scores(
            outcomes, {"auc_micro": auc, "pr_auc_micro": reference.average_precision_score(truth, given, **pooled)}
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_metrics_of_numbers(seed):
    outcomes = random_outcomes("regression", seed)
    functions = {
        "rmse": reference.root_mean_squared_error,
        "mse": reference.mean_squared_error,
        "mae": reference.mean_absolute_error,
        "r2": reference.r2_score,
    }
    pair, weights = (outcomes.truth, outcomes.decisions), outcomes.weights
    assert_scores(outcomes, {name: function(*pair, sample_weight=weights) for name, function in functions.items()})


@pytest.mark.parametrize("seed", SEEDS)
def test_lift_follows_from_the_roc_curve(seed):
    outcomes = random_outcomes("binary", seed)
    truth, weights = outcomes.truth, outcomes.weights
    base_rate = np.average(truth, weights=weights)
    false_rate, true_rate, _ = reference.roc_curve(truth, outcomes.scores, sample_weight=weights)
    accepted = base_rate * true_rate + (1 - base_rate) * false_rate
    expected = {f"lift_at_{top}": np.interp(top / 100, accepted, true_rate) * 100 / top for top in (1, 10, 55, 100)}
    expected["lift"] = reference.precision_score(truth, outcomes.decisions, sample_weight=weights) / base_rate
    assert_scores(outcomes, expected)
    negatives, positives = rank_pooled(outcomes).corners()
    assert reference.auc(negatives / negatives[-1], positives / positives[-1]) == pytest.approx(
        reference.auc(false_rate, true_rate)
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("k", [1, 2, 3])
def test_precision_at_k_is_a_dcg_without_discount(seed, k):
    """The DCG of scikit-learn shares places between ties too, and its steps from k - 1 to k give the hits at k."""
    outcomes = random_outcomes("multilabel", seed)
    gains = [
        reference.dcg_score(outcomes.truth, outcomes.scores, k=top, sample_weight=outcomes.weights)
        for top in range(1, k + 1)
    ]
    hits = np.diff([0, *gains]) * np.log2(np.arange(k) + 2)
    assert_scores(outcomes, {f"precision_at_{k}": hits.sum() / k})


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_recall_at_k_of_classes_is_top_k_accuracy(seed):
    outcomes = random_outcomes("multiclass", seed)
    expected = reference.top_k_accuracy_score(outcomes.truth, outcomes.scores, k=2, sample_weight=outcomes.weights)
    assert_scores(outcomes, {"recall@2": expected})


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("task", "keep_top", "reward_empty"),
    [("binary", False, False), ("multilabel", False, False), ("multilabel", True, False), ("multilabel", False, True)],
)
def test_no_threshold_beats_the_best(task, keep_top, reward_empty, seed):
    outcomes = random_outcomes(task, seed).take(slice(30))
    beta = (1, 2, 0.5, 1)[seed % 4]
    metric = metric_named(f"f{beta}")

    def score_at(threshold):
        decided = outcomes.decided_at(threshold, keep_top)
        bonus = outcomes.mean(~(decided.truth | decided.decisions).any(axis=1)) if reward_empty else 0
        return metric(decided) + bonus

    best = best_threshold(outcomes, beta=beta, keep_top=keep_top, reward_empty=reward_empty)
    assert best.f_score == pytest.approx(score_at(best.value))
    assert best.f_score == pytest.approx(max(map(score_at, [-np.inf, *np.unique(outcomes.scores)])))


def test_a_threshold_parts_neighbouring_floats():
    scores = np.array([1, np.nextafter(np.float32(1), 2), np.nextafter(np.float32(1), 0)], np.float32)
    for truth in ([True, True, False], [False, True, False]):
        outcomes = Outcomes("binary", "np", np.array(truth), scores > 0, scores)
        assert decide("binary", scores, best_threshold(outcomes).value).tolist() == truth


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_labels_unknown_to_the_model_count_as_missed(seed):
    whole = random_outcomes("multilabel", seed)
    whole.decisions[:, -2:] = False
    known = {name: getattr(whole, name)[:, :-2] for name in ("truth", "decisions", "scores", "probabilities")}
    outcomes = dataclasses.replace(whole, **known, unknown_counts=whole.truth[:, -2:].sum(axis=1))
    assert_scores(outcomes, summarise(whole, ["f1", "f1_micro", "f1_macro", "recall", "accuracy"]))
    best = best_threshold(outcomes)
    assert_scores(outcomes.decided_at(best.value), {"f1": best.f_score})


def test_classes_that_never_occur_are_left_out_of_averages():
    truth, decisions = np.array([0, 0, 1, 3]), np.array([0, 1, 1, 1])
    outcomes = Outcomes("multiclass", "abcd", truth, decisions, probabilities=np.eye(3)[decisions])
    padded = np.eye(4)[decisions]
    expected = {
        "f1": reference.f1_score(truth, decisions, average="macro"),
        "log_loss": reference.log_loss(truth, padded, labels=range(4)),
        "auc": np.mean([reference.roc_auc_score(truth == label, padded[:, label]) for label in (0, 1)]),
    }
    assert_scores(outcomes, expected)


def test_undefined_metrics_are_not_numbers():
    outcomes = Outcomes("binary", "np", np.zeros(3, bool), np.zeros(3, bool), np.arange(3.0))
    assert format_scores(summarise(outcomes)) == "auc undefined  pr_auc undefined  accuracy 1.0000  f1 0.0000"
    assert all(map(math.isnan, summarise(outcomes.take(slice(0))).values()))


def test_a_constant_truth_has_the_r2_of_scikit_learn():
    truth = np.full(4, 2.0)
    for decisions in (truth, truth + 1):
        assert_scores(Outcomes("regression", (), truth, decisions), {"r2": reference.r2_score(truth, decisions)})


def test_misuse_is_refused():
    outcomes = Outcomes("binary", "np", np.ones(2, bool), np.ones(2, bool))
    with pytest.raises(OptionError, match="auc needs scores"):
        default_metric("binary")(outcomes)
    with pytest.raises(OptionError, match="rmse is for regression tasks, but this one is binary"):
        metric_named("rmse", "binary")
    with pytest.raises(OptionError, match="unknown metric 'acc'; there are accuracy"):
        metric_named("acc")
    with pytest.raises(InputError, match="row 2"):
        dataclasses.replace(outcomes, scores=np.array([0, np.nan]))


def test_metrics_import_neither_scipy_nor_scikit_learn():
    check = "import sys, vwlite.metrics; assert not {'scipy', 'sklearn'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
