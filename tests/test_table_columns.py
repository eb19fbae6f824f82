"""Roles, numbers, labels and tasks are inferred as a person would, and a schema finds its columns again."""

import json
import random

import click
import numpy as np
import pytest

from tests.support.tables import as_csv, as_json_lines, as_parquet, cut_into_pieces, decoded, rows_of, saved
from vwlite.cli.table_options import COLUMN_OPTIONS, take_choices
from vwlite.errors import InputError, OptionError
from vwlite.formats.tables.arrays import Cells
from vwlite.formats.tables.csv_output import joined_labels
from vwlite.tables import reading
from vwlite.tables.choices import ColumnChoices
from vwlite.tables.schema import Schema

ROWS = 300
WORDS = ["red", "green", "blue", "small", "large", "round", "flat", "new", "old"]


@pytest.fixture
def short_sample(monkeypatch):
    """Let a few rows stand for a file that is far longer than what inference sees."""
    cut_into_pieces(monkeypatch, 64)
    monkeypatch.setattr(reading, "SAMPLE_ROWS", 10)


def with_text(labels):
    return {"text": [f"some words of row {row}" for row in range(len(labels))], "y": labels}


def with_classes(**columns):
    return {**columns, "y": [row % 2 for row in range(len(next(iter(columns.values()))))]}


