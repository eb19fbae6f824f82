"""The estimators behave as scikit-learn's do, and learn as the command line does."""

import pickle

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import load_diabetes, load_iris, make_multilabel_classification
from sklearn.exceptions import NotFittedError
from sklearn.metrics import f1_score
from sklearn.model_selection import GridSearchCV
from sklearn.utils.estimator_checks import parametrize_with_checks

import vwlite
from vwlite.sklearn import VWClassifier, VWRegressor

IN_ORDER = {"passes": 1, "shuffle": False, "learning_rate": 0.5}
ORDER_MATTERS = "an online learner takes one large step for a weight of 2, but two small ones for a repeated row"


def exemptions(estimator):
    names = ["check_sample_weight_equivalence_on_dense_data", "check_sample_weight_equivalence_on_sparse_data"]
    return dict.fromkeys(names, ORDER_MATTERS)


@parametrize_with_checks([VWClassifier(), VWRegressor()], expected_failed_checks=exemptions)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_estimator_checks(estimator, check):
    check(estimator)


def problem(rows=300, columns=40):
    rng = np.random.default_rng(0)
    matrix = sparse.random_array((rows, columns), density=min(0.2, 20 / columns), rng=rng, format="csr")
    # Whole numbers, some of them 0, which text gives exactly.
    matrix.data = np.round(matrix.data * 4)
    return matrix, np.round(matrix @ rng.normal(size=(columns, 3)) * 4), rng.choice([1, 2, 3], rows)


def as_lines(matrix, labels):
    rows = (matrix[[i]] for i in range(matrix.shape[0]))
    features = (" ".join(f"{j}:{x:g}" for j, x in zip(row.indices, row.data, strict=True)) for row in rows)
    return [f"{label} | {text}" for label, text in zip(labels, features, strict=True)]


@pytest.mark.parametrize("options", [{}, {"l1": 1e-4, "l2": 1e-4}, {"sgd": True}, {"noconstant": True}], ids=str)
@pytest.mark.parametrize("task", ["real", "binary", "class", "labels"])
def test_scores_are_those_of_the_same_lines_as_text(task, options):
    matrix, scores, weights = problem()
    truth = {"real": scores[:, 0], "binary": np.sign(scores[:, 0] + 1e-9), "class": scores.argmax(axis=1) + 1}.get(task)
    if task == "labels":
        truth, weights = scores >= scores.mean(axis=1, keepdims=True), None
        heads = [",".join(map(str, np.flatnonzero(row))) for row in truth]
    else:
        heads = [f"{label:g} {weight:g}" for label, weight in zip(truth, weights, strict=True)]
    estimator = (VWRegressor if task == "real" else VWClassifier)(**IN_ORDER, **options).fit(matrix, truth, weights)
    flags = {"class": "--oaa 3", "labels": "--multilabel_oaa 3"}.get(task, "")
    model = vwlite.train(as_lines(matrix, heads), flags, loss_function=estimator.loss_function, **IN_ORDER, **options)
    expected = model.raw_scores(as_lines(matrix, heads))
    linear = matrix @ estimator.coef_.T + estimator.intercept_
    np.testing.assert_allclose(linear.reshape(expected.shape), expected, atol=1e-4, rtol=1e-4)
    if task != "real":
        np.testing.assert_allclose(estimator.decision_function(matrix), expected, atol=1e-5)


def test_every_form_of_matrix_and_number_of_threads_gives_one_model():
    matrix, scores, _ = problem(30_000)
    wide = matrix.copy()
    wide.indices, wide.indptr = wide.indices.astype(np.int64), wide.indptr.astype(np.int64)
    dense = matrix.toarray()
    forms = [matrix, wide, matrix.tocsc(), matrix.astype(np.float32), dense, np.asfortranarray(dense, np.float32)]
    fits = [VWRegressor(passes=2, threads=1 + i % 3).fit(form, scores[:, 0]) for i, form in enumerate(forms)]
    for fit, form in zip(fits, forms, strict=True):
        np.testing.assert_array_equal(fit.predict(form), fits[0].predict(matrix))


