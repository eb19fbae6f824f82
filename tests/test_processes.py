"""Pipes, signals and terminals."""

import contextlib
import os
import pty
import random
import signal
import subprocess
import termios
import time

import pytest

from tests.support import data

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}


@pytest.mark.parametrize("threads", [1, 2, 4])
def test_each_line_on_a_pipe_is_answered_before_the_next_is_sent(space, threads):
    lines = data.examples("real", 30)
    expected = space.predict("", stdin="".join(lines).encode())
    with space.start(f"-p stdout --quiet --threads {threads}", **PIPES) as process:
        for line, answer in zip(lines, expected, strict=True):
            process.stdin.write(line[:5].encode())
            process.stdin.write(line[5:].replace("\n", "\r\n").encode())
            assert process.stdout.readline().decode() == f"{answer}\n"


def test_a_limit_ends_the_run_while_the_pipe_is_open(space):
    with space.start("--examples 2 -f m", **PIPES) as process:
        process.stdin.write(b"1 | a\n" * 2)
        assert process.wait(timeout=30) == 0


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("threads", [1, 2])
def test_a_signal_while_waiting_keeps_what_was_learned(space, number, threads):
    space.write(m="older", r="older")
    with space.start(f"-p stdout -r r -f m -c --quiet --threads {threads}", **PIPES) as process:
        process.stdin.write(b"1 | up\n")
        process.stdout.readline()
        process.send_signal(number)
        assert process.wait(timeout=30) == 128 + number
        assert process.stderr.read() == b"vwlite: error: interrupted; what was learned so far is in m.partial\n"
    contents = space.contents()
    assert (set(contents), contents["m"], contents["r"]) == ({"m", "r", "m.partial"}, b"older", b"older")
    assert space.predict("-t -i m.partial", stdin=b"| up\n") == ["0.506931"]


def test_a_signal_ends_an_example_that_would_take_hours(space):
    space.write(d="1 | " + " ".join(f"w{i}" for i in range(20_000)) + "\n")
    with space.start("-d d --cubic ::: --quiet", **PIPES) as process:
        assert b"will take long" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=30) == 130


def test_being_killed_never_leaves_a_damaged_file(space):
    space.write(d=data.text("real", 500) * 20)
    arguments = "-d d -c -k -q ab -b 20 -f m -p p --quiet"
    started = time.monotonic()
    space.run(arguments)
    duration = time.monotonic() - started
    whole = {name: (space / name).read_bytes() for name in ("m", "p", "d.cache")}
    rng = random.Random(0)
    for _ in range(100):
        for name in rng.sample(sorted(whole), rng.randint(0, 3)):
            (space / name).unlink(missing_ok=True)
        with space.start(arguments) as process:
            time.sleep(duration * rng.uniform(0.4, 1.05))
            process.kill()
        assert all((space / name).read_bytes() == whole[name] for name in whole if (space / name).exists())


def test_a_terminal_gets_a_bar_that_leaves_the_table_whole(space):
    expected = space.run("-P 1", stdin=b"1 | a\n" * 3).table
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 100))
    with space.start("-P 1 -p stdout", **{**PIPES, "stderr": theirs}) as process:
        os.close(theirs)
        for pause in (1.1, 0.2, 0):
            process.stdin.write(b"1 | a\n")
            process.stdout.readline()
            time.sleep(pause)
    screen = b""
    with contextlib.suppress(OSError):
        while piece := os.read(ours, 4096):
            screen += piece
    os.close(ours)
    assert b" examples, " in screen
    left_on_screen = [line.rstrip("\r").rpartition("\r")[2] for line in screen.decode().split("\n")]
    assert [line for line in left_on_screen if line in expected] == expected
    assert not any(" examples, " in line for line in left_on_screen)