@pytest.mark.parametrize(
    ("name", "make", "role"),
    [
        ("note", lambda rng, row: " ".join(rng.choices(WORDS, k=5)), "text"),
        ("note", lambda rng, row: "".join(rng.choices("的一是不了人我在有他", k=9)), "text"),
        ("colour", lambda rng, row: rng.choice(WORDS), "category"),
        ("city", lambda rng, row: rng.choice(["Rio de Janeiro", "Salt Lake City"]), "category"),
        ("profit", lambda rng, row: f"({rng.random() * 99:.2f})", "number"),
        ("cell", lambda rng, row: rng.choice(["(1,2)", "(3,4)"]), "category"),
        ("doors", lambda rng, row: rng.choice([2, 3, 4, "5more"]), "category"),
        ("day", lambda rng, row: f"2024-01-{rng.randint(10, 30)}", "number"),
        ("day", lambda rng, row: f"{rng.randint(1, 12)}/01/2024", "category"),
        ("day", lambda rng, row: row, "number"),
        ("level", lambda rng, row: row * 7 % ROWS, "number"),
        ("area", lambda rng, row: rng.choice([rng.random(), "", "NA"]), "number"),
        ("salary", lambda rng, row: rng.randint(30_000, 99_999), "number"),
        ("fee", lambda rng, row: rng.choice([1000, 2500, 4000]), "number"),
        ("year", lambda rng, row: 1700 + row, "number"),
        ("clicks", lambda rng, row: int(rng.expovariate(0.1)), "number"),
        ("shopId", lambda rng, row: rng.randint(1, 30), "category"),
        ("place", lambda rng, row: rng.choice([10001, 94107, 60614, 73301]), "category"),
        ("place", lambda rng, row: rng.choice(["007", "120", "450"]), "category"),
        ("device", lambda rng, row: rng.choice([2**63 + 1, 2**62 + 5, 2**61]), "category"),
        ("", lambda rng, row: row, "ignored"),
        ("n", lambda rng, row: row * 4 // 3, "ignored"),
        ("question_id", lambda rng, row: rng.getrandbits(40), "ignored"),
        ("ref", lambda rng, row: f"{rng.getrandbits(64):016x}", "ignored"),
    ],
)
def test_roles(tmp_path, name, make, role):
    rng = random.Random(0)
    columns = {name: [make(rng, row) for row in range(ROWS)], **with_text([0, 1] * (ROWS // 2))}
    assert decoded(saved(tmp_path, columns), label="y").schema.columns[0].role == role


def test_options_override_roles_whatever_the_case_of_names(tmp_path):
    columns = {" ID ": [1, 2], "B": [3, 4], "c": [5, 6], "d": [7, 8], "w": [0.5, 2], "y": ["a", "b"]}
    choices = {"number": ("id",), "category": ("b",), "text": ("C",), "ignore_column": ("d",), "weight": "w"}
    table = decoded(saved(tmp_path, columns), label="Y", **choices)
    assert table.columns == {"ID": [1, 2], "B": ["3", "4"], "c": ["5", "6"], "weights": [0.5, 2]}
    assert table.schema.describe()[:3] == ["task = binary, 'b' against 'a'", "columns:", "  ID  number"]


def test_all_formats_decode_alike(tmp_path):
    columns = {
        "text": ["a b c", None, "d e f"],
        "shop_code": [12345678901234.0, None, 7.0],
        "is_new": [True, False, None],
        "price": [1.5, None, -2e-7],
        "y": [["it's", 'a "b", c'], [], ["é"]],
    }
    tables = [
        decoded(saved(tmp_path, form), labels="y") for form in (columns, as_json_lines(columns), as_parquet(columns))
    ]
    for table in tables:
        assert table.columns == {
            "text": ["a b c", "", "d e f"],
            "shop_code": ["12345678901234", "", "7"],
            "is_new": ["1", "0", ""],
            "price": [1.5, None, -2e-7],
        }
        assert table.labels == [['a "b", c', "it's"], [], ["é"]]


@pytest.mark.parametrize(
    "cells",
    [
        ["1234.5", "-0.25", ""],
        ["1234,5", "-0,25", "n/a"],
        ["1,234.5", "\N{MINUS SIGN}.25", "#DIV/0!"],
        ["1.234,5", "-2,5E-1", "NaN"],
        ["1\N{NO-BREAK SPACE}234,50 €", " -0,25 ", "-"],
        ["$1,234.50", "-25%", "?"],
        ["1,234.50", "(0.25)", ""],
        ["$1,234.50", "$ (25)%", ""],
        ["1.234,50 €", "(0,25 €)", ""],
    ],
)
@pytest.mark.parametrize("separator", ",;")
def test_spellings_of_numbers(tmp_path, cells, separator):
    path = saved(tmp_path, as_csv(rows_of(with_classes(x=cells)), delimiter=separator))
    assert decoded(path, label="y").columns["x"] == [1234.5, -0.25, None]


@pytest.mark.parametrize(
    "cells",
    [
        ["2134", "02134", " 2134.0"],
        ["0", "000", "FALSE"],
        ["été", "ÉTÉ", "e\u0301te\u0301"],
        ["2020-01-03", "2020-01-03T00:00:00.000", "2020-01-03 00:00:00"],
    ],
)
def test_spellings_of_one_category(tmp_path, cells):
    table = decoded(saved(tmp_path, with_classes(x=[*cells, "", "0a"])), label="y", category=("x",))
    assert table.columns["x"] == [cells[0]] * 3 + ["", "0a"]


def test_truth_values_are_numbers_to_a_model_of_zeros_and_ones(tmp_path):
    schema = decoded(saved(tmp_path, with_classes(x=[0, 1])), label="y").schema
    assert decoded(saved(tmp_path, as_parquet(with_classes(x=[True, False]))), schema).columns["x"] == [1, 0]


def test_a_doubtful_decimal_mark_is_settled_by_other_columns_or_by_the_user(tmp_path):
    assert decoded(saved(tmp_path, "x;z;y\n1.234;0,5;a\n7;1;b"), label="y").columns["x"] == [1234, 7]
    path = saved(tmp_path, "x;y\n7;a\n1,234;b")
    with pytest.raises(InputError, match=r"table:3: '1,234' in column 'x' .* --decimal"):
        decoded(path, label="y")
    assert [decoded(path, label="y", decimal=mark).columns["x"][1] for mark in ("point", "comma")] == [1234, 1.234]


@pytest.mark.parametrize("cell", ["about 7", "inf", "1e999"])
@pytest.mark.parametrize("row", [3, 95])
def test_a_mistake_among_numbers_is_named(tmp_path, cell, row):
    cells = [cell if each == row else each / 8 for each in range(100)]
    with pytest.raises(InputError, match=f"table:{row + 2}: '{cell}' in column 'x' is not a finite number"):
        decoded(saved(tmp_path, with_classes(x=cells)), label="y")


LIST_STYLES = ["a c#", "a,c#", "a, c#", "a|c#", "a;c#", "['a', 'c#']", '["a","c#"]', "['a' 'c#']", "[a c#]", "<a><c#>"]


@pytest.mark.parametrize("cells", [*([style] for style in LIST_STYLES), ["c# a a "], ["('a', 'c#')"], LIST_STYLES])
def test_label_lists(tmp_path, cells):
    table = decoded(saved(tmp_path, with_text([*cells, "", "[]", "a"])), labels="y")
    assert table.labels == [["a", "c#"]] * len(cells) + [[], [], ["a"]]


@pytest.mark.parametrize(
    ("cells", "labels"),
    [
        (["deep learning,sql", "big data"], ("big data", "deep learning", "sql")),
        (["python,sql", "big data"], ("big data", "python", "sql")),
        (["Food, drink|Travel", "Food, drink"], ("Food, drink", "Travel")),
        (["[np.str_('a b'), np.str_('c')]", "[np.int64(1)]"], ("1", "a b", "c")),
        (["[10 2]", "[ 1]"], ("1", "2", "10")),
        (['["caf\\u00e9"]', "['café']"], ("café",)),
    ],
)
def test_names_in_lists(tmp_path, cells, labels):
    assert decoded(saved(tmp_path, with_text(cells)), labels="y").schema.labels == labels


def test_the_separator_of_labels_can_be_forced(tmp_path):
    table = decoded(saved(tmp_path, with_text(["big data", "a/b"])), labels="y", label_separator="/")
    assert table.labels == [["big data"], ["a", "b"]]


def repeated(counts):
    return [label for label, count in counts.items() for _ in range(count)]


@pytest.mark.parametrize(
    ("labels", "task"),
    [
        (repeated({"no": 40, "yes": 40}), "binary"),
        (repeated({-1: 40, 1: 40}), "binary"),
        (repeated({"a": 40, "b": 40, "c": 1}), "multiclass"),
        (repeated({0: 40, 1: 40, 2: 1}), "multiclass"),
        (repeated({1: 40, 2: 40, "other": 5}), "multiclass"),
        (repeated({200: 40, 404: 30, 500: 40}), "multiclass"),
        (repeated({label: 10 + label * 7 % 5 for label in range(20)}), "multiclass"),
        (repeated({"good": 9, "very good": 9, "bad": 9, "very bad": 9}), "multiclass"),
        (repeated({3: 2, 4: 16, 5: 140, 6: 220, 7: 88, 8: 17, 9: 1}), "regression"),
        (repeated({0: 40, 1: 40, 0.5: 1}), "regression"),
        ([row * row for row in range(60)], "regression"),
        (repeated({"['a']": 40, "['a', 'b']": 40}), "multilabel"),
        (["a", "b", "a b"] * 9, "multilabel"),
    ],
)
def test_the_task_is_right_though_rows_are_sorted_by_label(tmp_path, short_sample, labels, task):
    table = decoded(saved(tmp_path, with_text(labels)), label="y")
    assert table.schema.task == task
    if task != "multilabel":
        assert table.labels == (labels if task == "regression" else [[str(label)] for label in labels])


def test_many_distinct_numbers_are_not_collected_as_names(tmp_path):
    with reading.TableReader(saved(tmp_path, with_text(range(5000))), ColumnChoices(label="y")) as table:
        assert [chunk.labels.ids for chunk in table] == [None]
        assert (table.finish().task, table.label_names) == ("regression", [])


def test_the_task_can_be_chosen(tmp_path):
    assert decoded(saved(tmp_path, with_text([0, 1, ""])), label="y", task="regression").labels == [0, 1, None]
    assert decoded(saved(tmp_path, with_text([0.5, 9, 10])), label="y", task="multiclass").schema.labels[1:] == (
        "9",
        "10",
    )


@pytest.mark.parametrize(
    ("cells", "labels"),
    [
        (["1", "+1", "1", "1.0", "-1", "", "NA"], ("-1", "1")),
        (["Spam", "spam", " spam ", "ham"], ("ham", "spam")),
        (["True", "False", "NA"], ("False", "True")),
        (["fraud", "not fraud"], ("not fraud", "fraud")),
        (["a", "A", "NA", "NaN"], ("A", "NA", "a")),
    ],
)
def test_spellings_and_order_of_classes(tmp_path, cells, labels):
    assert decoded(saved(tmp_path, with_text(cells)), label="y").schema.labels == labels


@pytest.mark.parametrize(
    ("columns", "choices", "message"),
    [
        (with_text("ab"), {"label": "tag"}, "no column 'tag'; its columns are 'text', 'y'"),
        (with_text("ab"), {"label": "1"}, "--no_header"),
        (with_text("ab"), {}, "name the column to predict .* 'text', 'y'"),
        (with_text("ab"), {"label": "y", "text": ("Y",)}, "both --label and --text"),
        (with_text("ab"), {"label": "y", "ignore_column": ("text",)}, "no column to learn from"),
        (with_text(""), {"label": "y"}, "no rows"),
        (with_text("aa"), {"label": "y"}, "only the class 'a'"),
        (with_text(["", ""]), {"label": "y"}, "no labels"),
        (with_text(["", ""]), {"label": "y", "task": "regression"}, "no labels"),
        (with_text("abc"), {"label": "y", "task": "binary"}, "3 classes"),
        (with_text([0.5, 1.5, "x", 2.5]), {"label": "y"}, "table:4: 'x' in column 'y'"),
        (with_text([0, 1] * 99), {"label": "text"}, "198 different values"),
        (with_classes(x=[3, 4], w=[1, -1]), {"label": "y", "weight": "w"}, "table:3: '-1' in column 'w'"),
        (with_text(["[0, 1, 0]", "[1, 0, 1]"]), {"labels": "y"}, "a 0 or a 1 for each label"),
        ("2.5,1,0\n3.5,0,1\n", {"label": "1"}, "looks like data.*--no_header"),
        ("x,y,y\n1,2,3", {"label": "y"}, "two columns named 'y'"),
    ],
)
def test_mistakes_are_explained(tmp_path, columns, choices, message):
    with pytest.raises((InputError, OptionError), match=message):
        decoded(saved(tmp_path, columns), **choices)


def test_a_totals_row_is_not_learned_from(tmp_path):
    table = decoded(saved(tmp_path, "shop,x,y\na,1.5,10\nb,2,25\na,4,70\nTotal,7.5,105\n"), label="y")
    assert table.labels == [10, 25, 70]
    assert "table:5" in table.warnings[0]
    assert len(decoded(saved(tmp_path, "shop,x,y\na,1.5,10\nb,2,25\nTotal,4,70\n"), label="y").labels) == 3


def test_a_saved_schema_finds_its_columns_by_name(tmp_path):
    columns = {"id": [1, 2], "text": ["a b c", "d e f"], "x": [1.5, 2], "y": ["big data|sql", "sql"]}
    trained = decoded(saved(tmp_path, columns), labels="y").schema
    schema = Schema.from_json(json.loads(json.dumps(trained.to_json())))
    assert schema == trained
    path = saved(tmp_path, "X;more;Text\n0,5;007;g h\n")
    assert decoded(path, schema, ["more"], with_labels=False).columns == {"text": ["g h"], "x": [0.5], "more": ["007"]}
    with pytest.raises(InputError, match="no column 'y'"):
        decoded(path, schema)
    path = saved(tmp_path, as_json_lines({"y": ["new", "big data"], "x": [1, 2], "text": ["", ""]}))
    with reading.TableReader(path, ColumnChoices(), schema=schema) as table:
        assert next(iter(table)).labels.ids.tolist() == [2, 0]
        assert (table.label_names, table.finish()) == (["big data", "sql", "new"], schema)


@pytest.mark.parametrize("content", ["ham\tyes, fine\n", "yes, fine\n", 'ham,"yes, fine"\n' * 6, '{"2": "yes, fine"}'])
def test_a_schema_with_no_header_finds_its_columns_by_order(tmp_path, content):
    schema = decoded(saved(tmp_path, "ham\ta b c\nspam\td e f\n"), label="1", no_header=True).schema
    assert set(decoded(saved(tmp_path, content), schema, with_labels=False).columns["2"]) == {"yes, fine"}


@pytest.mark.parametrize(
    "noon",
    ["1970-01-31T12:00:00Z", "31/01/1970 12:00", "1/31/1970 12:00:00 PM", "31.01.1970 12:00", "31 Jan 1970 12:00"],
)
def test_dates_are_days_however_a_spreadsheet_rewrote_them(tmp_path, noon):
    trained = decoded(saved(tmp_path, with_classes(day=["1970-01-03", "1969-12-31 06:00:00.5"])), label="y")
    assert trained.columns["day"] == [2, (0.5 - 18 * 3600) / 86400]
    assert decoded(str(tmp_path / "table"), label="y", number=("day",)).columns == trained.columns
    assert decoded(saved(tmp_path, with_classes(day=[noon, "NA"])), trained.schema).columns["day"] == [30.5, None]


@pytest.mark.parametrize("day", ["01/02/2024", "45322"])
def test_doubtful_dates_are_not_guessed(tmp_path, day):
    schema = decoded(saved(tmp_path, with_classes(day=["2024-01-31", "2024-02-01"])), label="y").schema
    with pytest.raises(InputError, match=f"table:2: '{day}' in column 'day' is not a date"):
        decoded(saved(tmp_path, with_classes(day=[day])), schema)


def test_a_column_that_starts_late_is_judged_by_its_values_or_asked_about(tmp_path, short_sample, monkeypatch):
    path = saved(tmp_path, with_classes(late=[""] * 90 + [1.5, 2.5] * 5))
    assert decoded(path, label="y").columns["late"] == [None] * 90 + [1.5, 2.5] * 5
    monkeypatch.setattr(reading, "MOST_SAMPLE_BYTES", 100)
    with pytest.raises(InputError, match=r"table:92: .* --number"):
        decoded(path, label="y")


def test_predicted_labels_with_commas_are_read_back(tmp_path):
    names = ["Austin, TX", 'b "c"']
    cells = joined_labels(Cells.of(names), np.array([0, 2, 3, 3]), np.array([0, 1, 0], np.int32))
    assert decoded(saved(tmp_path, with_text(cells.tolist())), labels="y").labels == [names, names[:1], []]


def parsed(arguments):
    return take_choices(click.Command("train", params=COLUMN_OPTIONS).make_context("train", arguments.split()).params)


def test_options_become_choices():
    expected = ColumnChoices(text=("a", "b"), label="y", separator="\t", no_header=True)
    assert parsed("--text a --text b --label y --separator tab --no_header") == expected


@pytest.mark.parametrize(
    "arguments",
    [
        "--label a --label b",
        "--label a --labels b",
        "--labels a --task binary",
        "--task x",
        "--separator ab",
        "--decimal x",
    ],
)
def test_unusable_options_are_refused(arguments):
    with pytest.raises(OptionError, match=arguments.split()[-2]):
        parsed(arguments)
