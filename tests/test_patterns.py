"""A pattern in -d reads as its files joined, and a URL as the file that it names."""

import gzip
import resource
import zipfile

import pytest

from tests.support import data
from tests.support.quick import QuickWorkspace


@pytest.fixture
def space(tmp_path, capfd):
    return QuickWorkspace(tmp_path, capfd)


def write_parts(space, kind="real", sizes=(37, 0, 50, 21)):
    parts = [data.text(kind, size, seed) for seed, size in enumerate(sizes)]
    space.write(whole="".join(parts), **{f"part-{i}": part for i, part in enumerate(parts)})
    # Neither a missing line end nor compression may show.
    return space.write(**{"part-0": parts[0].rstrip("\n"), "part-2": gzip.compress(parts[2].encode())})


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *(("real", options) for options in ("", "--passes 3", "--passes 3 -c", "--passes 2 --shuffle")),
        *(("real", options) for options in ("--passes 2 --examples 40 --cache_file c", "--passes 2 -a")),
        ("candidates", "--csoaa_ldf m -q ak --passes 2"),
    ],
)
def test_a_pattern_equals_its_files_joined(space, kind, options):
    write_parts(space, kind)
    expected = space.run(f"-d whole {options} -p stdout -f expected")
    for _ in range(2):
        result = space.run(f"-d 'part-*' {options} -p stdout -f m")
        assert (result.out, result.summary) == (expected.out, expected.summary)
        assert (space / "m").read_bytes() == (space / "expected").read_bytes()


@pytest.mark.parametrize("options", ["", "-c", "--passes 2", "--shuffle"])
def test_bad_lines_have_their_own_file_and_line(space, options):
    space.write(a1="1 | x\n" * 5, a2="1 | x\noops | x\n1 | x\n", a3="\n\n1 | x:1,5\n")
    for _ in range(2):
        warnings = space.run(f"-d 'a?' {options}").warnings
        assert [warning.split()[1] for warning in warnings[:2]] == ["a2:2:", "a3:3:"]
    assert "a2:2" in space.fail(f"-d 'a?' {options} --strict_parse")
    space.write(a2=gzip.compress(b"1 | x\n" * 9000)[:-20])
    assert "error: a2" in space.fail(f"-d 'a?' {options}")


def test_each_cache_follows_its_own_file(space):
    write_parts(space).run("-d 'part-*' -c")
    before = {name: (space / f"{name}.cache").stat().st_ino for name in ("part-0", "part-3")}
    space.write(**{"part-3": data.text("real", 9, seed=9), "part-4": data.text("real", 5)})
    cache = (space / "part-2.cache").read_bytes()
    space.write(**{"part-2.cache": cache[:-5]})
    result = space.run("-d 'part-*' -c -p stdout")
    assert result.out.splitlines() == space.predict("-d 'part-*'")
    assert ["part-2.cache is damaged" in warning for warning in result.warnings] == [True]
    assert (space / "part-0.cache").stat().st_ino == before["part-0"]
    assert (space / "part-3.cache").stat().st_ino != before["part-3"]


def test_each_csv_file_has_its_own_header(space):
    space.write(a1="_label,x,y\n1,2,3\n", a2="y,_label,x\n3,1,2\n", whole="1 | x:2 y:3\n" * 2)
    assert space.predict("-d 'a*' --csv") == space.predict("-d whole")


def test_more_files_than_can_be_open(space):
    space.write(**{f"p{i}": "1 | x\n" for i in range(100)})
    result = space.run("-d 'p*' --passes 2", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (30, 30)))
    assert "number of examples per pass = 90" in result.summary


def test_names_and_clashes(space):
    space.write(**{"a[1]": "1 | x\n", "a1": "1 | x\n" * 2})
    assert len(space.predict("-d 'a[1]'")) == 1
    assert "no file matches b*" in space.fail("-d 'b*'")
    assert "overwrite" in space.fail("-d 'a*' -p a1")
    assert "overwrite" in space.fail(f"-d 'file://{space.folder}/a*' -p a1")


def test_urls(space):
    write_parts(space)
    with zipfile.ZipFile(space / "all.zip", "w") as archive:
        for path in space.folder.glob("part-*"):
            archive.write(path, path.name)
    expected = space.predict("-d whole --passes 2")
    for url in (f"file://{space.folder}/whole", f"file://{space.folder}/part-*", "zip://part-*::all.zip"):
        assert space.predict(f"-d '{url}' --passes 2 -c") == expected
    assert "using cache_file" in space.run(f"-d file://{space.folder}/whole -c").err
    assert "does not exist" in space.fail(f"-d file://{space.folder}/nothing")
    message = space.fail("-d 'unheardof://me:secret@bucket/d?signature=secret'")
    assert "unheardof://bucket/d" in message
    assert "secret" not in message
