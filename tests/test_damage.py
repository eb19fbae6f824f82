"""No damage to a model or cache changes a result unnoticed."""

import pytest

from vwlite.cli.main import execute

TEXT = "1 2 tag|a x:2 y\n-1 |b z\n\n1 |a y\n"


def damaged_copies(content):
    yield from (content[:length] for length in range(len(content)))
    yield content + b"\0"
    for position, byte in enumerate(content):
        for bit in range(8):
            yield content[:position] + bytes([byte ^ 1 << bit]) + content[position + 1 :]


@pytest.fixture
def here(space, monkeypatch):
    space.write(d=TEXT).run("-d d -b 8 --cache_file c -f m -p expected")
    monkeypatch.chdir(space.folder)
    return space


@pytest.mark.parametrize(("name", "arguments"), [("m", "-d d -t -i m"), ("c", "--no_stdin -b 8 --cache_file c")])
def test_any_cut_or_flipped_bit_stops_the_run(here, capsys, name, arguments):
    for content in damaged_copies((here / name).read_bytes()):
        here.write(**{name: content})
        assert execute([*arguments.split(), "--quiet", "--threads", "1"]) == 1
        assert f" {name} " in capsys.readouterr().err


def test_with_its_source_a_damaged_cache_is_passed_over(here, capsys):
    for content in list(damaged_copies((here / "c").read_bytes()))[::7]:
        here.write(c=content)
        assert execute(["-d", "d", "-b", "8", "--cache_file", "c", "-p", "p", "--quiet"]) == 0
        assert "warning: " in capsys.readouterr().err
        assert here.lines("p") == here.lines("expected")


@pytest.mark.parametrize("options", ["", "--shuffle"])
def test_damage_late_in_a_cache_is_made_good_from_the_source(space, options):
    space.write(d=TEXT * 40_000)
    expected = space.predict(f"-d d -c --passes 2 {options}")
    cache = (space / "d.cache").read_bytes()
    (space / "d.cache").write_bytes(cache[:-100] + bytes([cache[-100] ^ 1]) + cache[-99:])
    result = space.run(f"-d d -c --passes 2 {options} -p stdout")
    assert "being rebuilt" in result.err
    assert result.out.splitlines() == expected
    assert (space / "d.cache").read_bytes() == cache