@pytest.mark.parametrize("columns", [1, 4, 92, 93, 128, 116_061])
def test_no_column_shares_a_weight(columns):
    matrix = sparse.eye_array(columns, format="csr")
    truth = np.arange(columns) % 7 + 1.0
    fit = VWRegressor(sgd=True, invariant=True, power_t=0, learning_rate=50, passes=1, noconstant=True).fit(
        matrix, truth
    )
    np.testing.assert_allclose(fit.coef_, truth, rtol=1e-4)
    with_constant = VWRegressor(passes=1).fit(matrix, truth + 100)
    assert np.abs(with_constant.coef_).max() < 20 < with_constant.intercept_[0]


def test_partial_fits_through_pickles_equal_one_pass():
    matrix, scores, _ = problem()
    truth = np.array(["a", "b", "c"])[scores.argmax(axis=1)]
    stepwise = VWClassifier(l2=1e-4)
    for start in range(0, 300, 100):
        stepwise.partial_fit(matrix[start : start + 100], truth[start : start + 100], classes=["c", "b", "a"])
        stepwise.predict(matrix)
        stepwise = pickle.loads(pickle.dumps(stepwise))
    np.testing.assert_array_equal(stepwise.coef_, VWClassifier(l2=1e-4, **IN_ORDER).fit(matrix, truth).coef_)
    with pytest.raises(ValueError, match="class d"):
        stepwise.partial_fit(matrix[:1], ["d"])
    with pytest.raises(ValueError, match="l2 has changed"):
        stepwise.set_params(l2=0.1).partial_fit(matrix, truth)


def test_a_weight_of_0_removes_a_row_and_labels_have_weights():
    matrix, labels = make_multilabel_classification(200, random_state=0)
    weights = np.arange(200) % 3
    fit = VWClassifier().fit(matrix, sparse.csr_array(labels), weights)
    kept = weights > 0
    np.testing.assert_array_equal(fit.coef_, VWClassifier().fit(matrix[kept], labels[kept], weights[kept]).coef_)
    assert not np.allclose(fit.coef_, VWClassifier().fit(matrix[kept], labels[kept]).coef_)
    assert f1_score(labels, fit.predict(matrix), average="micro") > 0.7


def test_rows_with_no_label_are_learned_from():
    fit = VWClassifier().fit(np.eye(2), np.array([[1, 1, 1], [0, 0, 0]]))
    assert fit.predict(np.eye(2)).tolist() == [[1, 1, 1], [0, 0, 0]]


def test_defaults_suit_sorted_classes_and_targets_of_any_scale():
    assert VWClassifier().fit(*load_iris(return_X_y=True)).score(*load_iris(return_X_y=True)) > 0.9
    matrix, truth = load_diabetes(return_X_y=True)
    for scaled in (truth, truth * 1e6, truth * 1e-6, truth + 1e5):
        assert VWRegressor().fit(matrix, scaled).score(matrix, scaled) > 0.49


@pytest.mark.parametrize(
    "options",
    [{"bfgs": True, "l2": 1}, {"ftrl": True}, {"coin": True}, {"nn": 2}, {"bootstrap": 3}, {"quadratic": "::"}],
    ids=str,
)
def test_other_learners(options):
    matrix, scores, _ = problem()
    for truth in (scores[:, 0] > 0, scores.argmax(axis=1)):
        fit = VWClassifier(passes=20, **options).fit(matrix, truth)
        assert pickle.loads(pickle.dumps(fit)).score(matrix, truth) == fit.score(matrix, truth) > 0.85


@pytest.mark.parametrize("crosses", [{"quadratic": "::"}, {"cubic": ":::"}], ids=str)
def test_crosses_do_not_share_the_weights_of_columns(crosses):
    matrix = np.random.default_rng(0).normal(size=(500, 5))
    truth = matrix @ np.arange(1, 6) + matrix[:, : len(*crosses.values())].prod(axis=1)
    assert VWRegressor(**crosses).fit(matrix, truth).score(matrix, truth) > 0.999


def test_the_best_pass_is_kept():
    matrix, scores, _ = problem(100, 80)
    truth = np.round(scores[:, 0] + np.random.default_rng(1).normal(0, 100, 100))
    fit = VWRegressor(**{**IN_ORDER, "passes": 50, "learning_rate": 5}, holdout_off=False).fit(matrix, truth)
    lines = as_lines(matrix, truth)
    model = vwlite.train(lines, passes=50, learning_rate=5)
    assert fit.n_iter_ < 50
    assert fit.held_out_loss_ == pytest.approx(model.held_out_loss)
    np.testing.assert_allclose(fit.predict(matrix), model.predict_many(lines), atol=1e-4)


