"""A daemon on the loopback address, and its clients."""

import contextlib
import socket
import subprocess
import threading
import time

SECONDS_TO_WAIT = 60


def wait_for(condition):
    deadline = time.monotonic() + SECONDS_TO_WAIT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def connect(port):
    client = socket.create_connection(("127.0.0.1", port), timeout=SECONDS_TO_WAIT)
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return client


class Client:
    def __init__(self, port):
        self.socket = connect(port)
        self.replies = self.socket.makefile("rb")

    def send(self, text):
        self.socket.sendall(text.encode() if isinstance(text, str) else text)

    def ask(self, text):
        self.send(text)
        return self.replies.readline().decode().removesuffix("\n")

    def ask_all(self, text):
        """Send everything, end the input, and give every reply."""

        def send():
            self.send(text)
            self.socket.shutdown(socket.SHUT_WR)

        sender = threading.Thread(target=send)
        sender.start()
        replies = self.replies.read().decode().splitlines()
        sender.join()
        return replies

    def close(self):
        self.replies.close()
        self.socket.close()


class Daemon(contextlib.ExitStack):
    """Runs in the foreground, and ends with its clients."""

    def __init__(self, space, options="", **popen_options):
        super().__init__()
        self._log = space / "log"
        (space / "port").unlink(missing_ok=True)
        with self._log.open("wb") as log:
            arguments = f"--daemon --foreground --port 0 --port_file port {options}"
            self.process = space.start(arguments, stdin=subprocess.DEVNULL, stderr=log, **popen_options)
        self.enter_context(self.process)
        self.callback(self.process.kill)
        wait_for(lambda: (space / "port").exists() or self.process.poll() is not None)
        assert self.process.poll() is None, self.log
        self.port = int((space / "port").read_text())

    @property
    def log(self):
        text = self._log.read_text()
        assert "Traceback" not in text, text
        return text

    def client(self):
        return self.enter_context(contextlib.closing(Client(self.port)))

    def stop(self):
        self.process.terminate()
        return self.process.wait(SECONDS_TO_WAIT)
