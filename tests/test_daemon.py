"""Every server here listens on the loopback address."""

import contextlib
import os
import random
import resource
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import data, formats
from tests.support.daemon import Client, Daemon, wait_for
from vwlite.options.limits import LONGEST_SERVED_LINE, MOST_HELD_BYTES
from vwlite.serve.responder import LINES_BEFORE_FORGETTING

FIRST, SECOND = "0", "0.506931"  # the replies to `1 | a`, twice


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("real", "-q ab --ngram 2"),
        ("binary", "--ftrl --loss_function logistic --link logistic"),
        ("class", "--oaa 300 --probabilities --loss_function logistic -b 20"),
        ("labels", "--multilabel_oaa 5"),
        ("candidates", "--csoaa_ldf m -q ak"),
    ],
)
def test_replies_and_model_are_those_of_a_file(space, kind, options):
    text = data.text(kind, 1500)
    expected = space.write(d=text).predict(f"-d d {options} -f expected")
    with Daemon(space, f"{options} -f served -p p") as daemon:
        assert daemon.client().ask_all(text) == expected
        assert daemon.stop() == 0
        assert "number of examples = 1500" in daemon.log
    assert space.lines("p") == expected
    assert space.predict("-d d -i served") == space.predict("-d d -i expected")


@pytest.mark.parametrize("form", ["text", "json", "csv"])
@pytest.mark.parametrize(("kind", "options"), [("real", ""), ("candidates", "--csoaa_ldf m")])
def test_bytes_may_arrive_in_any_pieces(space, form, kind, options):
    options = f"{options} {formats.FLAGS[form]}"
    content = formats.content(form, kind, 40).replace("\n", "\r\n").encode()
    expected = space.write(d=content).predict(f"-d d {options}")
    rng = random.Random(0)
    with Daemon(space, options) as daemon:
        client, other = daemon.client(), daemon.client()
        bad_line = "?\n\n"
        other.send("_label,x\n" * (form == "csv"))
        while len(content) > 200:
            size = rng.randint(1, 90)
            client.send(content[:size])
            content = content[size:]
            # By the time this is answered, the piece has been read.
            reply = other.ask(bad_line if form != "csv" else f"1,2,3{bad_line}")
            assert reply.startswith("error: ")
            if kind == "candidates":
                assert other.ask("") == ""
        assert client.ask_all(content.rstrip()) == expected


@pytest.mark.parametrize("form", ["json", "csv"])
def test_a_turn_may_end_within_what_has_been_read(space, form):
    options = f"--oaa 2000 {formats.FLAGS[form]}"
    content = formats.content(form, "class", 500)
    with Daemon(space, options) as daemon:
        assert daemon.client().ask_all(content) == space.write(d=content).predict(f"-d d {options}")


def test_with_t_nothing_is_learned(space):
    space.write(d="1 | a\n").run("-d d -f m")
    with Daemon(space, "-t -i m --num_children 3") as daemon:
        assert daemon.client().ask_all("0 t1| a\n\n0 | a\n") == [f"{SECOND} t1", SECOND]


def test_a_bad_line_gets_an_error_in_its_place(space):
    bad = ["yes | a", "no bar", "1 | a:1,5", "3 | a", "1 -2 | a"]
    with Daemon(space, "--binary") as daemon:
        replies = daemon.client().ask_all("".join(f"{line}\n1 t{i}| a\n" for i, line in enumerate(bad * 100)))
        assert replies[0] == "error: the label 'yes' is not a number"
        assert all(reply.startswith("error: ") for reply in replies[::2])
        assert [reply.split()[1] for reply in replies[1::2]] == [f"t{i}" for i in range(500)]
        assert daemon.stop() == 0
        assert daemon.log.count("'yes'") == 3
        assert "in all, 100 lines were skipped for no bar" in daemon.log


def test_strict_parse_refuses_doubtful_lines(space):
    with Daemon(space, "--strict_parse") as daemon:
        replies = daemon.client().ask_all("1 | a:12pm\n1 | a\n")
        assert "is not wholly a number" in replies[0]
        assert replies[1:] == [FIRST]


@pytest.mark.parametrize("command", ["save", "save|", "'save |"])
def test_save_writes_the_model_so_far(space, command):
    with Daemon(space, "-f m") as daemon:
        client = daemon.client()
        assert "nothing has been learned" in client.ask(f"{command}\n")
        assert client.ask_all(f"1 | a\n{command}\n1 | a\n") == [FIRST, SECOND]
        assert space.predict("-t -i m", stdin=b"| a\n") == [SECOND]


@pytest.mark.parametrize(
    ("options", "lines"),
    [("--json", '{"_label": 1, "a": 1}\n{"_tag": "save"}\n'), ("--csv", "_label,_tag,a\n1,,1\n,save,\n")],
)
def test_save_is_a_tag_in_the_other_formats(space, options, lines):
    with Daemon(space, f"{options} -f m") as daemon:
        assert daemon.client().ask_all(lines) == [FIRST]
        assert space.predict(f"{options} -t -i m", stdin=lines.encode()) == [SECOND]


