"""One client's socket, and the bytes that wait on each side of it."""

import socket
import time
from typing import TYPE_CHECKING

from vwlite.options.limits import LONGEST_SERVED_LINE

if TYPE_CHECKING:
    from vwlite.formats.csv.chunks import HeaderCarrier

READ_BYTES = 1 << 17
# A client that sends without reading is not read from while this much waits for it.
MOST_UNSENT_BYTES = 16 << 20


class Connection:
    """Never waits for the client."""

    def __init__(self, client: socket.socket, name: str) -> None:
        client.setblocking(False)
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        client.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)
        self.socket = client
        self.name = name
        self.inbox = bytearray()
        self.outbox = bytearray()
        self.last_active = time.monotonic()
        self.has_work = False  # the inbox may hold a whole example
        self.has_ended = False  # nothing more will be read
        self._is_deaf = False

        # The responder's notes.
        self.is_new = True
        self.is_overlong = False  # the middle of the first example in the inbox has been thrown away
        self.turn_bytes = READ_BYTES
        self.header: HeaderCarrier | None = None

    @property
    def is_backed_up(self) -> bool:
        return len(self.outbox) > MOST_UNSENT_BYTES

    @property
    def wants_input(self) -> bool:
        return not (self.has_ended or self.has_work or self.is_backed_up)

    @property
    def is_done(self) -> bool:
        return self.has_ended and not (self.has_work or self.outbox)

    def held_bytes(self) -> int:
        return len(self.inbox) + len(self.outbox) + (len(self.header.line) if self.header else 0)

    def receive(self, scratch: memoryview) -> None:
        try:
            count = self.socket.recv_into(scratch)
        except BlockingIOError:
            return
        except OSError:
            # The connection broke, so what is left of a line may be only its beginning.
            self.stop_reading()
            return
        self.last_active = time.monotonic()
        self.has_ended = count == 0
        start = len(self.inbox)
        # At the end, the last line and the last multi-line example need no ending of their own.
        self.inbox += scratch[:count] if count or not start else b"\n\n"
        has_line_end = self.inbox.find(b"\n", start) >= 0 or self.inbox.find(b"\r", start) >= 0
        self.has_work = has_line_end or len(self.inbox) >= LONGEST_SERVED_LINE or (self.is_new and count > 0)

    def send(self) -> None:
        try:
            del self.outbox[: len(self.outbox) if self._is_deaf else self.socket.send(self.outbox)]
            self.last_active = time.monotonic()
        except BlockingIOError:
            pass
        except OSError:
            # A client may train without caring for the replies, so its lines are still taken.
            self._is_deaf = True
            self.outbox.clear()

    def stop_reading(self) -> None:
        self.inbox.clear()
        self.has_ended, self.has_work = True, False
