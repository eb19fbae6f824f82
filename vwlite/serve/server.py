"""One thread that gives each client a short turn whenever its socket is ready."""

import contextlib
import resource
import selectors
import signal
import socket
import time
from collections.abc import Callable, Iterator
from typing import Any

from vwlite.errors import OptionError, describe
from vwlite.options.limits import MOST_CLIENTS, MOST_HELD_BYTES
from vwlite.serve.connection import READ_BYTES, Connection

STOPPING_SIGNALS = (signal.SIGTERM, signal.SIGINT)
DESCRIPTORS_FOR_FILES = 32
SECONDS_TO_WIND_DOWN = 1.0  # for the last lines, and again for the last replies


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        # A name such as `localhost` may have both kinds of address, and VW's clients use IPv4.
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        return socket.create_server(address, family=family, backlog=socket.SOMAXCONN)
    except (OSError, UnicodeError) as error:
        cause = describe(error).partition(" (while")[0]
        raise OptionError(f"cannot listen on port {port} of {host}: {cause}") from None


def spell_address(address: tuple[Any, ...]) -> str:
    host, port = address[:2]
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def make_room_for_clients() -> int:
    """Raise the limit on open files as far as is needed and allowed, and say how many clients fit."""
    wanted = MOST_CLIENTS + DESCRIPTORS_FOR_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(hard, wanted)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return max(allowed - DESCRIPTORS_FOR_FILES, 1)


class Server:
    """When connections or memory run short, the client that is idlest or holds the most makes way."""

    def __init__(
        self, listener: socket.socket, take_turn: Callable[[Connection], None], warn: Callable[[str], None]
    ) -> None:
        self._listener = listener
        self._take_turn = take_turn
        self._warn = warn
        self._most_clients = make_room_for_clients()
        self._selector = selectors.DefaultSelector()
        self._events: dict[Connection, int] = {}  # what each client's socket is watched for
        self._busy: set[Connection] = set()  # those that need another turn, whatever their sockets say
        self._held_bytes = 0
        self._scratch = memoryview(bytearray(READ_BYTES))
        self._has_warned_of_crowd = False
        self._is_stopping = False

    def run(self, on_ready: Callable[[], None]) -> None:
        """Serve until SIGTERM, SIGINT or SIGHUP."""
        self._listener.setblocking(False)
        with self._selector, self._catching_signals() as alarm:
            self._selector.register(alarm, selectors.EVENT_READ)
            self._selector.register(self._listener, selectors.EVENT_READ)
            on_ready()
            try:
                while not self._is_stopping:
                    self._go_round(None)
                self._selector.unregister(alarm)
                self._wind_down()
            finally:
                for client in self._events:
                    client.socket.close()

    @contextlib.contextmanager
    def _catching_signals(self) -> Iterator[socket.socket]:
        """Give a socket that a signal makes readable. The handlers stay, so that no signal cuts the saving short."""
        alarm, bell = socket.socketpair()
        with alarm, bell:
            bell.setblocking(False)
            signal.set_wakeup_fd(bell.fileno(), warn_on_full_buffer=False)
            for number in STOPPING_SIGNALS:
                signal.signal(number, self._stop)
            if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
                signal.signal(signal.SIGHUP, self._stop)
            try:
                yield alarm
            finally:
                signal.set_wakeup_fd(-1)

    def _stop(self, number: int, frame: object) -> None:
        self._is_stopping = True

    def _wind_down(self) -> None:
        """Take what has arrived already, then read no more, and give the replies a moment to leave."""
        deadline = time.monotonic() + SECONDS_TO_WIND_DOWN
        while self._go_round(0) and time.monotonic() < deadline:
            pass
        self._selector.unregister(self._listener)
        self._listener.close()
        for client in list(self._events):
            client.has_ended = True
            self._serve(client)
        deadline = time.monotonic() + SECONDS_TO_WIND_DOWN
        while self._events and (left := deadline - time.monotonic()) > 0:
            self._go_round(left)

    def _go_round(self, patience: float | None) -> bool:
        """Give a turn to each client that can use one, and say whether there was anything to do."""
        due = dict.fromkeys(self._busy)
        ready = self._selector.select(0 if due else patience)
        for key, _ in ready:
            if key.data:
                due[key.data] = None
            elif key.fileobj is self._listener:
                self._accept()
        for client in due:
            if client in self._events:
                self._serve(client)
            while self._held_bytes > MOST_HELD_BYTES:
                largest = max(self._events, key=Connection.held_bytes)
                self._warn(f"{largest.name}: dropped, since clients hold {MOST_HELD_BYTES >> 20} MiB and it holds most")
                self._drop(largest)
        return bool(due or ready)

    def _accept(self) -> None:
        try:
            accepted, address = self._listener.accept()
            client = Connection(accepted, spell_address(address))
        except OSError:  # the client has given up already
            return
        if len(self._events) >= self._most_clients:
            if not self._has_warned_of_crowd:
                self._warn(f"{self._most_clients:,} clients are connected, so each new one replaces the idlest")
            self._has_warned_of_crowd = True
            self._drop(min(self._events, key=lambda each: each.last_active))
        self._events[client] = 0
        self._watch(client, selectors.EVENT_READ)

    def _serve(self, client: Connection) -> None:
        held = client.held_bytes()
        if client.wants_input:
            client.receive(self._scratch)
        if client.has_work and not client.is_backed_up:
            self._take_turn(client)
        if client.outbox:
            client.send()
        self._held_bytes += client.held_bytes() - held
        if client.is_done:
            self._drop(client)
            return
        if client.has_work and not client.is_backed_up:
            self._busy.add(client)
        else:
            self._busy.discard(client)
        reads = not (client.has_ended or client.is_backed_up)
        self._watch(client, selectors.EVENT_READ * reads | selectors.EVENT_WRITE * bool(client.outbox))

    def _watch(self, client: Connection, events: int) -> None:
        if events != self._events[client]:
            if self._events[client]:
                self._selector.unregister(client.socket)
            if events:
                self._selector.register(client.socket, events, client)
            self._events[client] = events

    def _drop(self, client: Connection) -> None:
        self._watch(client, 0)
        del self._events[client]
        self._busy.discard(client)
        self._held_bytes -= client.held_bytes()
        client.socket.close()
