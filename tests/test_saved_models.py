"""Models that were saved in each released format still open, whole. Never write these files again.

Beside each model are some examples, and its predictions as it learns on from them, which takes all of its state.
"""

import pytest

from tests.support.workspace import ROOT, assert_close


@pytest.mark.parametrize("model", sorted((ROOT / "tests" / "models").glob("*.model")), ids=lambda path: path.stem)
def test_an_older_model_learns_on_as_it_did(space, model):
    space.write(d=model.with_suffix(".vw").read_bytes(), m=model.read_bytes())
    assert_close(space.predict("-d d -i m -f n"), model.with_suffix(".txt").read_text().splitlines())


@pytest.mark.parametrize("model", sorted((ROOT / "tests" / "models").glob("*.table")), ids=lambda path: path.stem)
def test_an_older_table_model_predicts_and_explains_as_it_did(space, model):
    space.write(d=model.with_suffix(".csv").read_bytes(), m=model.read_bytes())
    shown = space.run("predict d -i m --probabilities").out + space.run("explain -i m --top 2").out
    assert_close(shown.splitlines(), model.with_suffix(".txt").read_text().splitlines(), tolerance=1e-3)
