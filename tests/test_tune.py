"""`vwlite tune` on data in VW's format."""

import json
import random
import signal
import subprocess

import pytest

from tests.support import data
from tests.support.inside import read_csv, run_inside, run_json
from vwlite.workflows.tuning import vw_subject

ROWS = 120


def tuned(space, arguments):
    return run_json(space, f"tune {arguments}")


def plain_loss(space, training, scored, options):
    space.write(training="".join(training), scored="".join(scored))
    run_inside(space, f"-d training {options} -f plain.model --quiet")
    return run_inside(space, "-d scored -t -i plain.model").loss


@pytest.mark.parametrize("is_shaped_ahead", [False, True])
@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("real", ""),
        ("real", "--l1 1e-4 --l2 1e-3 -q ab --ngram 2 --passes 3 --holdout_off"),
        ("real", "--passes 8 -l 20 --holdout_period 4"),
        ("real", "--passes 2 --shuffle --random_seed 3"),
        ("real", "--bfgs --passes 6 --l2 1 --holdout_off"),
        ("real", "--lrq ab2 --lrqdropout"),
        ("real", "--nn 2 --bootstrap 2"),
        ("count", "--loss_function poisson --affix +2a -q ::"),
        ("binary", "--loss_function logistic --ftrl --l1 0.01 --classweight 1:3"),
        ("binary", "--coin --binary"),
        ("binary", "--boosting 3"),
        ("class", "--oaa 5 --passes 4"),
        ("class", "--ect 5"),
        ("labels", "--multilabel_oaa 5"),
        ("labels", "--plt 5 --loss_function logistic"),
        ("costs", "--csoaa 5"),
        ("candidates", "--csoaa_ldf m -q ak --passes 2 --shuffle"),
        ("candidates", "--wap_ldf m -q ak"),
    ],
)
def test_a_fold_and_the_refitted_model_equal_plain_runs(space, monkeypatch, kind, options, is_shaped_ahead):
    monkeypatch.setattr(vw_subject, "READINGS_WORTH_SHAPING", 0 if is_shaped_ahead else 1000)
    examples = data.examples(kind, ROWS)
    space.write(data="".join(examples))
    options += " -b 14"
    result = tuned(space, f"data {options} --folds 2 --ordered --metric loss --budget 0 -f tuned.model")
    for fold, score in enumerate(result["best"]["scores"], 1):
        cut, end = fold * ROWS // 3, (fold + 1) * ROWS // 3
        assert score == pytest.approx(plain_loss(space, examples[:cut], examples[cut:end], options), rel=2e-6, abs=1e-6)
    refitted = (space / "tuned.model").read_bytes()
    run_inside(space, result["best"]["command"].removeprefix("vwlite ") + " --quiet")
    assert (space / "tuned.model").read_bytes() == refitted


def test_a_grid_over_features_gives_each_point_its_own_scores(space):
    examples = data.examples("binary", ROWS)
    space.write(data="".join(examples))
    grid = "--grid b=8,12 --grid 'affix=none;+2a,-1a' --grid 'q=none,ab bb' --grid loss_function=hinge,logistic"
    ranking = tuned(space, f"data --folds 2 {grid}")["ranking"]
    assert len(ranking) == 16
    assert [entry["mean"] for entry in ranking] == sorted((entry["mean"] for entry in ranking), reverse=True)
    for entry in ranking:
        alone = tuned(space, entry["command"].removeprefix("vwlite ") + " --folds 2 --budget 0")
        assert alone["best"]["scores"] == entry["scores"]


def test_out_of_fold_scores_are_those_of_plain_runs(space):
    examples = data.examples("binary", ROWS)
    space.write(data="".join(["\n", "| unlabelled\n", *examples]))
    tuned(space, "data --loss_function logistic --folds 3 --grid l=0.001,2 --metric log_loss --oof scores.csv")
    rows = read_csv(space, "scores.csv")
    assert [row["truth"] for row in rows] == [example.split()[0] for example in examples]
    for fold in "123":
        parts = [
            [line for line, row in zip(examples, rows, strict=True) if (row["fold"] == fold) == is_scored]
            for is_scored in (False, True)
        ]
        plain_loss(space, *parts, "--loss_function logistic -l 2")
        run_inside(space, "-d scored -t -i plain.model -p plain.txt")
        plain = [float(line.split()[0]) for line in space.lines("plain.txt")]
        assert [float(row["score"]) for row in rows if row["fold"] == fold] == pytest.approx(plain, abs=1e-5)


