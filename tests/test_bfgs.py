"""--bfgs finds the minimum that scikit-learn finds."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression, Ridge

from tests.support import data

SOLVE = "--bfgs --passes 300 --holdout_off --l2 2 --predict_only_model --readable_model weights"


@pytest.fixture
def problem():
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(400, 30)).round(2) * (rng.random((400, 30)) < 0.3) * np.geomspace(0.1, 100, 30).round(1)
    return inputs, (inputs / inputs.std(axis=0)) @ rng.normal(size=(30, 3)) + rng.normal(size=(400, 3))


def fit(space, inputs, labels, options, width=1):
    rows = (" ".join(f"{i}:{value}" for i, value in enumerate(row)) for row in inputs)
    space.write(d="".join(f"{label} | {row}\n" for label, row in zip(labels, rows, strict=True)))
    space.run(f"-d d {SOLVE} {options}")
    weights = dict(line.split(":") for line in space.lines("weights")[11:])
    slots = [*range(inputs.shape[1]), 11650396]
    return np.array([[float(weights[str((slot * width + k) % 2**18)]) for slot in slots] for k in range(min(width, 3))])


def with_constant(inputs):
    return np.column_stack([inputs, np.ones(len(inputs))])


def logistic_objective(weights, inputs, signs):
    return np.logaddexp(0, -signs * (with_constant(inputs) @ weights)).sum() + weights @ weights


def least_logistic_objective(inputs, signs):
    reference = LogisticRegression(C=0.5, fit_intercept=False, solver="newton-cg", tol=1e-9)
    return logistic_objective(reference.fit(with_constant(inputs), signs).coef_[0], inputs, signs)


def test_logistic_regression(space, problem):
    inputs, scores = problem
    signs = np.where(scores[:, 0] > 0, 1, -1)
    (weights,) = fit(space, inputs, signs, "--loss_function logistic")
    assert logistic_objective(weights, inputs, signs) == pytest.approx(
        least_logistic_objective(inputs, signs), rel=1e-3
    )


def test_ridge_regression_with_a_free_constant(space, problem):
    inputs, scores = problem
    labels = scores[:, 0].round(3) + 20
    options = "--no_bias_regularization --termination 1e-9 --min_prediction -1000 --max_prediction 1000"
    (weights,) = fit(space, inputs, labels, options)
    reference = Ridge(alpha=1).fit(inputs, labels)
    assert weights == pytest.approx([*reference.coef_, reference.intercept_], abs=2e-3)


def test_each_class_gets_its_own_minimum(space, problem):
    inputs, scores = problem
    classes = scores.argmax(axis=1)
    for k, weights in enumerate(
        fit(space, inputs, classes + 1, "--oaa 3 --loss_function logistic --termination 1e-5", 4)
    ):
        signs = np.where(classes == k, 1, -1)
        assert logistic_objective(weights, inputs, signs) == pytest.approx(
            least_logistic_objective(inputs, signs), rel=1e-3
        )


@pytest.mark.parametrize("online", ["--l1 1e-4 --l2 1e-4", "--ftrl"])
def test_a_warm_start_begins_at_the_loaded_weights(space, problem, online):
    inputs, scores = problem
    fit(space, inputs, np.where(scores[:, 0] > 0, 1, -1), "--loss_function logistic")
    space.run(f"-d d --loss_function logistic {online} -f m")
    first_pass = space.run("-d d -i m --bfgs --passes 2 --holdout_off -f n").err.partition("\n 1  ")[2]
    assert float(first_pass.split()[0]) == pytest.approx(space.run("-d d -t -i m").loss, abs=1e-5)
    assert space.run("-d d -t -i n").loss <= space.run("-d d -t -i m").loss


@pytest.mark.parametrize("options", ["", "--oaa 5"])
def test_the_search_survives_the_table_turning_dense_in_a_later_pass(space, options):
    space.write(d=data.text("class", 1000))
    command = f"-d d --bfgs -b 21 --passes 400 --termination 0 --l2 1 --holdout_off {options}"
    space.run(f"{command} -f turning")
    space.run(f"{command} --sparse_weights -f sparse")
    assert space.predict("-d d -t -i turning") == space.predict("-d d -t -i sparse")
