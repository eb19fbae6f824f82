"""`vwlite blend`, `tune` on tables, and saved blends on new data."""

import random
import shutil

import numpy as np
import pytest

from tests.support import data, formats
from tests.support.inside import read_csv, run_inside, run_json, write_csv
from tests.support.workspace import Workspace

ROWS = 400
TOPICS = ["=cmd", "c#", "sql", "юникс"]


def table(task, rows=ROWS, seed=0, shuffles_labels=False):
    """Each of two columns tells a noisy half of the truth."""
    rng = random.Random(seed)
    topics = [rng.sample(range(4), rng.choice([1, 2]) if task == "multilabel" else 1) for _ in range(rows)]

    def words(of):
        return " ".join(
            f"w{rng.choice(of) if rng.random() < 0.5 else rng.randrange(4)}x{rng.randrange(3)}" for _ in "abc"
        )

    def label(of):
        if task in {"binary", "regression"}:
            return ["ham", "spam"][of[0] % 2] if task == "binary" else f"{of[0] * 100 + rng.gauss(0, 9):.1f}"
        return " ".join(TOPICS[topic] for topic in of)

    labels = list(map(label, topics))
    if shuffles_labels:
        rng.shuffle(labels)
    lines = [f"r{i}\t{words(of)} id{i}\t{words(of)}\t{labels[i]}\n" for i, of in enumerate(topics)]
    return "".join(["id\ttitle\tbody\ttarget\n", *lines])


def tune_both_columns(space, task, options=""):
    label = f"--label{'s' * (task == 'multilabel')} target --ignore_column id --chars 0 -l 0.1 --passes 3 --folds 3"
    return [
        run_json(
            space,
            f"tune train --text {one} --ignore_column {other} {label} --budget 0 --oof {one}.csv -f {one} {options}",
        )
        for one, other in (("title", "body"), ("body", "title"))
    ]


@pytest.mark.parametrize("task", ["binary", "multiclass", "multilabel", "regression"])
@pytest.mark.parametrize("how", ["", "--stack"])
def test_a_blend_of_tables_beats_its_members_on_new_rows(space, task, how):
    space.write(train=table(task), test=table(task, seed=1))
    tunings = tune_both_columns(space, task)
    result = run_json(space, f"blend title.csv body.csv {how} -f blend")
    for member, tuning in zip(result["members"], tunings, strict=True):
        assert member["scores"] == pytest.approx(tuning["best"]["scores"], rel=1e-5)
        assert 0.3 < member["weight"] < 0.7
    sign, name = (1 if result["higher_is_better"] else -1), result["metric"].replace("f1", "f1_samples")
    assert sign * result["blend"]["mean"] > max(sign * member["mean"] for member in result["members"])
    alone = [sign * run_json(space, f"eval test -i {model}")["metrics"][name] for model in ("title", "body")]
    for model in ("title", "body"):
        (space / model).unlink()
    scores = run_json(space, "eval test -i blend")["metrics"]
    assert sign * scores[name] > max(alone)

    run_inside(space, f"predict test -i blend -p out.csv --keep_column id {'--probabilities' * (task != 'regression')}")
    assert [row["id"] for row in read_csv(space, "out.csv")] == [f"r{i}" for i in range(ROWS)]
    of_file = run_json(space, f"eval test --label{'s' * (task == 'multilabel')} target -p out.csv")["metrics"]
    assert of_file[name] == pytest.approx(scores[name], rel=1e-4)


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [
        ("binary", "--loss_function logistic --keep b", "--binary"),
        ("real", "--keep b", "--passes 3"),
        ("class", "--oaa 5 --keep b", "--ect 5"),
        ("labels", "--multilabel_oaa 5 --keep b", "--plt 5 --loss_function logistic"),
    ],
)
def test_a_blend_of_vw_style_models_finds_the_useful_one(space, kind, first, second):
    test = data.examples(kind, 100, seed=1)
    space.write(train=data.text(kind, ROWS), test="".join(test), new="".join(line[line.index("|") :] for line in test))
    run_inside(space, f"tune train {first} --budget 0 --oof scores/a.csv -f models/a")
    run_inside(space, f"tune train {second} --budget 0 --oof scores/b.csv -f models/b")
    result = run_json(space, "blend scores/a.csv scores/b.csv -f blend")
    assert result["members"][1]["weight"] > 0.8
    scores = run_json(space, "eval test -i blend")["metrics"]
    assert scores["r2" if kind == "real" else "accuracy"] > 0.85
    run_inside(space, "predict test -i blend -p out.csv")
    predictions = (space / "out.csv").read_text()
    assert len(predictions.splitlines()) == 1 + len(test)
    assert space.run("predict -i blend", stdin=(space / "new").read_bytes()).out == predictions
    space.write(broken="| a\nno bar\n")
    assert "broken:2 cannot be read" in run_inside(space, "predict broken -i blend", status=1).err


