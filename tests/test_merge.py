"""`vwlite merge` averages as VW does, and `vwlite info` says what a model holds."""

import pytest
import vowpalwabbit

from tests.support import data
from tests.support.quick import QuickWorkspace
from tests.support.workspace import assert_close

# VW adds the starting clock of --sgd once more to the sum, which shows in training on.
ONE_TICK = 5e-3


@pytest.fixture
def space(tmp_path, capfd):
    return QuickWorkspace(tmp_path, capfd)


def merge_with_vw(space, names, base=None):
    def load(name):
        return vowpalwabbit.Workspace(arg_list=["-i", str(space / name), "--preserve_performance_counters", "--quiet"])

    vowpalwabbit.merge_models(base and load(base), [*map(load, names)]).save(str(space / "theirs"))


def weight_lines(space, model):
    space.run(f"-i {model} --no_stdin --readable_model text")
    return [line for line in space.lines("text") if line[0].isdigit() and "gram" not in line and "skip" not in line]


@pytest.mark.parametrize(
    ("kind", "options"),
    [("real", "-q ab"), ("real", "--adaptive -l 0.1"), ("real", "--sgd -l 0.02"), ("class", "--oaa 5")],
)
def test_weights_and_state_are_those_of_vw(space, kind, options):
    for seed, name in enumerate("abc"):
        space.write(d=data.text(kind, 30 + 20 * seed, seed)).run(f"-d d {options} -f {name} --vw_model {name}.vw")
    merge_with_vw(space, ["a.vw", "b.vw", "c.vw"])
    space.run("merge a b.vw c -f ours --vw_model ours.vw")
    assert_close(weight_lines(space, "ours"), weight_lines(space, "theirs"))
    assert_close(space.predict("-d d -i ours.vw"), space.predict("-d d -i theirs"), ONE_TICK)
    assert "150 examples" in space.run("info ours").out


@pytest.mark.parametrize("options", ["", "--sgd -l 0.02"])
def test_a_base_counts_once(space, options):
    space.write(d=data.text("real", 40)).vw(f"-d d {options} -f base")
    for seed, name in enumerate("ab", 1):
        space.write(d=data.text("real", 30 * seed, seed)).vw(f"-d d -i base --preserve_performance_counters -f {name}")
    merge_with_vw(space, "ab", "base")
    space.run("merge a b --base base -f ours")
    assert_close(space.predict("-d d -t -i ours"), space.predict("-d d -t -i theirs"))
    assert_close(space.predict("-d d -i ours"), space.predict("-d d -i theirs"), ONE_TICK)
    assert "not trained on from" in space.fail("merge base a --base b -f ours")


def test_what_vws_models_leave_out_can_be_given_and_the_loss_must_be(space):
    space.write(d="0 | x x\n1 | y y\n2 | z z\n" * 5, unlabelled="| x x\n| y y\n| z z\n")
    left_out = "--loss_function logistic --sort_features"
    space.vw(f"-d d --oaa 3 {left_out} -f a")
    assert "name it with --loss_function" in space.fail("merge a a -f m")
    assert not space.run(f"merge a a {left_out} --indexing 0 -f m").warnings
    assert not space.run(f"-d d -t -i a {left_out} --indexing 0").warnings
    assert space.predict("-d unlabelled -t -i m") == ["0", "1", "2"]
    assert left_out + "\n" in space.run("info m").out.replace("--oaa 3 ", "")


def test_a_pending_penalty_is_applied_first(space):
    space.write(d=data.text("real", 60)).run("-d d --l1 1e-3 --l2 1e-2 -f a")
    space.run("merge a a -f twice")
    assert_close(space.predict("-d d -t -i twice"), space.predict("-d d -t -i a"))


