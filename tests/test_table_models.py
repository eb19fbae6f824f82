"""`train`, `predict` and `explain` on generated tables."""

import csv
import io
import json
import random
import re

import numpy as np
import pytest

TOPICS = {"c#": "linq c#", "c++": "template c++", "привет": "здравствуй мир", "sql": "select join"}


def sentence(rng, topics):
    words = [rng.choice(TOPICS[topic].split()) for topic in topics] + [f"w{rng.randrange(50)}" for _ in range(4)]
    rng.shuffle(words)
    return " ".join(word.upper() if rng.random() < 0.2 else word for word in words)


def as_csv(header, rows):
    text = io.StringIO()
    csv.writer(text).writerows([header, *rows])
    return text.getvalue()


def topic_table(count, seed=0, sizes=(1,), topics=tuple(TOPICS)):
    rng = random.Random(seed)
    chosen = [rng.sample(topics, rng.choice(sizes)) for _ in range(count)]
    return as_csv(["title", "y"], [[sentence(rng, each), " ".join(each)] for each in chosen])


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def predicted(space, options=""):
    return rows_of(space.run(f"predict test -i m {options}").out)


def truth(space):
    return [row["y"] for row in rows_of((space / "test").read_text())]


def held_out(result, metric):
    return float(re.search(rf"held-out rows:.*?\b{metric} (\S+)", result.err)[1])


@pytest.mark.parametrize("topics", [("c#", "c++"), tuple(TOPICS)], ids=["binary", "multiclass"])
def test_classes_are_learned_even_from_a_sorted_table(space, topics):
    header, *lines = topic_table(300, topics=topics).splitlines()
    space.write(train="\n".join([header, *sorted(lines, key=lambda line: line.split(",")[1])]))
    space.write(test=topic_table(100, 1, topics=topics))
    assert held_out(space.run("train train --text title --label y -f m"), "accuracy") > 0.98
    rows = predicted(space, "--probabilities")
    assert [row["prediction"] for row in rows] == truth(space)
    for row in rows:
        shares = {topic: float(row[f"p_{topic}"]) for topic in topics}
        assert sum(shares.values()) == pytest.approx(1, abs=1e-4)
        assert max(shares, key=shares.get) == row["prediction"]


def test_lists_of_labels_and_the_options_that_decide(space):
    space.write(train=topic_table(400, sizes=(1, 2)), test=topic_table(60, 1, sizes=(1, 2)))
    space.run("train train --text title --labels y -f m")

    def sets(options=""):
        return [set(filter(None, row["prediction"].split(","))) for row in predicted(space, options)]

    assert sets() == [set(labels.split()) for labels in truth(space)]
    assert {len(each) for each in sets("--threshold 1")} == {1}
    assert {len(each) for each in sets("--threshold 1 --min_labels 0")} == {0}
    for row in predicted(space, "--top_k 3 --probabilities"):
        assert row["prediction"].split(",") == sorted(TOPICS, key=lambda topic: -float(row[f"p_{topic}"]))[:3]


@pytest.mark.parametrize(("sizes", "least"), [((1, 2), 1), ((0, 1, 2), 0)])
def test_a_row_gets_no_label_only_if_training_had_such_rows(space, sizes, least):
    space.write(train=topic_table(300, sizes=sizes), test="title\nw1 w2 w3 w4\n")
    space.run("train train --text title --labels y -f m")
    (row,) = predicted(space, "--keep_column title")
    assert len(row["prediction"].split()) == least