def test_shuffled_labels_score_as_chance(space):
    space.write(train=table("binary", 3000, shuffles_labels=True))
    tunings = tune_both_columns(space, "binary", "--budget 99 --grid weighting=labels,idf")
    blends = [run_json(space, f"blend title.csv body.csv {how}")["blend"] for how in ("", "--stack")]
    assert [each["mean"] for each in (*blends, *(tuning["best"] for tuning in tunings))] == pytest.approx(
        [0.5] * 4, abs=0.03
    )


def test_a_fold_of_a_table_is_untouched_by_its_own_labels(space):
    lines = table("multilabel").splitlines(keepends=True)
    relabelled = [line.rpartition("\t")[0] + "\tsql\n" for line in lines[-100:]]
    answers = []
    for content in (lines, lines[:-100] + relabelled):
        space.write(train="".join(content))
        run_inside(space, "tune train --labels target --ignore_column id --ordered --folds 3 --budget 0 --oof out.csv")
        answers.append([{**row, "truth": "", "about": ""} for row in read_csv(space, "out.csv")])
    assert answers[0] == answers[1]


def test_a_search_on_a_table_gives_a_command_that_trains_its_model(space):
    space.write(train=table("binary", 100))
    result = run_json(
        space,
        "tune train --label target --text title --text body --ignore_column id --folds 2 -l 0.1 --passes 2 -f model",
    )
    assert {"ngram", "chars", "weighting"} <= {name for entry in result["ranking"] for name in entry["options"]}
    refitted = (space / "model").read_bytes()
    run_inside(space, result["best"]["command"].removeprefix("vwlite "))
    assert (space / "model").read_bytes() == refitted


@pytest.fixture(scope="module")
def tuned_folder(tmp_path_factory):
    space = Workspace(tmp_path_factory.mktemp("tuned"))
    space.write(train=table("binary"))
    tune_both_columns(space, "binary")
    return space.folder


@pytest.fixture
def tuned(tuned_folder, space):
    shutil.copytree(tuned_folder, space.folder, dirs_exist_ok=True)
    return space


def test_another_program_s_scores_and_reordered_rows_are_taken(tuned):
    usual = run_json(tuned, "blend title.csv body.csv")["blend"]["scores"]
    rows = read_csv(tuned, "body.csv")
    write_csv(tuned, "bare.csv", [{"truth": row["truth"], "p": row["p"]} for row in rows])
    write_csv(tuned, "sorted.csv", sorted(rows, key=lambda row: row["score"]))
    for name in ("bare.csv", "sorted.csv"):
        assert run_json(tuned, f"blend title.csv {name}")["blend"]["scores"] == pytest.approx(usual, abs=1e-3)


def test_a_table_and_vw_s_format_blend_although_their_labels_have_other_names(tuned):
    rows = [line.split("\t") for line in tuned.lines("train")[1:]]
    tuned.write(lines="".join(f"{1 if label == 'ham' else -1} | {body}\n" for _, _, body, label in rows))
    run_inside(tuned, "tune lines --folds 3 --budget 0 --oof lines.csv -f lines.model")
    result = run_json(tuned, "blend title.csv lines.csv --metric log_loss")
    assert result["members"][1]["weight"] > 0.3
    assert result["blend"]["mean"] < min(member["mean"] for member in result["members"])
    assert "one is of a table" in run_inside(tuned, "blend title.csv lines.csv -f blend", status=1).err


def test_an_ordered_blend_learns_only_from_earlier_folds(space):
    space.write(train=table("regression"))
    tune_both_columns(space, "regression", "--ordered")
    before = run_json(space, "blend title.csv body.csv")["blend"]["scores"]
    for name in ("title.csv", "body.csv"):
        write_csv(space, name, [row | {"truth": "0"} if row["fold"] == "3" else row for row in read_csv(space, name)])
    after = run_json(space, "blend title.csv body.csv")["blend"]["scores"]
    assert (len(after), after[0]) == (2, before[0])