@pytest.mark.parametrize("order", ["early late none", "late early", "none early"])
def test_classes_line_up_however_each_model_met_class_0(space, order):
    texts = {"early": "0 | x\n1 | y\n2 | z\n", "late": "1 | y\n2 | z\n0 | x\n", "none": "1 | y\n2 | z\n"}
    for name, text in texts.items():
        space.write(d=text * 10).run(f"-d d --oaa 3 -f {name}")
    space.write(d="| x\n| y\n| z\n").run(f"merge {order} -f m")
    assert space.predict("-d d -t -i m") == ["0", "1", "2"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--ftrl", "no average"),
        ("--nn 2", "hidden units"),
        ("--bfgs --passes 3", "--cluster"),
        ("--predict_only_model", "--predict_only_model"),
        ("-b 17", "-b 17"),
        ("-q ab", "-q ab"),
        ("--loss_function hinge", "hinge"),
        ("--adaptive", "--adaptive"),
    ],
)
def test_models_that_do_not_go_together_are_refused(space, options, reason):
    space.write(d=data.text("binary", 20)).run("-d d -f a")
    space.run(f"-d d {options} -f b")
    assert reason in space.fail("merge a b -f m")
    assert not (space / "m").exists()


def test_a_merge_needs_two_models_and_a_new_name(space):
    space.write(d="1 | a\n").run("-d d -f a")
    assert "two models" in space.fail("merge a -f m")
    assert "-f" in space.fail("merge a a")
    assert "overwrite" in space.fail("merge a a -f ./a")


def test_info(space):
    space.write(d="1 |a x\n2 |a y\n").run("-d d --oaa 2 -b 10 -q ' a' --noconstant --id \x1b[2J -f m --vw_model v")
    own, theirs = (space.run(f"info {name}").out for name in "mv")
    assert "-b 10 --id '\\x1b[2J' --noconstant --oaa 2 -q ' a'" in own
    assert "VW 9.11.9" in theirs
    assert all("4 of 2^10 are not zero" in text and "2 examples" in text for text in (own, theirs))
    space.write(cut=(space / "m").read_bytes()[:-30])
    assert "damaged" in space.fail("info cut")


def test_table_models_keep_to_their_own_commands(space):
    space.write(d="label,text\n" + "ham,see you soon\nspam,win cash now\n" * 20).run("train d --label label -f m")
    assert all(fact in space.run("info m").out for fact in ("binary", "ham, spam", "text ("))
    assert "vwlite predict" in space.fail("-i m --no_stdin --vw_model v")
    assert "table model" in space.fail("merge m m -f n")


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ("-l 0.1 --l2 1e-4 --adaptive", "--bfgs --passes 2", "--bfgs"),
        ("--ftrl --ftrl_alpha 1 --l1 0.1", "--bfgs --passes 2 --l2 1", "--bfgs --l2 1"),
        ("--bfgs --passes 2 --l2 1 --mem 3", "--passes 2", "--bfgs --l2 1 --mem 3"),
        ("--bfgs --passes 2 --l2 1 --mem 3", "--sgd", "--sgd"),
        ("-l 0.1 --l2 1e-4 --sgd", "--invariant", "--invariant --l2 0.0001 -l 0.1"),
        ("--loss_function quantile --quantile_tau 0.9", "--loss_function classic", "--loss_function classic"),
    ],
)
def test_a_new_choice_replaces_the_options_of_the_old(space, first, second, kept):
    space.write(d=data.text("real", 20)).run(f"-d d {first} -f a")
    space.run(f"-d d -i a {second} -f b")
    assert f"options       {kept}\n" in space.run("info b").out


def test_a_merge_does_not_guess_where_vws_classes_start(space):
    space.write(d="0 | x\n1 | y\n2 | z\n" * 5, middle="1 | y\n2 | z\n", unlabelled="| x\n| y\n| z\n")
    space.vw("-d d --oaa 3 -f theirs")
    space.run("-d d --oaa 3 -f from_0")
    space.run("-d middle --oaa 3 -f open")
    for models in ("theirs theirs", "open theirs"):
        space.run(f"merge {models} -f m")
        assert "--indexing 0" in space.fail("-d d -t -i m")
    assert "--indexing 0" in space.fail("merge from_0 theirs -f m")
    space.run("merge from_0 theirs --indexing 0 -f m")
    assert space.predict("-d unlabelled -t -i m") == ["0", "1", "2"]