def test_amounts_follow_lines_curves_and_categories(space):
    def table(count, seed):
        rng = np.random.default_rng(seed)
        size, age, zone = rng.uniform(0, 1e4, count), rng.uniform(-2, 2, count), rng.integers(3, size=count)
        price = 1e6 + 20 * size + 4e4 * abs(age) + 5e4 * (zone == 1) + rng.normal(0, 1e3, count)
        return as_csv(["size", "age", "zone", "y"], zip(size, age, np.array(list("abc"))[zone], price, strict=True))

    space.write(train=table(1500, 0), test=table(300, 1))
    result = space.run("train train --label y -f m")
    errors = np.array([float(row["prediction"]) for row in predicted(space)]) - np.array(truth(space), float)
    # The noise is 1,000, and the bend at age 0 falls a little beside a knot. A straight line would miss by 23,000.
    assert np.sqrt(np.mean(errors**2)) < 2000
    assert held_out(result, "rmse") == pytest.approx(np.sqrt(np.mean(errors**2)), rel=0.3)


@pytest.mark.parametrize("shape", ["wide", "alike", "long-tailed"])
def test_a_plain_line_is_found_as_ridge_regression_finds_it(space, shape):
    rng = np.random.default_rng(0)
    columns = rng.normal(size=(400, 60 if shape == "wide" else 2))
    if shape == "alike":
        columns[:, 1] = columns[:, 0] + 0.01 * columns[:, 1]
    elif shape == "long-tailed":
        columns = np.exp(1.5 * columns)
    slopes = 100 * np.resize([1, -1], columns.shape[1])
    rows = np.column_stack([columns, columns @ slopes + rng.normal(0, 0.1, len(columns))]).tolist()
    header = [*(f"x{i}" for i in range(columns.shape[1])), "y"]
    space.write(train=as_csv(header, rows[:300]), test=as_csv(header, rows[300:])).run("train train --label y -f m")
    errors = np.array([float(row["prediction"]) for row in predicted(space)]) - np.array(truth(space), float)
    assert np.sqrt(np.mean(errors**2)) < 0.15


def test_a_trend_goes_on_beyond_the_values_of_training(space):
    rng = np.random.default_rng(0)
    rows = [[x, 3 * x + rng.normal(0, 0.1)] for x in rng.normal(size=500)]
    space.write(train=as_csv(["x", "y"], rows), test="x\n10\n-100\n").run("train train --label y -f m")
    assert [float(row["prediction"]) for row in predicted(space)] == pytest.approx([30, -300], rel=0.02)


def test_small_whole_numbers_may_be_codes(space):
    rng = np.random.default_rng(0)
    effects, stores = rng.normal(size=60), rng.integers(60, size=1600)
    rows = list(zip(stores + 1, effects[stores] + rng.normal(0, 0.1, len(stores)), strict=True))
    space.write(train=as_csv(["x", "y"], rows[:1500]), test=as_csv(["x", "y"], rows[1500:]))
    space.run("train train --label y --number x -f m")
    assert [float(row["prediction"]) for row in predicted(space)] == pytest.approx(effects[stores[1500:]], abs=0.15)


def test_a_column_that_the_model_can_make_nothing_of_is_reported(space):
    def table(kinds, sizes):
        rows = [[kinds[i % 2], sizes[i % 3], f"{kinds[0]}{i}", i % 2] for i in range(60)]
        return as_csv(["kind", "size", "user", "y"], rows)

    space.write(train=table("ab", [1.5, 2.5, ""]), test=table(["alpha", "beta"], ["", "", ""]))
    space.run("train train --label y --category user -f m")
    assert space.run("predict train -i m").warnings == []
    kind, size = space.run("predict test -i m").warnings
    assert "100% of the rows, column 'kind' has a value that the model has never seen" in kind
    assert "column 'size' has no number; about 33% is usual" in size


def test_probabilities_are_calibrated(space):
    rng = np.random.default_rng(0)
    chances = dict(zip("abcde", [0.03, 0.2, 0.5, 0.7, 0.9], strict=True))
    rows = [[kind, f"n{rng.integers(500)}", int(rng.random() < chances[kind])] for kind in "abcde" * 1500]
    space.write(
        train=as_csv(["kind", "noise", "y"], rows), test=as_csv(["kind", "noise"], [[k, "new"] for k in chances])
    )
    space.run("train train --label y -f m")
    assert [float(row["p_1"]) for row in predicted(space, "--probabilities")] == pytest.approx(
        list(chances.values()), abs=0.05
    )


