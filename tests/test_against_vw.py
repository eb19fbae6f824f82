"""Random mixtures of options give VW's predictions, table and summary."""

import random

import pytest

from tests.support import data
from tests.support.workspace import assert_close

LOSSES = {
    "real": ["squared", "classic -l 0.05", "quantile --quantile_tau 0.3", "expectile --expectile_q 0.2"],
    "count": ["poisson --link poisson -l 0.2", "squared --min_prediction 0.5 --max_prediction 3"],
    "binary": ["logistic", "logistic --link logistic", "logistic --link glf1", "hinge", "hinge --binary"],
}
UPDATES = ["", "", "--sgd", "--adaptive", "--normalized", "--invariant", "--adaptive --invariant", "--adax"]
SCHEDULES = ["--power_t 0.3", "--initial_t 2", "--l1 1e-4", "--l2 1e-4", "--l1 1e-5 --l2 1e-3", "--sparse_l2 0.001"]
OPTIMIZERS = ["--ftrl", "--ftrl --ftrl_alpha 0.1 --l1 0.1 --l2 0.5", "--coin", "--pistol --ftrl_beta 0.3"]
HASHING = ["-b 12", "-b 20", "--hash all", "--hash_seed 3", "--noconstant"]
FEATURES = [
    *("-q ab", "-q aa", "-q ::", "-q b: -q ba", "--cubic abb", "--cubic ::b", "--interactions abbc"),
    *("-q bb --permutations", "-q ab ba --leave_duplicate_interactions", "-q ab --ignore_linear a"),
    *("--ngram 2", "--ngram a3 --skips a1", "--affix +2a,-3a", "--spelling a", "--dictionary a:words"),
    *("--ignore c", "--keep ab", "--redefine z:=bc -q az", "--feature_limit a4", "--sort_features"),
]
RUNS = ["--passes 3 -c -k --holdout_off --decay_learning_rate 0.8", "--holdout_after 150", "-P 40", "--examples 120"]
STARTS = ["--initial_weight 0.01", "--random_seed 5", "-C 0.3", "--classweight 1:2.5"]
TASKS = {
    "class": ["--oaa 5", "--oaa 5 --scores", "--oaa 9", "--oaa 5 --loss_function logistic --probabilities", "--ect 5"],
    "labels": ["--multilabel_oaa 5", "--multilabel_oaa 11 --loss_function hinge", "--plt 5 --loss_function logistic"],
    "costs": ["--csoaa 5", "--csoaa 5 --cs_absolute_loss"],
    "candidates": ["--csoaa_ldf m -q ak", "--csoaa_ldf mc -q ak --csoaa_rank", "--wap_ldf m -q ak"],
}
DICTIONARY = "Topic1x0 first:2 odd\nTopic3x1 odd\nw7 seven\n"


def some(rng, choices, chance=0.5):
    return rng.choice(choices) if rng.random() < chance else ""


def update_rule(rng, loss=""):
    update = rng.choice(UPDATES)
    # The default rate of these is 10, at which rounding errors grow until no two programs agree.
    rate = "-l 0.03" if update not in {"", "--adax"} and "-l " not in loss else ""
    return f"{update} {rate} {some(rng, SCHEDULES)}"


def compare(space, steps, outputs=("p",), compares_report=True):
    theirs = space.within("vw").write(**space.contents())
    for step in steps:
        arguments = f"{step} -p p{' -r r' * ('r' in outputs)}"
        our_result, their_result = space.run(arguments), theirs.vw(arguments)
        for name in outputs:
            assert_close(space.lines(name), theirs.lines(name))
        if compares_report:
            assert_close(our_result.table, their_result.table, tolerance=2e-4)
            assert_close(our_result.summary, their_result.summary, tolerance=2e-4)


@pytest.mark.parametrize("seed", range(80))
def test_one_output(space, seed):
    rng = random.Random(seed)
    kind = rng.choice(list(LOSSES))
    loss = rng.choice(LOSSES[kind])
    uses_sgd = rng.random() < 0.8 or "-l " in loss
    learner = update_rule(rng, loss) if uses_sgd else rng.choice(OPTIMIZERS)
    features = some(rng, FEATURES, 0.8)
    # With --invariant alone, VW counts the features that these remove.
    if learner.startswith("--invariant") and ("_linear" in features or "_limit" in features or "sort" in features):
        features = ""
    train = data.text(kind, seed=seed, has_bases=uses_sgd) + "| unlabelled\n\n" + data.text(kind, 20, seed + 1)
    space.write(d=train, words=DICTIONARY)
    options = f"--loss_function {loss} {learner} {features} {some(rng, HASHING)} {some(rng, RUNS)} {some(rng, STARTS)}"
    compare(space, [f"-d d {options}"], outputs=("p", "r"))


