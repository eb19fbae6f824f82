"""A real Dask scheduler and workers, on loopback."""

import json
import subprocess
import sys
import time

from distributed import Client

from tests.support.workspace import ENVIRONMENT

PRIVATE = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self._processes = []
        self._start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        self.address = self._wait_for_address()

    def add_worker(self, *options):
        return self._start("worker", self.address, "--no-nanny", "--nthreads", "1", "--local-directory", ".", *options)

    def wait_for_workers(self, count):
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=120)

    def close(self):
        for process in self._processes:
            process.kill()
            process.wait()

    def _start(self, role, *options):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *PRIVATE, *options]
        self._processes.append(subprocess.Popen(command, cwd=self.folder, env=ENVIRONMENT, stderr=subprocess.DEVNULL))
        return self._processes[-1]

    def _wait_for_address(self):
        while self._processes[0].poll() is None:
            try:
                return json.loads((self.folder / "scheduler.json").read_text())["address"]
            except (FileNotFoundError, json.JSONDecodeError):
                time.sleep(0.05)
        raise RuntimeError("the scheduler has ended")
