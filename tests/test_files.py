"""Outputs are whole or absent, and caches are never stale."""

import os
import resource
import stat
import subprocess
import threading

import pytest

from tests.support import data


@pytest.fixture
def trained(space):
    space.write(d=data.text("real", 300)).run("-d d -f m")
    return space


def limit(kind, size):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (size, size))}


def test_links_and_modes_are_kept(trained):
    (trained / "link").symlink_to("m")
    (trained / "m").chmod(0o600)
    older = (trained / "m").read_bytes()
    trained.run("-d d -i link -f link")
    assert (trained / "link").is_symlink()
    assert (trained / "m").read_bytes() != older
    assert stat.S_IMODE((trained / "m").stat().st_mode) == 0o600


def test_an_input_is_known_under_any_name(trained):
    os.link(trained / "d", trained / "hard")
    (trained / "soft").symlink_to("d")
    for name in ("hard", "soft"):
        assert "would overwrite" in trained.fail(f"-d d -p {name}")
    assert "would overwrite" in trained.shell("vwlite -p d < d").err


def test_missing_folders_are_made(trained):
    trained.run("-d d -f 'new folder/ü/m' -p other/p")
    assert (trained / "new folder/ü/m").read_bytes() == (trained / "m").read_bytes()


def test_a_model_can_go_through_a_pipe(trained):
    os.mkfifo(trained / "fifo")
    received = []
    reader = threading.Thread(target=lambda: received.append((trained / "fifo").read_bytes()))
    reader.start()
    trained.run("-d d -f fifo")
    reader.join()
    assert received == [(trained / "m").read_bytes()]
    assert trained.shell("vwlite -d d -t -i <(cat m) -p stdout").out.splitlines() == trained.predict("-d d -t -i m")


def test_standard_output_is_appended_to(trained):
    trained.write(log="earlier\n").shell("vwlite -d d -p /dev/stdout -r /dev/stdout >> log")
    assert trained.lines("log")[0] == "earlier"
    assert len(trained.lines("log")) == 1 + 2 * 300


def test_a_closed_reader_ends_the_run_unless_there_is_a_model_to_save(space):
    space.write(d=data.text("real", 300) * 200)
    script = "vwlite -d d --quiet -p stdout {} | head -1; exit ${{PIPESTATUS[0]}}"
    assert space.shell(script.format(""))[::2] == (141, "")
    result = space.shell(script.format("-f m"))
    assert (result.status, len(result.warnings)) == (0, 1)
    space.run("-d d -f whole --quiet")
    assert (space / "m").read_bytes() == (space / "whole").read_bytes()


@pytest.mark.parametrize("options", ["-f m", "-p p"])
def test_a_full_disk_leaves_older_files_alone(trained, options):
    before = trained.write(p="older").contents()
    assert "cannot write" in trained.fail(f"-d d -q :: {options}", **limit(resource.RLIMIT_FSIZE, 1000))
    assert trained.contents() == before


def test_a_cache_that_cannot_be_written_is_done_without(trained):
    arguments = "-d d -c --passes 3 -p stdout"
    cramped = trained.run(arguments, **limit(resource.RLIMIT_FSIZE, 1000))
    assert "going on without a cache" in cramped.err
    assert set(trained.contents()) == {"d", "m"}
    assert cramped.out == trained.run(arguments).out


def test_a_table_that_does_not_fit_is_refused(trained):
    assert "needs 32 GiB" in trained.fail("-d d -b 31", **limit(resource.RLIMIT_AS, 3 << 30))
    trained.run("-d d -b 32 --sparse_weights -f big", **limit(resource.RLIMIT_AS, 3 << 30))


def test_missing_data_changes_nothing(trained):
    before = trained.contents()
    assert "absent" in trained.fail("-d absent -p m")
    assert "directory" in trained.fail("-d . -f m")
    assert trained.contents() == before


def test_an_empty_model_can_be_asked_for(space):
    space.run("--no_stdin -b 10 -f m")
    space.run("-d /dev/null -b 10 -f n")
    assert space.predict("-t -i m", stdin=b"| a\n") == ["0"]