def test_results_depend_on_neither_threads_nor_memory_nor_a_pipe(space):
    space.write(data=data.text("class", 1500))
    options = "--oaa 5 -b 10 --grid l=0.01,0.1,1 --grid hash_seed=0,1 --metric f1_macro"

    def scores(result):
        return [(entry["options"], entry["scores"]) for entry in result["ranking"]]

    usual = scores(tuned(space, f"data {options}"))
    assert usual == scores(tuned(space, f"data {options} --threads 1"))
    assert usual == scores(tuned(space, f"data {options} --threads 5 --memory 100K"))
    assert usual == scores(json.loads(space.run(f"tune {options} --json", stdin=(space / "data").read_bytes()).out))
    assert usual != scores(tuned(space, f"data {options} --random_seed 1"))


def test_the_search_finds_the_interaction_and_drops_poor_candidates(space):
    rng = random.Random(0)
    pairs = [(rng.randrange(6), rng.randrange(6)) for _ in range(600)]
    space.write(data="".join(f"{(a + b) % 2} |a x{a} |b y{b}\n" for a, b in pairs))
    result = tuned(space, "data -b 12")
    assert result["ending"] == "finished"
    assert result["best"]["options"]["quadratic"] == ["::"]
    assert result["best"]["mean"] > 0.99
    assert any(None in entry["scores"] for entry in result["ranking"])
    assert not any("bit_precision" in entry["options"] for entry in result["ranking"])


def test_a_spent_budget_still_gives_a_winner(space):
    space.write(data=data.text("real"))
    result = tuned(space, "data --budget 1e-9 -f model")
    assert (result["ending"], result["best"]["options"]) == ("out of time", {})
    assert None not in result["best"]["scores"]
    assert (space / "model").exists()


def test_ctrl_c_prints_the_ranking_so_far_and_writes_nothing(space):
    space.write(data=data.text("real"), model="older")
    arguments = "tune data --holdout_off --grid passes=1,1000000000 -f model --oof scores.csv"
    with space.start(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr.readline().startswith("candidate 1/2")
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert process.returncode == 128 + signal.SIGINT
    assert "best: vwlite -d data" in out
    assert "Traceback" not in err
    assert space.contents().keys() == {"data", "model"}
    assert space.contents()["model"] == b"older"


def test_candidates_that_cannot_work_are_left_out(space):
    space.write(data=data.text("real"))
    result = run_inside(space, "tune data --grid loss_function=squared,logistic,expectile --grid b=10,28 --memory 50M")
    assert result.out.splitlines()[-1] == "best: vwlite -d data --loss_function squared -b 10"
    for cause in ("some labels do not suit", "needs an --expectile_q", "--memory leaves"):
        assert any(cause in warning for warning in result.warnings)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("data --grid lerning_rate=1", "did you mean learning_rate?"),
        ("data --grid data=a,b", "not an option that shapes"),
        ("data --grid l2", "write an option and its values"),
        ("data --grid l2=0,x", "'x' is not a number"),
        ("data --grid l2=0 --grid l2=1", "twice"),
        ("data --l2 0 --grid l2=1", "both given and in --grid"),
        ("data --grid ftrl=maybe", "on and off"),
        ("data --grid chars=2-3", "--chars is for tables"),
        ("data --grid loss_function=squared,quantile --metric loss", "cannot compare"),
        ("data " + " ".join(f"--grid {name}=1,2,3,4,5,6,7" for name in ("l", "l1", "l2", "b", "C")), "the limit is"),
        ("data --metric auc", "this one is regression"),
        ("rare --metric log_loss --grid l=1", "give --loss_function logistic"),
        ("data --metric nonsense", "unknown metric"),
        ("data --folds 500", "too few for --folds 500"),
        ("data --oof data", "would overwrite"),
        ("data --oof same -f same", "would overwrite"),
        ("data --oof stdout", "needs another name"),
        ("data --budget 0 --grid l=1,2", "no time for a grid"),
        ("data --memory lots", "not a size"),
        ("data --budget nan", "--budget"),
        ("data --text title", "name the column to predict"),
        ("data --predictions out", "does not apply"),
        ("missing", "cannot read missing"),
        ("unlabelled", "no labelled example"),
        ("rare --grid l=1", "has only 1 of the rarer class; use another --metric"),
        ("rare --grid l=1 --ordered", "auc is undefined on fold"),
        ("data --grid text=a", "--text is for tables"),
        ("costs --csoaa 5 --oof out", "one truth for each row"),
    ],
)
def test_mistakes_are_named(space, arguments, cause):
    space.write(data=data.text("real"), unlabelled="| a\n", rare="1 | a\n" + "-1 | b\n" * 9, costs=data.text("costs"))
    before = space.contents()
    result = run_inside(space, f"tune {arguments}", status=1)
    assert cause in result.err.splitlines()[-1]
    assert space.contents() == before
