import pytest

from tests.mishaps import MISHAPS, TWO
from tests.support.workspace import assert_close


def prepared(space, name, data, before, program="run"):
    folder = space.within(name).write(d=data, two=TWO, p="older predictions")
    for command in before:
        getattr(folder, program)(command)
    return folder


def loss_line(result):
    return [line for line in result.summary if line.startswith("average loss")]


@pytest.mark.parametrize("mishap", MISHAPS.values(), ids=MISHAPS)
def test_mishap(space, mishap):
    ours = prepared(space, "ours", mishap.data, mishap.before)
    arguments = f"-d d -p p {mishap.options}"
    if mishap.stops:
        before = ours.contents()
        assert mishap.stops in ours.fail(arguments)
        assert {name: content for name, content in ours.contents().items() if name != "m.partial"} == before
        return
    result = ours.run(arguments)
    assert all(words in result.err for words in mishap.says), result.err
    assert mishap.says or not result.warnings
    assert (ours / "two").read_text() == TWO
    if mishap.rows is not None:
        assert ours.lines("p") == mishap.rows
    if mishap.as_vw:
        theirs = prepared(space, "theirs", mishap.data, mishap.before, "vw")
        assert_close(loss_line(result), loss_line(theirs.vw(arguments)))
        assert_close(ours.lines("p"), theirs.lines("p"))
    if mishap.same_as is not None:
        twin = prepared(space, "twin", mishap.same_as, mishap.before)
        options = mishap.options if mishap.same_options is None else mishap.same_options
        assert loss_line(result) == loss_line(twin.run(f"-d d -p p {options}"))
        assert ours.lines("p") == twin.lines("p")


def test_each_kind_is_shown_a_few_times_and_totalled_even_when_quiet(space):
    space.write(d=TWO * 100 + "yes | up\n" * 7)
    result = space.run("-d d --quiet --passes 2 --holdout_off")
    assert [warning.split(": ")[1] for warning in result.warnings[:3]] == ["d:201", "d:202", "d:203"]
    assert "7 lines were skipped" in result.warnings[3]
    assert result.err.splitlines() == result.warnings


def test_a_cache_reports_the_same_bad_lines(space):
    space.write(d=TWO + "stray\n\nyes | up\n" + TWO)
    first, second = space.run("-d d -c"), space.run("-d d -c")
    assert "using cache_file" in second.err
    assert len(first.warnings) == 2
    assert second.warnings == first.warnings


def test_a_stop_keeps_what_was_learned(space):
    space.write(d=TWO * 2000 + "bad\n" * 1000)
    assert "m.partial" in space.fail("-d d -f m --threads 1", stdin=b"")
    assert not (space / "m").exists()
    assert space.run("-d d --examples 10 -t -i m.partial").loss < 0.01


def test_an_endless_line_is_refused(space):
    result = space.shell("(echo '1 | a'; yes word | tr -d '\\n') | vwlite")
    assert result.status == 1
    assert "after line 1: the next line is longer than the limit" in result.err


def test_a_huge_example_is_announced(space):
    space.write(d="| " + " ".join(f"w{i}" for i in range(850)) + "\n")
    assert "d:1: the interactions give this line 102,715,700 features" in space.run("-d d --cubic :::").err