@pytest.mark.parametrize("seed", range(60))
def test_classes(space, seed):
    rng = random.Random(seed)
    kind = rng.choice(list(TASKS))
    task = rng.choice(TASKS[kind])
    learner = update_rule(rng) if rng.random() < 0.7 else rng.choice(OPTIMIZERS)
    # In VW these depend on the order of a hash set.
    if "plt" in task and ("--l" in learner or "coin" in learner or "sparse" in learner):
        learner = ""
    features = some(rng, ["--ngram 2", "--affix +2a", "--ignore c", "--noconstant", "--hash all"])
    passes = some(rng, ["--passes 2 -c -k --holdout_off"], 0.3)
    space.write(d=data.text(kind, 150, seed))
    compare(space, [f"-d d {task} {learner} {features} {passes}"])


@pytest.mark.parametrize(
    "options",
    [
        *("--lrq ab2", "--lrq ab3 --lrq bc2 --lrqdropout", "--lrq ab2 --passes 3 -c"),
        *("--nn 3", "--nn 2 --inpass", "--nn 9 --loss_function logistic", "--nn 3 --ftrl", "--nn 2 --noconstant"),
        *("--bootstrap 3", "--bootstrap 10 --loss_function logistic", "--bootstrap 4 --ftrl", "--bootstrap 3 --nn 2"),
        *("--random_weights -b 10", "--normal_weights -b 10", "--truncated_normal_weights -b 10"),
        *("--sparse_weights -b 30 -q ab", "--passes 20 -c --early_terminate 2 --holdout_period 4", "-P 1.5"),
    ],
)
def test_composites_and_starts(space, options):
    space.write(d=data.text("binary", 120))
    compare(space, [f"-d d {options}"])


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *(("binary", f"--boosting 4 --alg {alg}") for alg in ("BBM", "logistic", "adaptive")),
        ("binary", "--boosting 3 --l2 1e-4 --binary"),
        ("binary", "--lrq aa2 -q ab --l2 1e-5"),
        ("class", "--oaa 5 --oaa_subsample 2"),
        ("class", "--oaa 5 --bootstrap 3"),
        ("class", "--ect 40"),
        ("class", "--oaa 5 --nn 2"),
        ("class", "--oaa 5 --classweight 2:3"),
        ("class", "--ect 5 --lrq ab2"),
        ("candidates", "--csoaa_ldf mc -q ak --loss_function logistic --probabilities"),
    ],
)
def test_predictions_where_vw_misreports_its_totals(space, kind, options):
    space.write(d=data.text(kind, 120))
    compare(space, [f"-d d {options}"], compares_report=False)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("real", "-q ab --l1 1e-4 --ngram a2"),
        ("real", "--sgd -l 0.02"),
        ("real", "--predict_only_model --l2 1e-3"),
        ("binary", "--loss_function logistic --link logistic --ftrl"),
        ("binary", "--coin --affix +3a"),
        ("class", "--oaa 5 --adaptive -l 0.1"),
        ("costs", "--csoaa 5 --adaptive -l 0.1"),
    ],
)
def test_saved_models_resume_and_predict(space, kind, options):
    space.write(d=data.text(kind), e=data.text(kind, seed=1))
    # VW forgets these, and doubles the others if they are repeated.
    repeated = " ".join(options.split()[:2]) if "loss" in options else ""
    repeated += " --l1 1e-4" * ("--l1" in options) + " --l2 1e-3" * ("--l2" in options)
    compare(space, [f"-d d {options} -f m", f"-d e -i m {repeated} -f n", f"-d d -t -i n {repeated}"])


def test_feature_mask(space):
    space.write(d=data.text("real"))
    compare(space, ["-d d --l1 0.005 --predict_only_model -f mask", "-d d --feature_mask mask"])


@pytest.mark.parametrize("options", ["-q ab", "--ngram 2 --affix +2a --spelling a --dictionary a:words", "--oaa 5"])
def test_audit(space, options):
    space.write(d=data.text("class", 15).replace("colour:", "colour_"), words=DICTIONARY)
    ours, theirs = (run(f"-d d -a --quiet {options}").out.splitlines() for run in (space.run, space.vw))
    assert_close(*([" ".join(sorted(line.split())) for line in lines] for lines in (ours, theirs)))


@pytest.mark.parametrize("form", ["--readable_model", "--invert_hash"])
@pytest.mark.parametrize(
    "options",
    ["-q ab -l 0.3 --id first", "--ngram 2 --ignore c --predict_only_model", "--oaa 5", "--ftrl", "--sgd -l 0.01"],
)
def test_readable_models(space, form, options):
    space.write(d=data.text("class", 40))
    space.run(f"-d d {options} {form} ours")
    space.vw(f"-d d {options} {form} theirs")
    assert_close(space.lines("ours"), space.lines("theirs"))


def test_banner(space):
    space.write(d=data.text("binary", 20))
    arguments = "-d d -q ab --cubic abc --ignore c --l2 0.001 --passes 2 -c -k -f m -p p --link logistic"
    ours, theirs = (run(arguments).err.partition("average  since")[0] for run in (space.run, space.vw))
    assert ours == theirs
