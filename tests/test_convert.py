import json

import pytest


def label_map(space, name="y.labels.json"):
    return json.loads((space / name).read_text())["labels"]


def test_nothing_in_a_cell_means_anything_to_vw(space):
    space.write(t='my text,kind,size,y\n"Meet at 10:30 | C# or\nC++, 5%",a:b c,1.5,no\nsave,,,yes\n')
    lines = space.run("convert t --text 'my text' --category kind --number size --label y").out.splitlines()
    assert lines == [
        "-1 |my%20text meet at 10%3A30 %7C c# or c++ 5 |categories kind=a%3Ab%20c |numbers size:1.5",
        "1 |my%20text save |categories kind= |numbers",
    ]
    assert label_map(space) == {"no": -1, "yes": 1}
    space.write(d="\n".join(lines) + "\n")
    assert "total feature number = 14" in space.vw("-d d --strict_parse").err


@pytest.mark.parametrize(
    ("options", "labels", "expected"),
    [
        ("--label y", ["b", "c", "", "a"], ["2", "3", "", "1"]),
        ("--label y --weight w", ["0.25", "1e7", "-3.125"], ["0.25 2", "10000000 2", "-3.125 2"]),
        ("--labels y", ["c a", "b", "b c"], ["0,2", "1", "1,2"]),
    ],
)
def test_each_kind_of_label(space, options, labels, expected):
    space.write(t="x,w,y\n" + "".join(f"word,2,{label}\n" for label in labels))
    assert [
        line.split("|")[0].strip() for line in space.run(f"convert t --text x {options}").out.splitlines()
    ] == expected


def test_a_second_table_gets_the_same_numbers(space):
    space.write(train="x,y\none,b c\ntwo,d\n", test="x,y\none,d a\n", other="x,y\none,p q\n")
    (space / "out").mkdir()
    assert space.shell("vwlite convert train --text x --labels y > out/train.vw").status == 0
    result = space.run("convert test --text x --labels y -o out/test.vw")
    assert space.lines("out/test.vw") == ["2,3 |x one"]
    assert label_map(space, "out/y.labels.json") == {"b": 0, "c": 1, "d": 2, "a": 3}
    assert "do not know the labels" in result.err
    assert "--label_map" in space.fail("convert other --text x --labels y -o out/other.vw")
    assert not (space / "out/other.vw").exists()


def test_an_older_map_does_not_hide_a_new_column(space):
    space.write(old="x,y\none,a\ntwo,b\n", new="x,more,y\none,p,a\ntwo,q,b\n").run("convert old --text x --label y")
    assert "more columns" in space.fail("convert new --text x --label y")


def test_a_table_with_no_labels(space):
    assert space.run("convert --text x", stdin="x,n\nÉté 東京,2.5\n".encode()).out == " |x été 東 京 |numbers n:2.5\n"
    assert space.contents() == {}


@pytest.mark.parametrize(
    ("table", "message", "blames_map"),
    [
        ("x,y\none,a\n", "has no column 'n'", True),
        ("x,n,z\none,1,a\n", "has no column 'Y'", False),
        ("x,n,Y\none,1,a\none,2,b,c\none,3,a\n", "has 4 cells", False),
        ("", "is empty", False),
    ],
)
def test_the_map_is_blamed_only_for_the_columns_that_it_asks_for(space, table, message, blames_map):
    space.write(old="x,n,Y\none,1,a\ntwo,2,b\n", new=table).run("convert old --text x --label y")
    error = space.fail("convert new --text x --label y")
    assert message in error
    assert ("label map of other data" in error) == blames_map


def test_numbers_that_vw_cannot_tell_apart_are_named(space):
    rows = [f"{1_700_000_000 + row},{2000 + row % 3},0.1,{1e9 + row / 4}\n" for row in range(41)]
    space.write(t="time,year,same,y\n" + "".join(rows))
    first, second = space.run("convert t --number time --label y --quiet").err.splitlines()
    assert "column 'time' apart; subtract 1700000020 " in first
    assert "column 'y' apart; subtract 1000000005 " in second
