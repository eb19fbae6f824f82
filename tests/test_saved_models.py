"""Models that were saved in each released format still open, whole. Never write these files again.

Beside each model are some examples, and its predictions as it learns on from them, which takes all of its state.
"""

import pytest

from tests.support import data
from tests.support.inside import run_inside
from tests.support.workspace import ROOT, assert_close
from vwlite.options.settings import Settings


@pytest.mark.parametrize("model", sorted((ROOT / "tests" / "models").glob("*.model")), ids=lambda path: path.stem)
def test_an_older_model_learns_on_as_it_did(space, model):
    space.write(d=model.with_suffix(".vw").read_bytes(), m=model.read_bytes())
    assert_close(space.predict("-d d -i m -f n"), model.with_suffix(".txt").read_text().splitlines())


@pytest.mark.parametrize("model", sorted((ROOT / "tests" / "models").glob("*.table")), ids=lambda path: path.stem)
def test_an_older_table_model_predicts_and_explains_as_it_did(space, model):
    space.write(d=model.with_suffix(".csv").read_bytes(), m=model.read_bytes())
    shown = space.run("predict d -i m --probabilities").out + space.run("explain -i m --top 2").out
    assert_close(shown.splitlines(), model.with_suffix(".txt").read_text().splitlines(), tolerance=1e-3)


def test_only_an_older_model_of_candidates_keeps_probabilities(space, monkeypatch):
    training = "-d d --csoaa_ldf mc --loss_function logistic --probabilities"
    space.write(d=data.text("candidates", 30)).vw(f"{training} -f theirs")
    space.run(f"{training} -f new")
    assert space.predict("-d d -t -i new") == space.predict("-d d -t -i theirs")
    kept = Settings.kept
    monkeypatch.setattr(Settings, "kept", lambda settings: kept(settings) | {"probabilities": True})
    run_inside(space, f"{training} -f old")
    assert space.predict("-d d -t -i old") == space.predict("-d d -t -i new --probabilities")
    assert space.predict("-d d -t -i old") != space.predict("-d d -t -i new")