def test_the_threshold_serves_the_metric_and_can_be_overridden(tuned):
    thresholds = [
        run_json(tuned, f"blend title.csv body.csv --metric {name} -f blend")["rule"]["threshold"]
        for name in ("f4", "auc", "f0.2")
    ]
    assert thresholds[0] < thresholds[1] == 0.5 < thresholds[2]
    for option, threshold in (("", thresholds[2]), ("--threshold 0.2", 0.2)):
        run_inside(tuned, f"predict train -i blend --probabilities -p out.csv {option}")
        rows = read_csv(tuned, "out.csv")
        assert [row["prediction"] == "spam" for row in rows] == [float(row["p_spam"]) > threshold for row in rows]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda rows: [{"truth": row["truth"], "prediction": "ham"} for row in rows], "has no column 'score'"),
        (lambda rows: [{"truth": row["truth"], "p": row["score"]} for row in rows], "between 0 and 1"),
        (lambda rows: rows[:-1], "they have 400 and 399"),
        (lambda rows: [row | {"truth": "ham"} for row in rows], "the truth differs"),
        (lambda rows: [*rows[:-1], rows[-2]], "has row 399 twice"),
        (lambda rows: [row | {"weight": "2"} for row in rows], "weights differ"),
        (lambda rows: [*rows[:-1], rows[-1] | {"score": "nan"}], "body.csv:401: 'nan' in column 'score'"),
        (lambda rows: [*rows[:-1], rows[-1] | {"truth": "eggs"}], "body.csv:401: 'eggs' in column 'truth'"),
        (lambda rows: [rows[0] | {"about": "{"}, *rows[1:]], "body.csv:2: the `about` cell is damaged"),
        (lambda rows: [row | {"about": ""} for row in rows], "needs the model of body.csv"),
    ],
)
def test_scores_that_do_not_belong_are_refused(tuned, change, cause):
    write_csv(tuned, "body.csv", change(read_csv(tuned, "body.csv")))
    assert cause in run_inside(tuned, "blend title.csv body.csv -f blend", status=1).err
    assert not (tuned / "blend").exists()


def test_models_are_neither_mistaken_nor_overwritten(tuned):
    assert "needs another name" in run_inside(tuned, "blend title.csv body.csv -f /dev/stdout", status=1).err
    before = tuned.contents()
    for output in ("body.csv", "title"):
        assert "would overwrite" in run_inside(tuned, f"blend title.csv body.csv -f {output}", status=1).err
    assert tuned.contents() == before
    tuned.write(body=before["title"])
    assert "body is no longer the model" in run_inside(tuned, "blend title.csv body.csv -f blend", status=1).err


def test_vw_style_models_of_different_files_are_not_saved_together(space):
    space.write(a=data.text("binary"), b=data.text("binary").replace("|a", "|z"))
    for name in "ab":
        run_inside(space, f"tune {name} --budget 0 --oof {name}.csv -f {name}.model")
    run_inside(space, "blend a.csv b.csv")
    assert "different files" in run_inside(space, "blend a.csv b.csv -f blend", status=1).err


def test_damage_to_a_blend_is_noticed(tuned):
    run_inside(tuned, "blend title.csv body.csv -f blend")
    whole = (tuned / "blend").read_bytes()
    for place in np.linspace(20, len(whole) - 1, 6).astype(int):
        for content in (whole[:place], whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]):
            tuned.write(damaged=content)
            assert "the model damaged is damaged" in run_inside(tuned, "predict train -i damaged", status=1).err


def test_the_rule_for_label_sets_serves_the_metric(space):
    space.write(train=table("multilabel"))
    tune_both_columns(space, "multilabel")
    counts = []
    for name in ("f0.3_micro", "f1", "f3"):
        run_inside(space, f"blend title.csv body.csv --metric {name} -f blend")
        run_inside(space, "predict train -i blend -p out.csv")
        counts.append([len(row["prediction"].split(",")) for row in read_csv(space, "out.csv")])
    assert ROWS <= sum(counts[0]) < sum(counts[1]) < sum(counts[2])


def test_a_stack_learns_what_weights_cannot(tuned):
    rng, rows = random.Random(0), read_csv(tuned, "title.csv")
    # The score of spam is far from 0, on either side.
    scores = [rng.gauss(rng.choice([-2, 2]) * (row["truth"] == "spam"), 0.3) for row in rows]
    write_csv(
        tuned, "bent.csv", [{"truth": row["truth"], "score": score} for row, score in zip(rows, scores, strict=True)]
    )
    blend, stack = (run_json(tuned, f"blend title.csv bent.csv {how}")["blend"]["mean"] for how in ("", "--stack"))
    assert stack > blend + 0.03


def test_a_stack_does_not_learn_the_echo_of_rare_classes(space):
    rng = random.Random(0)
    rows = [f"{i % 100 + 1} | {' '.join(f'w{rng.randrange(300)}' for _ in range(20))}\n" for i in range(500)]
    space.write(train="".join(rows))
    run_inside(space, "tune train --oaa 100 -b 16 --budget 0 --metric auc --oof scores.csv")
    result = run_json(space, "blend scores.csv --stack")
    assert result["blend"]["mean"] < max(result["members"][0]["mean"], 0.5) + 0.01