def test_held_out_scores_are_at_chance_when_labels_are_random(space):
    rng = random.Random(0)
    rows = [[" ".join(f"w{rng.randrange(3000)}" for _ in range(8)), rng.choice("ab")] for _ in range(2000)]
    result = space.write(train=as_csv(["title", "y"], rows)).run("train train --text title --label y")
    assert held_out(result, "auc") == pytest.approx(0.5, abs=0.05)
    assert held_out(result, "log_loss") == pytest.approx(np.log(2), abs=0.01)


@pytest.mark.parametrize("option", ["--label", "--labels"])
def test_weights_decide_between_rows_that_disagree(space, option):
    rows = [["heavy", "a", 9], ["heavy", "b", 1], ["light", "a", 0.1], ["light", "b", 2], ["light", "a", 0]] * 40
    space.write(train=as_csv(["title", "y", "w"], rows), test="title\nheavy\nlight\n")
    space.run(f"train train --text title {option} y --weight w -f m")
    assert [row["prediction"] for row in predicted(space)] == ["a", "b"]


def test_the_model_depends_on_neither_threads_nor_pipes(space):
    space.write(train=topic_table(3000, sizes=(1, 2)))
    space.run("train train --text title --labels y -l 0.3 -f one --threads 1")
    space.run("train --text title --labels y -l 0.3 -f three --threads 3", stdin=(space / "train").read_bytes())
    assert (space / "one").read_bytes() == (space / "three").read_bytes()


@pytest.mark.parametrize(
    "options",
    [
        "-b 9 --passes 2 -l 1 --l2 1e-5",
        "--ngram 1 --chars 0 --weighting none --loss_function logistic",
        "--ngram 3 --chars 3 --weighting idf --adaptive -l 0.5",
        "--ftrl",
        "--bfgs --l2 1 --passes 10",
    ],
)
def test_options_override_the_recipe(space, options):
    space.write(train=topic_table(200), test=topic_table(50, 1))
    space.run("train train --text title --label y -f usual")
    space.run(f"train train --text title --label y -f m {options}")
    assert (space / "m").read_bytes() != (space / "usual").read_bytes()
    assert [row["prediction"] for row in predicted(space)] == truth(space)


def test_a_handful_of_rows_is_enough(space):
    table = "title,y\ngood fine,yes\nbad awful,no\ngood,yes\nbad,no\n"
    space.write(train=table, test=table).run("train train --text title --label y -f m")
    assert [row["prediction"] for row in predicted(space)] == truth(space)


def test_explain_needs_nothing_but_the_model(space):
    space.write(train=topic_table(400) + "secret@example.org,sql\n").run("train train --text title --label y -f m")
    (space / "train").unlink()
    shown = space.run("explain -i m --label c++ --top 2").out.partition("Against")[0]
    assert {line.split()[-1] for line in shown.splitlines()[2:] if line} == {"template", "c++"}
    assert b"secret" not in (space / "m").read_bytes()
    assert "has c#, c++" in space.fail("explain -i m --label java")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("train train --label y -f train", "would overwrite"),
        ("predict train -i m -p m", "would overwrite"),
        ("predict train", "give -i"),
        ("predict train -i plain", "trained on VW's format"),
        ("-d train -t -i m", "vwlite predict"),
        ("predict train -i m --threshold 0.3", "--threshold is for binary and multilabel tasks"),
        ("train train --label y -b 2", "no room for features"),
        ("train train --label y --loss_function quantile", "does not suit a multiclass task"),
        ("train train --label y --ngram a2", "takes a number"),
        ("train train --label y --oaa 4", "does not apply"),
    ],
)
def test_mistakes_are_named_and_lose_nothing(space, command, cause):
    space.write(train=topic_table(30)).run("train train --label y -f m")
    space.run("-f plain", stdin=b"1 | a\n")
    before = space.contents()
    assert cause in space.fail(command)
    assert space.contents() == before


