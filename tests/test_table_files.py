"""Tables are read cell for cell however they were saved, and faults are named with their lines."""

import bz2
import csv
import datetime
import gzip
import lzma
import os
import random
import sys
import threading

import numpy as np
import pytest

from tests.support.tables import as_csv, as_json_lines, as_parquet, cells_in, cut_into_pieces, rows_of, saved
from vwlite.errors import InputError
from vwlite.formats.tables import lines
from vwlite.formats.tables.arrays import Cells
from vwlite.formats.tables.csv_output import CsvWriter, joined_labels

COLUMNS = {
    "title": [f'Café, "no. {row}"; ok' if row % 3 else f"plain {row}" for row in range(12)],
    "size": [str(row * 3) for row in range(12)],
    "kind": ["a", "b", ""] * 4,
}
ROWS = rows_of(COLUMNS)
CLEAN = as_csv(ROWS)
SAVED_AS = {
    "csv": CLEAN,
    **{f"separator {each!r}": as_csv(ROWS, delimiter=each) for each in "\t;|"},
    "tabs without quoting": "".join("\t".join(row) + "\n" for row in ROWS),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "backslashes": as_csv(ROWS, quoting=csv.QUOTE_ALL, doublequote=False, escapechar="\\"),
    **{f"line end {end!r}": CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n", "\n  \n", "\n,,\n")},
    "mixed line ends": CLEAN.replace("\n", "\r\n", 5),
    "no last line end": CLEAN[:-1],
    "byte-order mark": "\ufeff" + as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "title": "Questions, by size\n\n" + CLEAN,
    "padded title": "Questions,,\n,,\n" + CLEAN,
    "export details": "Exported by:,me\nDate:,today\n\n" + CLEAN,
    "excel hint": "sep=;\n" + as_csv(ROWS, delimiter=";"),
    "spaces after separators": "".join(
        ", ".join(as_csv([[cell or " "]]).strip() for cell in row) + "\n" for row in ROWS
    ),
    "spaces around names": CLEAN.replace("title,size", " title,size ", 1),
    "separator after the header": CLEAN.replace("\n", ",\n", 1),
    "gzip": gzip.compress(CLEAN.encode()),
    "bzip2": bz2.compress(CLEAN.encode()),
    "xz": lzma.compress(CLEAN.encode()),
    "json lines": as_json_lines(COLUMNS),
    "json lines with gaps": "\ufeff" + as_json_lines(COLUMNS).replace("\n", "\r\n \n"),
    "parquet": as_parquet(COLUMNS),
    "compressed parquet": gzip.compress(as_parquet(COLUMNS)),
}


@pytest.mark.parametrize("form", SAVED_AS)
@pytest.mark.parametrize("names", [(), ("kind",)])
def test_every_way_of_saving_gives_the_same_cells(tmp_path, form, names):
    assert cells_in(saved(tmp_path, SAVED_AS[form]), names=names)[0] == ROWS


@pytest.mark.parametrize("form", ["csv", "gzip", "json lines", "parquet"])
def test_a_pipe_is_read_like_a_file(tmp_path, form):
    os.mkfifo(tmp_path / "table")
    writer = threading.Thread(target=saved, args=[tmp_path, SAVED_AS[form]])
    writer.start()
    assert cells_in(str(tmp_path / "table"))[0] == ROWS
    writer.join()


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_must_be_named(tmp_path, encoding):
    path = saved(tmp_path, CLEAN.encode(encoding))
    assert cells_in(path, encoding=encoding)[0] == ROWS
    with pytest.raises(InputError, match=r"not UTF-8.*--encoding"):
        cells_in(path)


def random_text(rng, alphabet):
    return "".join(rng.choices(alphabet, k=rng.randint(0, 8)))


@pytest.mark.parametrize("seed", range(60))
def test_what_a_csv_writer_wrote_comes_back_with_its_lines_wherever_pieces_end(tmp_path, monkeypatch, seed):
    rng = random.Random(seed)
    cut_into_pieces(monkeypatch, rng.choice([40, 200, 1 << 20]))
    separator, end, width = rng.choice(",\t;|"), rng.choice(["\n", "\r\n", "\r"]), rng.randint(1, 4)
    alphabet = [*'abcdé """\\,;\t|', end]
    rows = [[f"c{column}" for column in range(width)]]
    rows += [[random_text(rng, alphabet) + "x" * (not column) for column in range(width)] for _ in range(60)]
    texts = [as_csv([row], delimiter=separator, lineterminator=end) for row in rows]
    starts = np.cumsum([text.count(end) for text in texts])[:-1] + 1
    hints = {"names": rows[0], "separator": separator if width == 1 else None}
    assert cells_in(saved(tmp_path, "".join(texts)), **hints) == (rows, starts.tolist())


@pytest.mark.parametrize("piece_bytes", [50, 1 << 20])
@pytest.mark.parametrize(
    "texts",
    [['"Open', "plain", "more"], ['"Open', "plain", 'shut"'], ['"Hi" she said', '5" disk', "x"], ["a", "b", '"Last']],
)
def test_quotes_in_a_file_without_quoting_lose_no_rows(tmp_path, monkeypatch, texts, piece_bytes):
    cut_into_pieces(monkeypatch, piece_bytes)
    rows = [["ham", text] for text in ["first", *texts] * 5]
    path = saved(tmp_path, "".join("\t".join(row) + "\n" for row in rows))
    assert cells_in(path, no_header=True)[0] == [["1", "2"], *rows]


def test_commas_in_the_first_text_are_not_taken_for_padding(tmp_path):
    rows = [["1", "a, b, c"], ["2", " d"]]
    assert cells_in(saved(tmp_path, as_csv(rows)), no_header=True)[0][1:] == rows


def test_a_single_column_keeps_its_commas(tmp_path):
    texts = ["one, two", "three, four", "five, six"]
    assert cells_in(saved(tmp_path, "\n".join(["title", *texts])), names=["title"])[0][1:] == [[text] for text in texts]


def test_a_word_in_the_data_is_not_taken_for_the_header(tmp_path):
    rows = [["text", "label"], ["a", "ham"], ["b", "spam"], ["c", "ham"], ["d", "spam"]]
    assert cells_in(saved(tmp_path, as_csv(rows)), names=["spam"])[0] == rows


def test_the_header_is_the_row_with_the_wanted_name(tmp_path):
    assert cells_in(saved(tmp_path, "Reviews,2024\ntext,y\na,b\n"), names=["y"])[0] == [["text", "y"], ["a", "b"]]


def test_tables_joined_end_to_end_lose_their_later_headers(tmp_path):
    warnings = []
    assert cells_in(saved(tmp_path, f"\ufeff{CLEAN}" * 2), warn=warnings.append)[0] == ROWS + ROWS[1:]
    assert "table:14: the header is repeated" in warnings[0]


@pytest.mark.parametrize("dashes", ["-,-,-", ",-,", "[-], (-),\N{EN DASH}", "-----,:--:,----"])
def test_dashes_are_skipped_only_right_under_the_header(tmp_path, dashes):
    warnings = []
    path = saved(tmp_path, CLEAN.replace("\n", f"\n{dashes}\n", 1) + "-,-,-\n")
    assert cells_in(path, warn=warnings.append) == ([*ROWS, ["-"] * 3], list(range(3, 16)))
    assert warnings == [f"{path}:2: this row of dashes under the header is skipped"]


def test_a_first_row_with_some_dashes_or_no_header_is_data(tmp_path):
    assert cells_in(saved(tmp_path, "a,b\n-,-1\n"))[0][1:] == [["-", "-1"]]
    assert cells_in(saved(tmp_path, "-,-\n1,2\n"), no_header=True)[0][1:] == [["-", "-"], ["1", "2"]]


def test_parquet_columns_of_any_type_become_text(tmp_path):
    columns = {"a": [b"text"], "b": [[b"\xff"]], "c": [{"d": 1}], "e": [datetime.date(2024, 1, 2)], "f": [None]}
    assert cells_in(saved(tmp_path, as_parquet(columns)))[0][1] == ["text", '["ff"]', '{"d": 1}', "2024-01-02", ""]


def test_columns_with_no_name_or_the_same_one_are_told_apart(tmp_path):
    assert cells_in(saved(tmp_path, ",a,a\n1,2,3,\n4,5,6,\n"))[0][0] == ["(column 1)", "a", "a (2)", "(column 4)"]


LATE_KEY = '\ufeff{"a": 1}\n' + '{"a": 2, "unset": null}\n' * 20 + '{"a": 3}\n{"late": "x"}\n'


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("used", [None, ["Late"]])
def test_a_key_that_starts_late_in_a_file_is_a_column(tmp_path, monkeypatch, pack, used):
    cut_into_pieces(monkeypatch, 20)
    rows = [["a", "unset", "late"], ["1", "", ""], *[["2", "", ""]] * 20, ["3", "", ""], ["", "", "x"]]
    assert cells_in(saved(tmp_path, pack(LATE_KEY.encode())), used=used) == (rows, list(range(1, 24)))


def test_a_key_that_starts_late_in_a_pipe_is_refused_if_it_is_used(monkeypatch):
    def from_pipe(used):
        reading, writing = os.pipe()
        with open(writing, "w", encoding="utf-8") as pipe:
            pipe.write(LATE_KEY)
        with open(reading):
            return cells_in(f"/dev/fd/{reading}", used=used)[0]

    cut_into_pieces(monkeypatch, 20)
    assert from_pipe(["a"]) == [["a"], ["1"], *[["2"]] * 20, ["3"], [""]]
    for used in (None, ["a", "late"]):
        with pytest.raises(InputError, match=r":23: the key 'late' is new; .* give the table as a file"):
            from_pipe(used)


def test_json_values_keep_their_spelling(tmp_path):
    text = '{"a": "2024-01-02", "b": 123456789012345678901, "c": [1, 2]}\n{"a": "2024-01-03T10:00:00", "d": {"e": 1}}\n'
    assert cells_in(saved(tmp_path, text))[0][1:] == [
        ["2024-01-02", "123456789012345678901", "[1, 2]", ""],
        ["2024-01-03T10:00:00", "", "", '{"e": 1}'],
    ]
    assert cells_in(saved(tmp_path, '{"a": "2024-01-02"}'))[0] == [["a"], ["2024-01-02"]]
    assert cells_in(saved(tmp_path, '{"a": 1}\n{"a": "x"}\n{"a": true}'))[0] == [["a"], ["1"], ["x"], ["true"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "table is empty"),
        ('a,b\n"x\ny",1\n\n \n2,3,4\n5,6\n', "table:6: the row '2,3,4' has 3 cells, but the table has 2"),
        ("a,b\n1,2\n3\n4,5\n", "table:3: the row '3' has 1 cell,"),
        ('a,b\n"x, y",1\n"open, 2\nz,3\n"x, y",4\n', "table:3: a quote opens a cell"),
        ('"a","b"\n"x","1"\n"y","2"\n"z","cut', "table:4: a quote opens a cell"),
        (b"a,b\n1,2\n\xe9,3\n", "table:3: the text is not UTF-8"),
        (gzip.compress(CLEAN.encode())[:-12], "damaged"),
        ('{"a": 1}\n\n{"a": 2,}\n', "table:3: the line is not one JSON object"),
        ('{"a": 1}\n[2]\n', "table:2: the line is JSON, but not an object"),
        ('{"a": 1}\n{"a": ' + "[" * 100_000, "table:2: the line is not one JSON object"),
        ('[{"a": 1}]', "one JSON array"),
        (as_parquet(COLUMNS)[:-20], "as Parquet"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named_with_its_line(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        cells_in(saved(tmp_path, content))


def test_a_row_past_the_limit_is_refused(tmp_path, monkeypatch):
    cut_into_pieces(monkeypatch, 32)
    monkeypatch.setattr(lines, "LONGEST_LINE", 256)
    for rest in ("x" * 999, '"' + "x\n" * 999):
        with pytest.raises(InputError, match=r"table:3: .* longer than the limit"):
            cells_in(saved(tmp_path, f"a,b\n1,2\n3,{rest}"))


def written(path, header, parts):
    with CsvWriter(str(path), header) as writer:
        writer.write(parts)
        writer.commit()
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.reader(file))


def test_formulas_are_written_as_text_and_numbers_as_they_are(tmp_path):
    formulas, harmless = ["=1+1", "+A1", "-1+1", "@x", "\t=x", " =x"], ["-1", "+1", "-2.5e-3", "a=b", "'tis"]
    rows = written(tmp_path / "out", ["=name"], [Cells.of(formulas + harmless)])
    assert [cell for (cell,) in rows] == ["'=name", *(f"'{text}" for text in formulas), *harmless]


@pytest.mark.parametrize("width", [1, 2, 3])
def test_written_text_is_read_back_unchanged(tmp_path, width):
    rng = random.Random(width)
    columns = {f"-c{column}": [random_text(rng, "'=-@+1a\",;\t\r\n é") for _ in range(2000)] for column in range(width)}
    written(tmp_path / "out", list(columns), [Cells.of(texts) for texts in columns.values()])
    assert cells_in(str(tmp_path / "out"))[0] == rows_of(columns)


def test_numbers_are_written_to_seven_digits_and_doubles_in_full(tmp_path):
    rng = np.random.default_rng(0)
    matrix = (rng.normal(size=(9000, 4)) * 10.0 ** rng.integers(-44, 37, (9000, 4))).astype(np.float32)
    matrix[0] = [0, 1, 0.25, 1e-9]
    doubles = rng.normal(size=9000) * 1e9
    rows = written(tmp_path / "out", list("abcde"), [doubles, matrix])[1:]
    assert rows[0][1:] == ["0", "1", "0.25", "1e-09"]
    assert np.array(rows, float)[:, 0].tolist() == doubles.tolist()
    np.testing.assert_allclose(np.array(rows, float)[:, 1:], matrix.astype(float), rtol=5.1e-7)


def test_labels_are_joined_by_commas():
    names, ids = Cells.of(["a", "b"]), np.array([1, 0, 1], np.int32)
    assert joined_labels(names, np.array([0, 2, 2, 3]), ids).tolist() == ["b,a", "", "b"]
    assert joined_labels(names, None, ids).tolist() == ["b", "a", "b"]


def test_reading_does_not_import_pandas(space):
    """It would take longer than the rest of a small run. Arrow imports it on the slightest pretext."""
    columns = {"x": [1.5, None], "kind": ["True", "07"], "day": ["2024-01-02 10:30"] * 2, "y": [["a", "b"], []]}
    space.write(a=as_csv(rows_of(columns)), b=as_json_lines(columns), c=as_parquet(columns))
    space.write(**{"pandas.py": "raise SystemExit('pandas was imported')"})
    script = (
        "from vwlite.tables.reading import *\nfor name in 'abc': list(TableReader(name, ColumnChoices(labels='y')))"
    )
    space.run("", program=[sys.executable, "-c", script])
