"""A client's turn: from the bytes that it has sent to the bytes of the replies."""

import os
import re
import time
from collections import Counter

from vwlite.core.batch import Batch
from vwlite.core.pipeline import Job
from vwlite.engine.bad_lines import PLACES_SHOWN
from vwlite.engine.outlets import Outlet
from vwlite.engine.session import Session
from vwlite.errors import InputError, OptionError
from vwlite.features.grouping import groups_in
from vwlite.features.multiline import bundle_lines
from vwlite.features.terms import typed_terms
from vwlite.formats import faults
from vwlite.formats.outputs import OutputFile
from vwlite.options.limits import LONGEST_SERVED_LINE, MOST_SERVED_FEATURES
from vwlite.options.syntax import WILDCARD
from vwlite.serve.connection import READ_BYTES, Connection
from vwlite.serve.ration import (
    NAMES_A_FILE,
    TOO_LARGE,
    Ration,
    recognise_commands,
    refuse_first_example,
    rows_of_example,
    survey_labels,
)

REFUSALS = {
    TOO_LARGE: f"the example passes the limit of {LONGEST_SERVED_LINE >> 20} MiB or {MOST_SERVED_FEATURES:,} features",
    NAMES_A_FILE: "a client cannot name a file to write; `save` writes the model to the daemon's -f",
}
# VW's binary format starts with a NUL. And any web page can make a browser send a request to a local port.
OTHER_PROTOCOLS = re.compile(rb"\0|(GET|HEAD|POST|PUT|OPTIONS) /")
# All of an overlong example but its last bytes is replaced by this, which no format can read.
OVERLONG_STUB = b'""x'
OVERLONG_BYTES_KEPT = 1024
MOST_TIME_FOR_WEIGHT_CHECKS = 0.1  # as a share of all time
# Listing the terms of wildcards anew costs about as much as trying them on this many lines.
LINES_BEFORE_FORGETTING = 1000


class Replies(OutputFile):
    """Stands in for the file of -p."""

    def __init__(self) -> None:
        super().__init__(os.devnull, streams=True)
        self.outbox = bytearray()

    def write(self, content: bytes | memoryview) -> None:
        self.outbox += content


