"""A session and a collector give the numbers that the command line prints."""

import numpy as np
import pytest

from tests.support import data
from vwlite.engine.collected import drain
from vwlite.engine.collector import Collector
from vwlite.engine.console import Console
from vwlite.engine.model import Model
from vwlite.engine.session import Session
from vwlite.errors import OptionError
from vwlite.options.settings import Settings

LOGISTIC = {"loss_function": "logistic"}
CASES = [
    ("real", {}),
    ("binary", {**LOGISTIC, "link": "logistic", "classweight": "1:2"}),
    ("binary", {"nn": 3}),
    ("class", {"oaa": 5}),
    ("class", {"oaa": 5, "bit_precision": 24, "classweight": "2:3"}),
    ("class", {"ect": 5}),
    ("costs", {"csoaa": 5}),
    ("labels", {"multilabel_oaa": 5, **LOGISTIC}),
    ("labels", {"plt": 5, **LOGISTIC}),
    ("candidates", {"csoaa_ldf": "m"}),
]


def start(**options):
    model = Model.open(Settings(**options), pytest.fail)
    collector = Collector(model)
    return Session(model, Console(model.settings), collector), collector


def learn(session, text):
    batch = session.parse(text)
    session.screen.screen(batch)
    session.take(batch, learns=True)
    return batch


def flags(options):
    return " ".join(f"--{name}" if value is True else f"--{name} {value}" for name, value in options.items())


def pairs(line):
    return {int(word.split(":")[0]): float(word.split(":")[1]) for word in line.split() if ":" in word}


@pytest.mark.parametrize(("kind", "options"), CASES, ids=str)
def test_predictions_are_those_of_the_command_line(space, kind, options):
    session, collector = start(**options)
    for example in data.examples(kind, 100):
        learn(session, example.encode())
    got = drain(collector)
    lines = space.write(train=data.text(kind, 100)).predict(f"-d train {flags(options)}")
    if kind == "labels":
        chosen = [",".join(map(str, labels)) for labels in np.split(got.listed.labels, got.listed.starts[1:-1])]
        assert chosen == [line.split(" ")[0] for line in lines]
    elif kind == "candidates":
        assert got.predictions.tolist() == [int(line.split()[0]) for line in lines if line and line[0] != "0"]
        assert got.truth.labels.tolist() == got.listed.labels.tolist() == [1, 2, 3, 4, 5] * 100
    else:
        assert got.predictions == pytest.approx([float(line.split()[0]) for line in lines], abs=1e-6)
    assert got.losses.sum() == pytest.approx(session.model.totals.loss, rel=1e-5)
    assert len(collector) == 0


@pytest.mark.parametrize(("kind", "task"), [("labels", "multilabel_oaa"), ("costs", "csoaa")])
def test_scores_are_the_raw_predictions(space, kind, task):
    session, collector = start(**{task: 5})
    learn(session, data.text(kind).encode())
    got = drain(collector)
    lines = space.write(train=data.text(kind)).run(f"-d train --{task} 5 -r stdout").out.splitlines()
    expected = [[pairs(line).get(label, np.nan) for label in got.classes] for line in lines]
    np.testing.assert_allclose(got.scores, expected, atol=1e-5)


def test_columns_follow_the_classes_when_0_comes_late():
    session, collector = start(oaa=3, probabilities=True, **LOGISTIC)
    learn(session, b"1 | a\n2 | b\n0 | c\n" * 5 + b"| c\n| a\n| b")
    got = drain(collector)
    assert got.classes.tolist() == got.predictions[-3:].tolist() == [0, 1, 2]
    assert got.scores[-3:].argmax(axis=1).tolist() == got.probabilities[-3:].argmax(axis=1).tolist() == [0, 1, 2]


@pytest.mark.parametrize(("kind", "options"), CASES, ids=str)
def test_nothing_is_learned_while_learning_is_off(kind, options):
    interrupted, undisturbed = start(**options)[0], start(**options)[0]
    batch = learn(interrupted, data.text(kind).encode())
    interrupted.take(batch, learns=False)
    interrupted.take(batch, learns=True)
    for _ in range(2):
        learn(undisturbed, data.text(kind).encode())
    first, second = (drain(each.driver.collector) for each in (interrupted, undisturbed))
    np.testing.assert_array_equal(first.losses[400:], second.losses[200:])


def test_bad_and_unlabelled_lines_are_marked():
    session, collector = start(log_level="off")
    learn(session, b"1 2 | a\n\nno bar\n| a\nx | a\n")
    got = drain(collector)
    assert got.lines.tolist() == [1, 3, 4, 5]
    assert got.weights.tolist() == [2, 1, 1, 1]
    assert got.is_readable.tolist() == [True, False, True, True]
    assert got.is_labelled.tolist() == [True, False, False, False]
    assert np.isnan(got.scores[:, 0]).tolist() == np.isnan(got.predictions).tolist() == [False, True, False, False]


@pytest.mark.parametrize("options", [{}, {"bfgs": True}], ids=str)
def test_passes_stop_and_hold_out_as_on_the_command_line(space, options):
    session, collector = start(passes=20, **options)
    text, best = data.text("real"), []

    def read():
        collector.clear()
        learn(session, text.encode())

    session.make_passes(read, keep=lambda: best.append(drain(collector)))
    held_out = best[-1].lines % 10 == 0
    loss = space.write(train=text).run(f"-d train --passes 20 {flags(options)}").loss
    assert best[-1].losses[held_out].sum() / best[-1].weights[held_out].sum() == pytest.approx(loss, abs=1e-5)


def test_a_model_for_testing_cannot_learn():
    with pytest.raises(OptionError, match="cannot learn"):
        learn(start(testonly=True)[0], b"1 | a\n")


def test_numbers_can_be_taken_away_after_each_batch():
    session, collector = start()
    taken = []
    collector.on_batch = lambda: taken.append(drain(collector).lines.tolist())
    learn(session, b"1 | a\n1 | b")
    learn(session, b"1 | c")
    assert taken == [[1, 2], [3]]