@pytest.mark.parametrize(
    "spell",
    [
        lambda second: 1_700_000_000 + second,
        lambda second: 55.75 + second / 1e7,
        lambda second: f"2024-01-31 10:00:{second:02}",
        lambda second: f"2024-01-31T10:00:07.{second:02}0Z",
    ],
    ids=["timestamp", "latitude", "time", "fraction"],
)
def test_the_last_digits_of_a_number_are_learned_from(space, spell):
    rows = [[spell(row * 7 % 60), row * 7 % 60 + 0.5] for row in range(300)]
    space.write(train=as_csv(["when", "y"], rows), test=as_csv(["when"], [[spell(5)], [spell(50)]]))
    space.run("train train --number when --label y -f m")
    assert [float(row["prediction"]) for row in predicted(space)] == pytest.approx([5.5, 50.5], abs=0.1)
    knots = re.findall(r"when near (\S+)", space.run("explain -i m --top 20").out)
    assert len(set(knots)) == len(knots) > 1


def test_a_stand_in_that_fills_the_first_rows_does_not_blur_the_rest(space):
    rows = [[9_999_999, 0.5]] * 9000 + [[row % 10 / 100, row % 10 + 0.5] for row in range(9000)]
    space.write(train=as_csv(["x", "y"], rows), test="x\n0.01\n0.08\n").run("train train --number x --label y -f m")
    assert [float(row["prediction"]) for row in predicted(space)] == pytest.approx([1.5, 8.5], abs=0.5)


def test_a_kept_column_cannot_pass_for_the_prediction(space):
    space.write(train=topic_table(40), test="title,prediction\nlinq,sql\n").run(
        "train train --text title --label y -f m"
    )
    assert "rename the table's" in space.fail("predict test -i m -p out --keep_column prediction")
    assert not (space / "out").exists()


def test_a_model_of_classes_keeps_its_top_k(space):
    space.write(train=topic_table(80), test=topic_table(5, 1)).run("train train --text title --label y --top_k 2 -f m")
    for options, count in (("", 2), ("--top_k 1", 1)):
        lists = [row["prediction"].split(",") for row in predicted(space, options)]
        assert [(each[0], len(each)) for each in lists] == [(label, count) for label in truth(space)]


def test_amounts_are_learned_alike_in_any_unit(space):
    def train(unit):
        space.write(d="x,y\n" + "".join(f"{i % 50 / 7},{(i % 50 + i % 3) * unit}\n" for i in range(200)))
        return space.attempt("train d --label y --task regression -f m")

    def r2_in(unit):
        assert "Warning" not in train(unit).err
        return json.loads(space.run("eval d -i m --json").out)["metrics"]["r2"]

    assert [r2_in(1e45), r2_in(1e-50)] == pytest.approx([r2_in(1)] * 2, abs=1e-5)
    for unit in (1e200, 1e-200):
        assert train(unit).err.endswith("give them in other units\n")


@pytest.mark.parametrize(
    ("labels", "command", "found"),
    [
        (["yes", "no"], "train --label", "only the class 'yes'"),
        (["a", "b", "c"], "tune --budget 0 --label", "only the class 'a'"),
        (["", "a b"], "train --labels", "no labels"),
    ],
)
def test_weights_of_0_must_leave_something_to_learn(space, labels, command, found):
    rows = (f"{i / 7},{int(label == labels[0])},{label}\n" for i, label in enumerate(labels * 30))
    space.write(d="x,w,y\n" + "".join(rows))
    assert f"{found} in the rows whose weight is above 0" in space.fail(f"{command} y d --weight w -f m")