def test_a_grid_can_choose_among_columns(space):
    space.write(train=table("binary").replace("body", "the body", 1))
    grid = "--grid 'ignore_column=none,title \"the body\"'"
    result = run_json(space, f"tune train --label target --category id -l 0.1 --passes 2 --folds 2 {grid}")
    with_text, without = result["ranking"]
    assert with_text["mean"] > 0.8 > 0.6 > without["mean"]
    assert "--ignore_column title --ignore_column 'the body'" in without["command"]


def test_a_sorted_truth_does_not_prove_that_rows_are_the_same(space):
    examples = [f"{i % 2} | w{i % 7}\n" for i in range(ROWS)]
    for name, order in (("a", examples), ("b", examples[::-1])):
        space.write(**{name: "".join(sorted(order, key=lambda line: line[0]))})
        (warning,) = run_inside(space, f"tune {name} --budget 0 --oof {name}.csv").warnings
        assert "give --shuffle" in warning
    assert "may not be of the same rows" in run_inside(space, "blend a.csv b.csv", status=1).err
    run_inside(space, "blend a.csv b.csv --same_rows")
    run_inside(space, "blend a.csv a.csv")


def rescaled(text, convert):
    header, *rows = (line.rpartition("\t") for line in text.splitlines())
    return "\n".join(["".join(header), *(f"{rest}\t{convert(float(target))!r}" for rest, _, target in rows)])


@pytest.mark.parametrize(("offset", "unit"), [(1e9, 0.001), (0, 1e50)])
def test_amounts_blend_alike_on_any_scale(space, offset, unit):
    def blended(offset, unit):
        space.write(train=rescaled(table("regression"), lambda amount: offset + unit * amount))
        errors = [tuning["best"]["mean"] for tuning in tune_both_columns(space, "regression")]
        result = run_json(space, "blend title.csv body.csv --stack -f blend")
        errors += [each["mean"] for each in (*result["members"], result["blend"])]
        errors.append(run_json(space, "eval train -i blend")["metrics"]["rmse"])
        run_inside(space, "predict train -i blend -p out")
        predictions = [float(row["prediction"]) - offset for row in read_csv(space, "out")]
        return np.array([*errors, *predictions]) / unit

    assert blended(0, 1) == pytest.approx(blended(offset, unit), abs=0.1)
    rows = read_csv(space, "body.csv")
    rows[0]["truth"] = float(rows[0]["truth"]) + 100 * unit
    write_csv(space, "body.csv", rows)
    assert "the truth differs in 1 of them" in run_inside(space, "blend title.csv body.csv", status=1).err


@pytest.mark.parametrize(("form", "flag"), [("json", "--json_data"), ("csv", "--csv")])
def test_a_blend_predicts_vws_other_formats(space, form, flag):
    space.write(train=formats.content(form, "class"), test=formats.content(form, "class", 40, seed=1))
    run_inside(space, f"tune train {flag} --oaa 5 --budget 0 --oof a.csv -f a")
    run_inside(space, "blend a.csv -f blend")
    run_inside(space, f"predict test -i blend {flag} -p out")
    expected = [line.label for line in formats.lines("class", 40, seed=1)]
    assert [row["prediction"] for row in read_csv(space, "out")] == expected
    assert "--no_header does not apply" in run_inside(space, "predict test -i blend --no_header", status=1).err


def test_vws_formats_are_refused_for_table_models(space):
    tune_both_columns(space.write(train=table("binary")), "binary")
    run_inside(space, "blend title.csv body.csv -f blend")
    for command in ("predict train -i title", "predict train -i blend", "eval train -i blend"):
        assert "--json_data does not apply" in run_inside(space, f"{command} --json_data", status=1).err


@pytest.mark.parametrize(("argument", "name"), [("", "stdin"), ("/dev/stdin", "/dev/stdin")])
def test_messages_name_a_pipe_and_not_its_copy(space, argument, name):
    tune_both_columns(space.write(train=table("binary"), lines=data.text("real")), "binary")
    run_inside(space, "blend title.csv body.csv -f of_tables")
    run_inside(space, "tune lines --budget 0 --oof a.csv -f a")
    run_inside(space, "blend a.csv -f of_lines")
    for command, content in [
        ("tune --label target", b"title\ttarget\n"),
        ("tune --grid hash=all,strings", b"1 | a\n"),
        ("predict -i of_tables", b"title\tother\na\tb\n"),
        ("predict -i of_lines", b"no bar\n"),
    ]:
        assert space.fail(f"{command} {argument}", stdin=content).startswith(f"vwlite: error: {name}")