class Responder:
    """Takes over a session's predictions. Each example gets what -p would, or else an error."""

    def __init__(self, session: Session) -> None:
        self._session = session
        driver, recipe = session.driver, session.recipe
        self._log = driver.predictions
        self._files = [outlet for outlet in (self._log, driver.raw_predictions, driver.audit) if outlet]
        self._replies = Replies()
        self._outlet = driver.predictions = Outlet(self._replies, lambda error: None)
        keeps_names = driver.names is not None or session.settings.audit
        self._job = Job()
        self._parse = recipe.for_text(keeps_names, writes_records=False, shapes=False)
        self._shape = recipe.shaper()
        self._groups_met: set[int] = set()
        self._wasteful_lines = 0
        self._has_wildcards = any(WILDCARD in term for term in typed_terms(session.settings))
        self._find_end = recipe.end_finder()
        self._ration = Ration(session.settings, session.model.table.problems)
        self._next_weight_check = 0.0
        self._turned_away = 0
        self.fault_counts: Counter[int] = Counter()
        # A later pass is not stopped by its bad lines, however many.
        session.screen.start_pass(is_first=False)

    def take_turn(self, client: Connection) -> None:
        """Answer some of the whole examples in the inbox, and note whether more may be there."""
        self._replies.outbox = client.outbox
        answered = len(client.outbox)
        try:
            self._greet(client)
            self._answer_some(client)
        except (InputError, OptionError) as error:
            self.complain(str(error))
            self._turned_away += 1
            if self._turned_away <= PLACES_SHOWN:
                self._session.console.warn(f"{client.name}: {error}; connection closed")
            client.stop_reading()
            # The namespaces of this client may have made too many interactions.
            self._forget_namespaces()
        self._outlet.flush()
        if self._log:
            self._log.printer.extend(bytes(client.outbox[answered:]))
        for outlet in self._files:
            outlet.flush()
        self._check_weights()

    def complain(self, message: str) -> None:
        """Put an error in the place of the next reply."""
        ending = "\n\n" if self._session.recipe.is_multiline else "\n"
        self._outlet.printer.extend(f"error: {message}{ending}".encode(errors="replace"))

    def close(self) -> None:
        self._replies.discard()

    def _greet(self, client: Connection) -> None:
        if client.is_new:
            client.is_new = False
            client.header = self._session.recipe.header_carrier()
            if OTHER_PROTOCOLS.match(client.inbox):
                raise InputError("this daemon takes lines of examples, not HTTP or VW's binary format")

    def _answer_some(self, client: Connection) -> None:
        end = self._load(client, client.turn_bytes)
        if not end and len(client.inbox) > client.turn_bytes:
            end = self._load(client, LONGEST_SERVED_LINE)
        if not end:
            client.has_work = len(client.inbox) >= LONGEST_SERVED_LINE
            if client.has_work:
                client.inbox[: LONGEST_SERVED_LINE - OVERLONG_BYTES_KEPT] = OVERLONG_STUB
                client.is_overlong = True
            return
        batch = self._job.batch
        is_cut = self._prepare(client)
        if is_cut:
            self._load(client, end)
            end = self._ration.bytes_taken(batch, self._job.chunk)
        # The lines after a cut will be parsed again, so take only a little more than was used.
        client.turn_bytes = min(2 * end, READ_BYTES) if is_cut else min(2 * client.turn_bytes, READ_BYTES)
        del client.inbox[:end]
        client.has_work = bool(client.inbox)
        self._answer(batch, client)

    def _load(self, client: Connection, most: int) -> int:
        """Make a chunk of the whole examples among the first bytes of the inbox, and give its size."""
        chunk = self._job.chunk
        chunk.size = 0
        chunk.extend(bytes(client.inbox[:most]))
        chunk.size = self._find_end(chunk, 0)
        return chunk.size

    def _prepare(self, client: Connection) -> bool:
        """Make the chunk into a batch that is ready to take, and say whether some lines were left for later."""
        batch = self._job.batch
        if client.header:
            client.header.pass_on(self._job.chunk)
        self._parse(self._job)
        rows = batch.count
        recognise_commands(batch)
        if self._session.recipe.is_multiline:
            bundle_lines(batch)
        if client.is_overlong:
            client.is_overlong = False
            refuse_first_example(batch)
        self._ration.before_shaping(batch)
        if self._has_wildcards:
            self._note_namespaces(batch)
        self._shape(batch)
        self._ration.after_shaping(batch)
        self._session.screen.screen(batch)
        survey_labels(batch, self._session.screen.survey)
        return batch.count < rows

    def _note_namespaces(self, batch: Batch) -> None:
        """Wildcards stand for every namespace that a shaper has met, and each line pays for all their terms."""
        present = groups_in(batch)
        are_most_absent = 2 * len(present) < len(self._groups_met)
        self._wasteful_lines = self._wasteful_lines + batch.count if are_most_absent else 0
        if self._wasteful_lines >= LINES_BEFORE_FORGETTING:
            self._forget_namespaces()
        self._groups_met |= present

    def _forget_namespaces(self) -> None:
        self._shape = self._session.recipe.shaper()
        self._groups_met.clear()
        self._wasteful_lines = 0

    def _answer(self, batch: Batch, client: Connection) -> None:
        """Take the runs of good examples, and complain of those between them."""
        session, count = self._session, batch.count
        learns = not session.settings.testonly
        for row, fault, excerpt in batch.faults():
            if row >= batch.first and (message := self._judge(fault, excerpt, client)):
                batch.count, end = rows_of_example(batch, row)
                session.take(batch, learns)
                self.complain(message)
                batch.first, batch.count = end, count
        session.take(batch, learns)

    def _judge(self, fault: int, excerpt: bytes, client: Connection) -> str | None:
        """Log a fault, and give its message if the example is not to be used."""
        settings = self._session.settings
        if settings.testonly and faults.matters_only_in_training(fault):
            return None
        self.fault_counts[fault] += 1
        message = REFUSALS.get(fault) or faults.explain_fault(fault, excerpt, self._session.model.task.valid_labels())
        if self.fault_counts[fault] <= PLACES_SHOWN:
            self._session.console.warn(f"{client.name}: {message}")
        is_wrong = faults.is_strictly_wrong(fault) if settings.strict_parse else faults.skips_line(fault)
        return message if is_wrong or fault in REFUSALS else None

    def _check_weights(self) -> None:
        """Stop sooner than answer from a model that has diverged. Once it may have, a check reads every weight."""
        if (start := time.monotonic()) >= self._next_weight_check:
            self._session.check_weights()
            self._next_weight_check = start + (time.monotonic() - start) / MOST_TIME_FOR_WEIGHT_CHECKS
