"""The Python interface gives the numbers of the command line."""

import copy
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import vwlite
from tests.support import data
from tests.support.workspace import ENVIRONMENT, NUMBER
from vwlite.errors import InputError, OptionError

LOGISTIC = "--loss_function logistic"
CASES = [
    ("real", "-q ab --l2 1e-5"),
    ("binary", f"{LOGISTIC} --link logistic --ftrl"),
    ("binary", "--nn 3"),
    ("binary", "--boosting 3 --alg adaptive"),
    ("class", "--oaa 5 -b 24"),
    ("class", "--ect 5"),
    ("costs", "--csoaa 5"),
    ("labels", f"--multilabel_oaa 5 {LOGISTIC}"),
    ("labels", f"--plt 5 {LOGISTIC}"),
    ("candidates", "--csoaa_ldf m"),
]


def printed(kind, lines):
    """Read -p as the interface gives it."""
    if kind == "labels":
        return [[int(label) for label in line.split(" ")[0].split(",") if label] for line in lines]
    if kind == "candidates":
        return [int(line.split()[0]) for line in lines if line and line[0] != "0"]
    return pytest.approx([float(line.split()[0]) for line in lines], abs=1e-6)


@pytest.mark.parametrize(("kind", "flags"), CASES)
def test_learning_and_predicting_one_or_many_equal_the_command_line(space, kind, flags):
    train, test = data.examples(kind, 100), data.examples(kind, 30, seed=1)
    space.write(a="".join(train), b="".join(test))
    progressive = printed(kind, space.predict(f"-d a {flags} -f model"))
    final = printed(kind, space.predict("-d b -t -i model"))
    singly, together = vwlite.Model(flags), vwlite.Model(flags)
    assert [singly.learn(example) for example in train] == progressive
    assert list(together.learn_many(iter(train))) == progressive
    assert list(vwlite.Model(flags).learn_many(space / "a")) == progressive
    assert [singly.predict(example) for example in test] == final
    assert list(together.predict_many(test)) == final
    assert list(vwlite.load(space / "model").predict_many(space / "b")) == final


@pytest.mark.parametrize(("kind", "flags"), [*CASES, ("real", "--bootstrap 3"), ("real", "--lrq ab2")])
def test_predicting_and_pickling_change_nothing_that_is_learned(kind, flags):
    first, second = data.examples(kind, 50), data.examples(kind, 50, seed=1)
    disturbed, undisturbed = vwlite.Model(flags), vwlite.Model(flags)
    disturbed.learn_many(first)
    disturbed.predict_many(second[:7])
    disturbed = pickle.loads(pickle.dumps(disturbed))
    assert list(disturbed.learn_many(second)) == list(undisturbed.learn_many(first + second))[50:]
    assert disturbed.average_loss == undisturbed.average_loss


@pytest.mark.parametrize(
    ("kind", "flags"),
    [
        ("real", "--passes 30 -l 5"),
        ("real", "--passes 8 --bfgs --holdout_off"),
        ("class", "--oaa 5 --passes 3 --shuffle --random_weights"),
        ("candidates", "--csoaa_ldf m --passes 2"),
    ],
)
@pytest.mark.filterwarnings("ignore::vwlite.VwliteWarning")
def test_training_gives_the_model_of_the_command_line(space, kind, flags):
    loss = space.write(a=data.text(kind)).run(f"-d a {flags} -f model").loss
    expected = vwlite.load(space / "model").weights()
    for source in (space / "a", data.examples(kind, 200), iter(space.lines("a"))):
        model = vwlite.train(source, flags)
        np.testing.assert_array_equal(model.weights(), expected)
        assert "holdout_off" in flags or model.held_out_loss == pytest.approx(loss, abs=1e-6)


def test_training_can_go_on_and_write_files(space, capsys):
    space.write(a=data.text("real"), b=data.text("real", seed=1))
    space.run("-d a -f first")
    space.run("-d b -i first --passes 2 -f second")
    model = vwlite.train(space / "a")
    assert capsys.readouterr().err == ""
    model.train(space / "b", passes=2, final_regressor=space / "ours", quiet=False)
    assert "average loss" in capsys.readouterr().err
    for each in (model, vwlite.load(space / "ours")):
        np.testing.assert_array_equal(each.weights(), vwlite.load(space / "second").weights())
    assert model.options == {}
    with pytest.raises(OptionError, match="would overwrite"):
        model.train(space / "a", predictions=space / "a")


@pytest.mark.parametrize("form", ["vwlite", "vw"])
@pytest.mark.parametrize("predict_only", [False, True])
def test_saved_models_predict_the_same_elsewhere(space, form, predict_only):
    model = vwlite.train(data.examples("real", 100), quadratic="ab", l1=1e-5)
    twin = copy.deepcopy(model)
    model.save(space / "model", format=form, predict_only=predict_only)
    space.write(b=data.text("real", 20, seed=1))
    (space.vw if form == "vw" else space.run)("-d b -t -i model -p out")
    assert list(model.predict_many(space / "b")) == printed("real", space.lines("out"))
    assert list(vwlite.load(space / "model").predict_many(space / "b")) == printed("real", space.lines("out"))
    assert list(model.learn_many(space / "b")) == list(twin.learn_many(space / "b"))