def test_save_writes_a_model_for_vw_too(space):
    with Daemon(space, "--vw_model m") as daemon:
        assert daemon.client().ask_all("1 | a\nsave\n1 | a\n") == [FIRST, SECOND]
        assert space.predict("-t -i m", stdin=b"| a\n") == [SECOND]


def test_a_hangup_saves_the_model_unless_it_is_ignored(space):
    with Daemon(space, "-f m", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)) as daemon:
        assert daemon.client().ask("1 | a\n") == FIRST
        daemon.process.send_signal(signal.SIGHUP)
        assert daemon.process.wait() == 0
    with Daemon(space, "-t -i m", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as daemon:
        daemon.process.send_signal(signal.SIGHUP)
        assert [daemon.client().ask("| a\n") for _ in range(3)] == [SECOND] * 3


def test_the_summary_has_the_best_constant(space):
    with Daemon(space) as daemon:
        daemon.client().ask_all("1 | a\n" * 75 + "-1 | b\n" * 25)
        daemon.stop()
        assert "best constant = 0.500000\nbest constant's loss = 0.750000\n" in daemon.log
        assert "warning" not in daemon.log


def test_forgetting_old_namespaces_changes_no_reply(space):
    crowded = "1 " + " ".join(f"|{letter} x" for letter in "zyxwcba") + "\n"
    texts = [crowded, "0 |b x |a y\n" * 2 * LINES_BEFORE_FORGETTING] * 2
    with Daemon(space, "-q ::") as daemon:
        replies = [reply for text in texts for reply in daemon.client().ask_all(text)]
    assert replies == space.write(d="".join(texts)).predict("-d d -q ::")


def test_a_client_cannot_name_a_file(space):
    with Daemon(space) as daemon:
        before = set(space.contents())
        *refusals, no_place, last = daemon.client().ask_all("save_x\nsave_x|\n'save_x |\nsave\n1 | a\n")
        assert ["cannot name a file" in reply for reply in refusals] == [True] * 3
        assert "start the daemon with -f" in no_place
        assert last == FIRST
        assert set(space.contents()) == before


def test_a_failed_save_is_reported_and_survived(space):
    with Daemon(space, "-f folder/m") as daemon:
        (space / "folder").rmdir()
        space.write(folder="")
        first, failure, second = daemon.client().ask_all("1 | a\nsave\n1 | a\n")
        assert (first, second) == (FIRST, SECOND)
        assert failure.startswith("error: cannot write folder/m")


def test_lines_that_have_arrived_by_sigterm_are_learned(space):
    with Daemon(space, "-f m") as daemon:
        daemon.process.send_signal(signal.SIGSTOP)
        with contextlib.closing(daemon.client()) as client:
            client.send("1 | a\n" * 50)
        daemon.process.terminate()
        daemon.process.send_signal(signal.SIGCONT)
        assert daemon.process.wait() == 0
        assert "number of examples = 50" in daemon.log
        assert "warning" not in daemon.log


def test_an_older_model_is_not_replaced_by_an_empty_one(space):
    with Daemon(space.write(m="older"), "-f m") as daemon:
        assert daemon.stop() == 1
    assert space.lines("m") == ["older"]


def test_two_hundred_clients_get_their_own_replies_in_order(space):
    def converse(number):
        tags = [f"c{number}-{i}" for i in range(200)]
        lines = [f"1 {tag}| a{number}\n" for tag in tags]
        replies = [clients[number].ask(line) for line in lines[:10]] + clients[number].ask_all("".join(lines[10:]))
        return [reply.split()[1] for reply in replies] == tags

    with Daemon(space) as daemon, ThreadPoolExecutor(200) as pool:
        clients = [daemon.client() for _ in range(200)]
        assert all(pool.map(converse, range(200)))


@pytest.mark.parametrize(
    ("options", "example"),
    [
        ("", "1 | " + "word " * (LONGEST_SERVED_LINE // 2) + "\n"),
        ("--cubic aaa", "1 |a " + "word " * 10_000 + "\n"),
        ("--ngram 10 --skips 3", "1 | " + "word " * 100_000 + "\n"),
        ("--csoaa_ldf m", "1:0 | word\n" * (LONGEST_SERVED_LINE // 10) + "\n"),
        ("--csoaa_ldf m", "shared | " + "word " * 100_000 + "\n" + "1:0 | a\n" * 100_000 + "\n"),
    ],
    ids=["line", "interactions", "n-grams", "lines", "shared"],
)
def test_an_oversized_example_is_refused_alone(space, options, example):
    good = "1:0 | a\n2:1 | b\n\n" if "ldf" in options else "1 | a\n"
    with Daemon(space, options) as daemon:
        replies = daemon.client().ask_all(good + example + good)
    (error,) = [reply for reply in replies if reply.startswith("error: ")]
    assert "passes the limit" in error
    del replies[replies.index(error) : replies.index(error) + 1 + ("ldf" in options)]
    assert replies == space.predict(options, stdin=2 * good.encode())


def test_a_client_that_does_not_read_waits_alone_and_loses_nothing(space):
    line = f"{'t' * 999}| a\n".encode()
    with Daemon(space) as daemon:
        deaf, sent = daemon.client(), 0
        daemon.client().send("1 | half a li")
        deaf.socket.settimeout(0.5)
        with contextlib.suppress(TimeoutError):
            while sent < MOST_HELD_BYTES:
                sent += deaf.socket.send((line * 100)[sent % len(line) :])
        assert sent < MOST_HELD_BYTES
        assert daemon.client().ask("1 | a\n") == FIRST
        deaf.socket.settimeout(60)
        assert len(deaf.ask_all(line[sent % len(line) :])) == sent // len(line) + 1


def test_clients_together_hold_only_so_much(space):
    unfinished = b"x" * (LONGEST_SERVED_LINE - 1)
    with Daemon(space) as daemon:
        modest = daemon.client()
        modest.send("1 |")
        for _ in range(MOST_HELD_BYTES // LONGEST_SERVED_LINE + 2):
            with contextlib.suppress(ConnectionError):
                daemon.client().send(unfinished)
        wait_for(lambda: "dropped" in daemon.log)
        assert modest.ask(" a\n") == FIRST


def test_the_idlest_client_makes_way(space):
    with Daemon(space, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40))) as daemon:
        idle, active = daemon.client(), daemon.client()
        for _ in range(60):
            assert daemon.client().ask("| a\n") == active.ask("| a\n") == FIRST
        assert idle.replies.read() == b""


@pytest.mark.parametrize("opening", [b"\0\1\2\n", b"POST / HTTP/1.1\r\n\r\n1 | a\n"])
def test_other_protocols_are_turned_away(space, opening):
    with Daemon(space) as daemon:
        (reply,) = daemon.client().ask_all(opening)
        assert "not HTTP or VW's binary format" in reply
        assert daemon.client().ask("1 | a\n") == FIRST


def test_a_model_that_diverges_is_not_served_or_saved(space):
    with Daemon(space, "--sgd -l 1e30 -f m") as daemon:
        assert daemon.client().ask("1 | a:1e18\n-1 | a:1e18\n" * 3) == ""
        assert daemon.process.wait() == 1
        assert "diverged" in daemon.log
    assert not (space / "m").exists()


@pytest.mark.parametrize("options", ["--port 0", "--daemon --port 0 --host localhost"])
def test_it_detaches_once_it_is_listening(space, options):
    with (space / "log").open("wb") as log:
        starter = space.start(f"{options} --pid_file pid --port_file port -f m", stdout=subprocess.PIPE, stderr=log)
    assert (starter.communicate(timeout=60)[0], starter.returncode) == (b"", 0)
    pid = int(space.lines("pid")[0])
    try:
        assert os.getsid(pid) == pid
        assert f"listening on 127.0.0.1:{space.lines('port')[0]}" in space.lines("log")
        with contextlib.closing(Client(int(space.lines("port")[0]))) as client:
            assert client.ask("1 | a\n") == FIRST
    finally:
        os.kill(pid, signal.SIGTERM)
    wait_for(lambda: "finished run" in space.lines("log"))
    assert space.predict("-t -i m", stdin=b"| a\n") == [SECOND]


def test_a_failure_to_start_is_the_commands_own(space):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in space.write(pid="1\n").fail(f"--port {taken.getsockname()[1]} --pid_file pid")
    assert space.lines("pid") == ["1"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--pid_file pid -d d", "-d cannot be used with a daemon"),
        ("--port 0 --passes 2", "--passes cannot be used"),
        ("--port 0 --bfgs", "needs -t"),
        ("--port 0 -i missing", "missing"),
        ("--port 0 --foreground -f m --pid_file m", "would overwrite"),
        ("--port_file port", "needs --daemon"),
    ],
)
def test_refusals(space, options, cause):
    assert cause in space.fail(options)


def test_class_0_is_an_error_for_a_model_that_lacks_its_numbering(space):
    space.write(d="1 | x\n2 | y\n3 | z\n" * 5).vw("-d d --oaa 3 -f theirs")
    with Daemon(space, "-i theirs -f m") as daemon:
        before, refusal, *after = daemon.client().ask_all("2 | y\n0 | x\n| z\n| x\n")
        assert refusal.startswith("error: ")
        assert "--indexing 0" in refusal
        assert [before, *after] == ["2", "3", "1"]
        assert daemon.stop() == 0
    assert space.predict("-d d -t -i m") == ["1", "2", "3"] * 5
