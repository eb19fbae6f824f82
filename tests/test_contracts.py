"""What every loss, optimizer and reduction must do. Registering one without a case here fails a test."""

import shlex

import pytest

from tests.support import data
from tests.support.workspace import assert_close
from vwlite.cli.vw import command
from vwlite.options.settings import LOSSES
from vwlite.reductions.stack import OPTIMIZERS, REDUCTIONS, TASKS, Blueprint

LOSS_CASES = {
    "hinge": ("binary", ""),
    "squared_hinge": ("binary", ""),
    "logistic": ("binary", "--link logistic"),
    "poisson": ("count", ""),
    "expectile": ("real", "--expectile_q 0.3"),
}
CASES = [
    *(
        (kind, f"--loss_function {loss} {extra}")
        for loss in LOSSES
        for kind, extra in [LOSS_CASES.get(loss, ("real", ""))]
    ),
    ("real", "--sgd -l 0.1 --l1 1e-5 --l2 1e-5"),
    ("binary", "--keep a --ngram 2"),
    ("real", "--sparse_weights -b 32 --ngram 2 -q ab --affix +3a"),
    *(("binary", options) for options in ("--ftrl", "--coin", "--pistol", "--binary", "--nn 3", "--nn 2 --inpass")),
    *(("binary", options) for options in ("--lrq ab2", "--lrq ab2 --lrqdropout", "--bootstrap 5")),
    *(("binary", f"--boosting 3 --binary --alg {alg}") for alg in ("BBM", "logistic", "adaptive")),
    *(("class", options) for options in ("--oaa 5", "--oaa 5 --oaa_subsample 2", "--ect 5", "--oaa 5 --coin")),
    ("class", "--oaa 5 --bootstrap 2 --sparse_weights"),
    ("labels", "--multilabel_oaa 5"),
    ("labels", "--multilabel_oaa 5 --ftrl --loss_function logistic"),
    ("labels", "--plt 5 --loss_function logistic --sgd -l 1"),
    ("costs", "--csoaa 5"),
    ("candidates", "--csoaa_ldf m -q ak"),
    ("candidates", "--wap_ldf m -q ak --pistol"),
]
BATCH_CASES = [
    ("binary", "--bfgs --passes 8 --l2 1 --holdout_off --loss_function logistic"),
    ("class", "--bfgs --passes 8 --l2 1 --holdout_off --oaa 5"),
    ("labels", "--bfgs --passes 8 --l2 1 --holdout_off --multilabel_oaa 5 --loss_function logistic"),
]


def test_every_layer_has_a_case():
    used = set()
    for _, options in [*CASES, *BATCH_CASES, ("real", "--audit")]:
        blueprint = Blueprint(command.settings_of(command.make_context("vwlite", shlex.split(options))))
        used |= {blueprint.optimizer, *blueprint.reductions, blueprint.task}
    assert used == {layer.load() for layer in (*OPTIMIZERS, *REDUCTIONS, *TASKS)}


@pytest.mark.parametrize(("kind", "options"), CASES + BATCH_CASES)
def test_learns_and_a_saved_model_is_whole(space, kind, options):
    space.write(d=data.text(kind, 600), few=data.text(kind, 2), test=data.text(kind, 100, seed=1))
    space.run(f"-d few {options} -f novice")
    space.run(f"-d d {options} -f m")
    before = space.contents()
    tested = space.run("-d test -t -i m -p p")
    assert tested.loss < 0.5 * space.run("-d test -t -i novice").loss
    assert space.contents().items() >= before.items()
    # Testing in between changes nothing, and neither does dropping the state.
    space.run("-d test -t -i m -f copy --predict_only_model")
    is_random = "adaptive" in options
    assert is_random or space.predict("-d test -t -i copy") == space.lines("p")


@pytest.mark.parametrize(("kind", "options"), CASES)
def test_resuming_equals_going_on(space, kind, options):
    first, second = data.text(kind, 51), data.text(kind, 50, seed=1)
    space.write(first=first, second=second, both=first + second)
    uninterrupted = space.predict(f"-d both {options} -f whole")
    resumed = space.predict(f"-d first {options} -f half") + space.predict("-d second -i half -f resumed")
    assert resumed == uninterrupted
    assert space.predict("-d both -t -i resumed") == space.predict("-d both -t -i whole")


@pytest.mark.parametrize(("kind", "options"), CASES)
def test_a_loaded_model_predicts_as_the_one_in_memory(space, kind, options):
    space.write(first=data.text(kind, 60), second=data.text(kind, 30, seed=1))
    space.write(both=(space / "first").read_text() + (space / "second").read_text())
    space.run(f"-d first {options} -f m")
    held_out = space.predict(f"-d both {options} --holdout_after 60")
    loaded = space.predict("-d second -t -i m")
    assert_close(loaded, held_out[-len(loaded) :], tolerance=2e-6)


@pytest.mark.parametrize(("kind", "options"), CASES + BATCH_CASES)
def test_text_equals_cache(space, kind, options):
    space.write(d=data.text(kind, 80))
    from_text = space.predict(f"-d d {options} --cache_file c -f from_text")
    assert space.predict(f"{options} --cache_file c -f from_cache") == from_text
    assert (space / "from_cache").read_bytes() == (space / "from_text").read_bytes()


@pytest.mark.parametrize(("kind", "options"), CASES)
def test_the_best_pass_is_saved_as_it_was(space, kind, options):
    space.write(d=data.text(kind, 40))
    space.run(f"-d d {options} --holdout_period 2 --early_terminate 1 --passes 60 --save_per_pass -f m")
    passes = len(list(space.folder.glob("m.*")))
    best = passes - (passes < 60)
    assert (space / "m").read_bytes() == (space / f"m.{best}").read_bytes()