def test_a_model_that_cannot_train_on_still_loads(space):
    model = vwlite.train(data.examples("real", 100), ftrl=True)
    model.save(space / "model", predict_only=True)
    loaded = copy.copy(vwlite.load(space / "model"))
    assert loaded.predict("|a Topic1x0") == model.predict("|a Topic1x0") != 0
    with pytest.raises(OptionError, match=r"can only predict.*predict_only_model"):
        loaded.learn("1 | a")
    with pytest.raises(OptionError, match="predict_only=True"):
        loaded.save(space / "model")


@pytest.mark.parametrize(
    ("kind", "flags"),
    [
        ("class", f"--oaa 5 {LOGISTIC} --probabilities"),
        ("class", "--oaa 5 --scores"),
        ("labels", f"--multilabel_oaa 5 {LOGISTIC} --probabilities"),
        ("labels", f"--plt 5 {LOGISTIC} --probabilities --top_k 2"),
        ("candidates", "--csoaa_ldf m --csoaa_rank"),
    ],
)
def test_numbers_for_each_class_are_those_printed(space, kind, flags):
    examples = data.examples(kind, 40)
    lines = filter(None, space.write(a="".join(examples)).predict(f"-d a {flags}"))
    model, twin = vwlite.Model(flags), vwlite.Model(flags)
    for example, line, among_many in zip(examples, lines, twin.learn_many(examples), strict=True):
        alone = model.learn(example)
        assert repr(alone) == repr(among_many)
        pairs = zip(model.classes, alone, strict=True) if isinstance(alone, np.ndarray) else dict(alone).items()
        assert np.ravel(list(pairs)) == pytest.approx(list(map(float, NUMBER.findall(line))), abs=1e-5)


def test_names_and_odd_forms_of_examples():
    model = vwlite.train(["cat | purr", "dog | bark"] * 9, oaa=2, named_labels="cat,dog")
    assert (model.classes, model.predict("| bark\r\n")) == (["cat", "dog"], "dog")
    assert model.predict_many(["| purr", "unseen | bark"]).tolist() == ["cat", "dog"]
    assert model.predict_many([]).shape == (0,)
    tags = vwlite.train(["a,b | x", "c | y"] * 9, multilabel_oaa=3, named_labels=["a", "b", "c"], ngram=2)
    assert tags.predict("| x") == tags.predict_many(["| x"])[0] == ["a", "b"]
    ranker = vwlite.train([["1:1 | a", "2:0 | b"]] * 9, f"--csoaa_ldf mc --probabilities {LOGISTIC}")
    assert np.argmax(ranker.predict(["shared | s", "1 | a", "2 | b"])) == 1


def test_a_list_of_one_line_is_a_whole_example():
    examples = [["1:0.5 | a"], ["1:1 | b", "2:0 | c"]] * 3
    stepwise = vwlite.Model("--csoaa_ldf m")
    stepwise.learn_many(examples)
    trained = vwlite.train(examples, "--csoaa_ldf m")
    assert trained.average_loss == stepwise.average_loss


@pytest.mark.parametrize("flags", ["-q ab --ngram 2 --l1 1e-5", "--oaa 5 --cubic abb", "--sparse_weights -b 30"])
def test_weights_times_features_give_the_raw_score(flags):
    examples = data.examples("class", 50)
    model = vwlite.train(examples, flags)
    rows, values = model.features(examples[0])
    assert values @ model.weights(rows) == pytest.approx(model.raw_scores(examples[:1])[0], abs=1e-4)
    if "sparse" not in flags:
        np.testing.assert_array_equal(model.weights()[rows], model.weights(rows))
    with pytest.raises(IndexError):
        model.weights([1 << 30])


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ("no bar", "there is no bar"),
        ("", "is empty"),
        ("1 | a\n1 | b", "holds 2 examples"),
        ("x | a", "is not a number"),
        ("1 | a:1e30", "too large"),
    ],
)
def test_a_bad_example_is_an_error_and_those_before_it_are_learned(bad, message):
    model, twin = vwlite.Model(), vwlite.Model()
    with pytest.raises(InputError, match=message):
        model.learn(bad)
    with pytest.raises(InputError, match=f"example 1501.*{message}"):
        model.learn_many(["1 | a", "0 | b"] * 750 + [bad, ""])
    twin.learn_many(["1 | a", "0 | b"] * 750)
    np.testing.assert_array_equal(model.weights(), twin.weights())