def test_a_cache_follows_its_source(space):
    space.write(d="1 | a\n1 | a\n").run("-d d -c")
    assert "using cache_file = d.cache" in space.run("-d d -c").err
    before = (space / "d").stat()
    space.write(d="2 | a\n2 | a\n")
    os.utime(space / "d", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "may have changed" in space.run("--cache_file d.cache").err
    assert space.predict("-d d -c") == space.predict("-d d")


def test_a_cache_follows_the_encoding(space):
    space.write(d="1 | é\n".encode("latin-1")).run("-d d --encoding latin-1 -f m")
    assert space.run("-d d -c").warnings == space.run("-d d -c").warnings != []
    assert space.predict("-d d -c --encoding latin-1 -t -i m") == ["0.506931"]
    assert space.predict("--cache_file d.cache -t -i m") == ["0.506931"]


def test_piped_data_is_never_replaced_by_a_cache(space):
    space.run("-c", stdin=b"1 | a\n")
    assert space.predict("-c", stdin=b"2 | b\n2 | b\n") == space.predict("", stdin=b"2 | b\n2 | b\n")


def test_a_cache_of_a_pipe_may_be_the_only_copy(space):
    space.run("--cache_file c", stdin=b"1 | a\n")
    before = space.contents()
    assert "left alone" in space.run("--cache_file c", stdin=b"2 | b\n").err
    assert space.contents() == before


def test_an_empty_pipe_does_not_fall_back_on_a_cache_unnoticed(space):
    space.run("-c", stdin=b"1 | a\n")
    assert "standard input is empty" in space.run("--cache_file .cache", stdin=b"").err
    before = space.contents()
    assert space.predict("-c", stdin=b"") == []
    assert space.contents() == before


def test_passes_need_no_cache_and_leave_none(trained):
    text = (trained / "d").read_bytes()
    assert trained.predict("--passes 3", stdin=text) == trained.predict("-d d --passes 3")
    assert set(trained.contents()) == {"d", "m"}


@pytest.mark.parametrize("options", ["-b 24", "-k", "--hash all", "--invert_hash names"])
def test_the_only_copy_is_not_replaced(trained, options):
    trained.run("-d d --cache_file c")
    before = trained.contents()
    assert "-d" in trained.fail(f"--cache_file c {options}")
    assert trained.contents() == before


def test_several_caches_are_read_in_turn(space):
    first, second = data.text("real", 30), data.text("real", 20, seed=1)
    space.write(first=first, second=second, both=first + second)
    space.run("-d first --cache_file one")
    space.run("-d second --cache_file two")
    for _ in range(2):
        assert space.predict("-c --cache_file one --cache_file two --passes 2") == space.predict("-d both --passes 2")


def test_runs_can_share_a_cache_path(space):
    space.write(**{f"d{i}": data.text("real", 500, seed=i) * 20 for i in range(4)})
    commands = [f"-d d{i} --passes 3 --quiet --cache_file c -k -f m{i}" for i in range(4)]
    runs = [space.start(command, stderr=subprocess.DEVNULL) for command in commands]
    assert [run.wait() for run in runs] == [0] * 4
    for i in range(4):
        space.run(f"-d d{i} --passes 3 --quiet -f alone")
        assert (space / f"m{i}").read_bytes() == (space / "alone").read_bytes()


def test_the_best_pass_is_saved(space):
    noisy = "".join(f"{i * i % 7 % 2} | own{i} shared{i % 3}\n" for i in range(100))
    result = space.write(d=noisy).run("-d d --passes 3 --save_per_pass -f m")
    held_out = "".join(noisy.splitlines(keepends=True)[9::10]).encode()
    losses = [space.run(f"-t -i m.{number}", stdin=held_out).loss for number in (1, 2, 3)]
    assert "passes used = 3" in result.summary
    assert (space / "m").read_bytes() != (space / "m.3").read_bytes()
    assert (space / "m").read_bytes() == (space / f"m.{1 + losses.index(min(losses))}").read_bytes()


def test_save_lines_write_checkpoints(space):
    space.write(d="1 | a\nsave|\n5 | b\n", first="1 | a\n")
    assert len(space.predict("-d d -f m --save_per_pass")) == 2
    space.run("-d first -f expected")
    assert space.predict("-d d -t -i m.0") == space.predict("-d d -t -i expected")
