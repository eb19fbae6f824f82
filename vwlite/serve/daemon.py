"""A run whose one pass is all that clients send until it is told to stop."""

import contextlib
import gc
import os
import socket
from collections.abc import Callable
from functools import cached_property

from vwlite.engine.base_run import BaseRun
from vwlite.engine.console import Console
from vwlite.engine.model import Model
from vwlite.engine.review import DataFacts
from vwlite.engine.run import model_for
from vwlite.errors import InputError, OutputError
from vwlite.formats.outputs import STANDARD_OUTPUT, OutputFile, inherited_descriptor
from vwlite.options.settings import OPTIONS, Settings
from vwlite.serve.detaching import in_background
from vwlite.serve.responder import Responder
from vwlite.serve.server import Server, listen, spell_address

LOOPBACK = "127.0.0.1"


def serve(given: Settings) -> int:
    """Do all that a command line with --daemon asks for, and give its exit status."""
    given = given.replace(no_stdin=True)
    if given.foreground:
        _serve(given, lambda: None)
        return 0
    return in_background(lambda on_ready: _serve(given, on_ready), _writes_to_standard_output(given))


def _serve(given: Settings, on_ready: Callable[[], None]) -> None:
    console = Console(given)
    model = model_for(given, console)
    with listen(given.host or LOOPBACK, given.port) as listener, Daemon(model, console, listener, on_ready) as daemon:
        daemon.complete()


def _writes_to_standard_output(settings: Settings) -> bool:
    paths = [value for name, value in settings.given.items() if OPTIONS[name].names_files and isinstance(value, str)]
    return settings.audit or settings.driver_output == "stdout" or STANDARD_OUTPUT in map(inherited_descriptor, paths)


class Daemon(BaseRun):
    data_name = "the input of clients"

    def __init__(self, model: Model, console: Console, listener: socket.socket, on_ready: Callable[[], None]) -> None:
        super().__init__(model, console)
        self._listener = listener
        self._on_ready = on_ready

    def data_banner(self) -> list[str]:
        return [f"listening on {spell_address(self._listener.getsockname())}"]

    def take_pass(self, number: int) -> None:
        # The command line turns collection off, which only a short life can afford.
        gc.freeze()
        gc.enable()
        self._responder = Responder(self)
        with contextlib.closing(self._responder):
            Server(self._listener, self._responder.take_turn, self.console.warn).run(self._announce)
        self.bad_lines.total_up(self._responder.fault_counts)
        if self._is_model_empty() and any(map(os.path.isfile, self._model_paths())):
            raise InputError("nothing was learned, so the older model is not replaced by an empty one")

    @cached_property
    def data_facts(self) -> DataFacts:
        facts = DataFacts.of(self.screen, self.recipe)
        # Clients decide the order of the labels, so the advice to shuffle sorted ones does not apply.
        return facts._replace(rises=facts.labelled, falls=facts.labelled)

    def checkpoint(self) -> None:
        """Save, or tell the client why not. Either way the daemon goes on."""
        if not (self.settings.final_regressor or self.settings.vw_model):
            self._responder.complain("there is nowhere to save; start the daemon with -f")
        elif self._is_model_empty():
            self._responder.complain("nothing has been learned yet, so nothing is saved")
        else:
            try:
                super().checkpoint()
            except OutputError as error:
                self.console.warn(str(error))
                self._responder.complain(str(error))

    def _announce(self) -> None:
        port = self._listener.getsockname()[1]
        for path, number in ((self.settings.pid_file, os.getpid()), (self.settings.port_file, port)):
            if path:
                with OutputFile(path) as file:
                    file.write(b"%d\n" % number)
                    file.commit()
        self._on_ready()

    def _is_model_empty(self) -> bool:
        return not (self.has_learned or self.settings.initial_regressor)

    def _model_paths(self) -> list[str]:
        settings = self.settings
        paths = (settings.final_regressor, settings.vw_model, settings.readable_model, settings.invert_hash)
        return [path for path in paths if path]