def test_bad_lines_of_a_file_are_named(space):
    space.write(a="1 | a\n\n0 | b\nno bar\n")
    with pytest.warns(vwlite.VwliteWarning, match="a:4: there is no bar.*skipped") as caught:
        model = vwlite.train(space / "a")
    assert caught[0].filename == __file__
    with pytest.raises(InputError, match="a:4: there is no bar"):
        model.predict_many(space / "a")
    with pytest.warns(vwlite.VwliteWarning, match="lines:4: "):
        model.train(space.lines("a"))


@pytest.mark.parametrize(("given", "message"), [([], "nothing"), (["| a"], "nothing"), ("1 | a", "in a list")])
def test_training_that_would_learn_nothing_is_an_error(given, message):
    with pytest.raises(InputError, match=message):
        vwlite.train(given)


def test_a_doubtful_line_warns_once():
    model = vwlite.Model()
    with pytest.warns(vwlite.VwliteWarning, match="touches the bar") as caught:
        model.learn_many(["1| a", "2| b"])
    assert len(caught) == 1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: vwlite.Model(learning_rte=1), "did you mean learning_rate"),
        (lambda: vwlite.Model("--cb 2"), "does not support"),
        (lambda: vwlite.Model("-b 'x"), "quotation"),
        (lambda: vwlite.Model("train.vw"), "data goes to train"),
        (lambda: vwlite.Model("-f model"), "call save"),
        (lambda: vwlite.Model(daemon=True), "only on the command line"),
        (lambda: vwlite.Model(chars="2-3"), "only on the command line"),
        (lambda: vwlite.Model(id=["a", "b"]), "one value"),
        (lambda: vwlite.train(["1 | a"], cache=True), "is for files"),
        (lambda: vwlite.Model(ftrl="no"), "True or False"),
        (lambda: vwlite.Model().train([], l2=1), "belongs to the model"),
        (lambda: vwlite.Model(bfgs=True, passes=5).learn("1 | a"), "only by train"),
        (lambda: vwlite.Model(ect=3).raw_scores(["| a"]), "no score"),
    ],
)
def test_options_that_would_do_nothing_are_refused(call, message):
    with pytest.raises(OptionError, match=message):
        call()


@pytest.mark.parametrize(
    ("flags", "lines"),
    [
        ("--json", ['{"_label": 1, "n": {"x": 2}}', '{"_label": 3, "n": {"y": 1}}']),
        ("--csv --csv_header _label,n|x,n|y --csv_no_file_header", ["1,2,0", "3,0,1"]),
    ],
)
def test_lines_of_other_formats(flags, lines):
    text = ["1 |n x:2", "3 |n y:1"]
    assert list(vwlite.Model(flags).learn_many(lines * 3)) == list(vwlite.Model().learn_many(text * 3))
    assert vwlite.train(lines, flags).predict(lines[0]) == vwlite.train(text).predict(text[0])


def test_a_model_of_vws_does_not_train_on_with_a_guessed_loss(space):
    space.write(a=data.text("binary")).vw(f"-d a {LOGISTIC} -f model")
    space.vw("-d a -t -i model -p out")
    model = vwlite.load(space / "model")
    assert list(model.predict_many(space / "a")) == pytest.approx(
        [float(x.split()[0]) for x in space.lines("out")], abs=1e-4
    )
    with pytest.raises(OptionError, match="name it with --loss_function"):
        model.learn("1 | a")
    assert vwlite.load(space / "model", LOGISTIC).learn("1 | a") == model.predict("| a")


def test_a_model_of_vws_does_not_answer_with_a_guessed_numbering(space):
    space.write(a="0 | x\n1 | y\n2 | z\n" * 5).vw("-d a --oaa 3 -f model")
    model = vwlite.load(space / "model")
    for attempt in (lambda: model.predict_many(space / "a"), lambda: model.learn("0 | x")):
        with pytest.raises(InputError, match="--indexing 0"):
            attempt()
    assert model.predict("| x") == 1
    assert vwlite.load(space / "model", indexing=0).predict_many(space / "a").tolist() == [0, 1, 2] * 5


def test_threads_can_share_a_model():
    examples = data.examples("class", 300)
    model = vwlite.train(examples, oaa=np.int64(5))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(model.predict, examples)) == list(model.predict_many(examples))


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, vwlite; assert not {'numpy', 'vwlite.api'} & set(sys.modules); assert 'Model' in dir(vwlite)"
    subprocess.run([sys.executable, "-c", code], check=True, env=ENVIRONMENT)


def test_limits_and_caches_of_one_training_do_not_pass_to_the_next(tmp_path):
    (tmp_path / "d").write_text("1 | a\n5 | b\n")
    model = vwlite.train(tmp_path / "d", examples=1, cache=True)
    model.train(["1 | a", "5 | c"])
    same = vwlite.Model()
    same.learn_many(["1 | a", "1 | a", "5 | c"])
    assert model.predict("| c") == same.predict("| c")