@pytest.mark.parametrize("options", [{"early_terminate": 2}, {"holdout_period": 5}, {"holdout_after": 100}], ids=str)
def test_an_option_of_the_holdout_turns_it_on(options):
    matrix, truth = load_diabetes(return_X_y=True)
    implied, asked, off = (VWRegressor(**options, holdout_off=off).fit(matrix, truth) for off in (None, False, True))
    assert implied.held_out_loss_ == asked.held_out_loss_ > 0
    assert off.held_out_loss_ is VWRegressor().fit(matrix, truth).held_out_loss_ is None


@pytest.mark.parametrize("options", [{"l2": 1e-3}, {"l1": 1e-3}, {"loss_function": "quantile"}], ids=str)
def test_shifting_the_targets_shifts_only_the_intercept(options):
    matrix, truth = load_diabetes(return_X_y=True)
    near, far = (VWRegressor(**options).fit(matrix, truth + shift) for shift in (0, 1e9))
    np.testing.assert_allclose(far.predict(matrix) - 1e9, near.predict(matrix), atol=0.5)
    np.testing.assert_allclose(far.intercept_ - 1e9, near.intercept_, atol=0.5)
    assert near.intercept_[0] == pytest.approx(truth.mean(), rel=0.1)


def test_the_range_of_predictions_is_on_the_scale_of_the_targets():
    matrix, truth = load_diabetes(return_X_y=True)
    predictions = VWRegressor(min_prediction=100, max_prediction=200).fit(matrix, truth).predict(matrix)
    assert (predictions.min(), predictions.max()) == pytest.approx((100, 200))


def test_poisson_loss_fits_large_counts():
    matrix, truth = load_diabetes(return_X_y=True)
    assert VWRegressor(loss_function="poisson").fit(matrix, truth).score(matrix, truth) > 0.45


def test_a_cross_of_namespaces_that_a_matrix_lacks_is_refused():
    with pytest.raises(ValueError, match="use '::'"):
        VWClassifier(quadratic="ab").fit(*load_iris(return_X_y=True))


def test_a_penalty_that_leaves_no_weight_warns():
    with pytest.warns(vwlite.VwliteWarning, match="lower --l1"):
        VWClassifier(l1=10, passes=1).fit(*load_iris(return_X_y=True))


def test_a_grid_search():
    matrix, scores, _ = problem()
    grid = {"learning_rate": np.array([1e-9, 0.5]), "l2": [0, 1e-6], "invariant": np.array([False])}
    search = GridSearchCV(VWClassifier(passes=3), grid, scoring="neg_log_loss", cv=3).fit(matrix, scores[:, 0] > 0)
    assert search.best_params_["learning_rate"] == 0.5


@pytest.mark.parametrize(
    ("estimator", "spoil", "message"),
    [
        (VWRegressor(l2=-1), lambda matrix: None, "l2"),
        (VWRegressor(holdout_period=1), lambda matrix: None, "every row is held out"),
        (VWRegressor(loss_function="hinge"), lambda matrix: None, "for VWClassifier"),
        (VWRegressor(), lambda matrix: matrix.data.put(0, 1e30), "row 0 of X"),
        (VWRegressor(), lambda matrix: matrix.indptr.put(5, 10**6), "damaged"),
    ],
)
def test_bad_input_is_refused(estimator, spoil, message):
    matrix, scores, _ = problem()
    spoil(matrix)
    with pytest.raises(ValueError, match=message):
        estimator.fit(matrix, scores[:, 0])
    with pytest.raises(NotFittedError):
        estimator.predict(matrix)


@pytest.mark.parametrize(("classes", "weights", "message"), [("zz", None, "one class"), ("pq", [1], "sample_weight")])
def test_a_fit_that_fails_does_not_give_the_old_weights_new_classes(classes, weights, message):
    fit = VWClassifier().fit(np.eye(2), ["a", "b"])
    with pytest.raises(ValueError, match=message):
        fit.fit(np.eye(2), list(classes), weights)
    with pytest.raises(NotFittedError):
        fit.predict(np.eye(2))
