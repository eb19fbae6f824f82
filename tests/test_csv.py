import csv
import io
import random

import pytest

from tests.test_against_vw import compare

CELLS = ("", "0", "7", " 2.5", '"7"', "nan", "-", "New York", '"a,b"', '"say ""hi"""', '5" disk', "é|:", "1e-3", "+4")


def same(space, content, text, options=""):
    space.write(d=content, text=text)
    ours = space.run(f"-d d --csv -p stdout --readable_model ours {options}")
    assert ours.out == space.run("-d text -p stdout --readable_model theirs").out
    assert space.lines("ours") == space.lines("theirs")
    assert not ours.warnings


@pytest.mark.parametrize(
    "options",
    [
        "-q ab -q a\\\\x20 -b 8",
        "--csv_ns_value a:0.5,:2",
        "--csv_header _label,_tag,c|p,q,r,s,t",
        "--csv_separator ';'",
        "--csv_separator '\\t'",
    ],
)
def test_every_form_equals_vw(space, options):
    rng = random.Random(options)
    rows = [["_label", "_tag", "a|x", "b|y", "a|z", "w", "a|number"]]
    for _ in range(150):
        head = [rng.choice(["1", "-0.5 2", '"2"', ""]), rng.choice(["", "'t", '"t,u"'])]
        rows.append([*head, *rng.choices(CELLS, k=4), f"{rng.uniform(-20, 20):.9f}"])
    separator = ";" if ";" in options else "\t" if "\\t" in options else ","
    space.write(d="".join(separator.join(row) + "\n" for row in rows))
    compare(space, [f"-d d --csv {options}"])


def test_quoted_cells_are_read_as_they_were_written(space):
    rng = random.Random(0)
    rows = [["".join(rng.choices('",a é', k=rng.randint(1, 6))) for _ in range(3)] for _ in range(300)]
    content = io.StringIO()
    csv.writer(content, quoting=csv.QUOTE_ALL).writerows([["x", "y", "z"], *rows])
    audit = space.write(d=content.getvalue()).run("-d d --csv -a -t --noconstant").out.splitlines()[1::2]
    assert [[entry[2:].split(":")[0] for entry in line.split("\t")[1:]] for line in audit] == rows


def test_the_header_may_be_given(space):
    same(space, "1,2\n0,3\n", "1 | x:2\n0 | x:3\n", "--csv_header _label,x --csv_no_file_header")


def test_a_labelled_row_with_no_features_is_an_example(space):
    same(space, "_label,x\n1,\n,\n\n0,2\n", "1 |\n\n\n0 | x:2\n")


def test_an_anonymous_column_keeps_its_weight(space):
    same(space, "_label,m|,m|\n1,,4\n0,3,5\n", "1 |m :0 :4\n0 |m :3 :5\n")


def test_namespaces_come_in_the_order_of_their_columns(space):
    space.write(d="_label,ab|x,ac|y,ad|z,ab|w\n1,1,2,3,4\n", text="1 |ab x:1 w:4 |ac y:2 |ad z:3\n")
    assert space.run("-d d --csv -q aa -a").out == space.run("-d text -q aa -a").out


def test_padding_and_joined_files(space):
    same(space, "\n _label ,x\n 1 , 2 \n _label ,x\n0,  \n", "1 | x:2\n0 |\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1;2;3", "the number of cells is 3 where the header has 2"),
        ('1;"open', "does not end with its quote"),
        ('1;"a"b', "does not end with its quote"),
        ("1;1,5", "decimal comma"),
        ("1;inf", "too large"),
    ],
)
def test_a_bad_line_is_skipped_and_named(space, line, cause):
    space.write(d=f'_label;x\n1;"a"\n{line}\n1;"a"\n')
    result = space.run("-d d --csv --csv_separator ';' -p stdout")
    (warning,) = result.warnings
    assert warning.startswith("warning: d:3: ")
    assert cause in warning
    assert result.out.split() == ["0", "nan", "0.506931"]
    assert cause in space.fail("-d d --csv --csv_separator ';' --strict_parse")


def test_numbers_are_not_silently_lost_to_quoting(space):
    (warning,) = space.write(d='"_label","x"\n1,"2.5"\n"1","7"\n"1","2.5"\n').run("-d d --csv").warnings
    assert warning.startswith("warning: d:4: every cell is quoted, so the number '2.5' was read as text")


def test_a_header_with_no_label_is_warned_of_once(space):
    result = space.write(d="x,y\n" + "1,2\n" * 300_000).run("-d d --csv")
    (warning,) = [each for each in result.warnings if "header" in each]
    assert warning.startswith("warning: d:1: the header 'x,y' has no _label column")


@pytest.mark.parametrize(
    ("header", "options", "cause"),
    [
        ("_label;a|x;b|y", "", "pass --csv_separator ';'"),
        ("_label,a|b|c", "", "two bars"),
        ("_label,_label", "", "two columns named '_label'"),
        ('_label,"x', "", "the header has a quote"),
        ("x", "--csv_header 'a||b'", "--csv_header: "),
        ("x", "--csv_separator :", "--csv_separator: "),
        ("x", "--csv_ns_value a", "namespace:number"),
        ("x", "--csv_no_file_header", "needs --csv_header"),
        ("x", "--json", "cannot be used together"),
    ],
)
def test_refusals(space, header, options, cause):
    assert cause in space.write(d=f"{header}\n1,2\n").fail(f"-d d --csv {options}")
