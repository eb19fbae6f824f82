"""All that depends on where a line stands in the input, decided in order before it is learned."""

import cython
from cython.cimports.libc.stdint import UINT64_MAX
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import (
    BLANK_LINE,
    EXAMPLE,
    FAULT_KINDS,
    FIRST_LABEL_FAULT,
    TOO_MANY_FEATURES,
    UNREADABLE,
    Rows,
)
from cython.cimports.vwlite.core.machine import OK, Doubles, Fallible, f64, u64
from cython.cimports.vwlite.core.random import scatter
from cython.cimports.vwlite.engine.survey import LabelSurvey
from cython.cimports.vwlite.formats.cache.records import write_example
from cython.cimports.vwlite.formats.spill import Spill
from cython.cimports.vwlite.reductions.task import Task

from vwlite.engine.bad_lines import PLACES_SHOWN, BadLines
from vwlite.options.settings import Settings

PLACES_REPORTED = cython.declare(u64, PLACES_SHOWN)
# Skipping ends the run when it passes both this many lines and this share of those read.
TOLERATED_LINES = cython.declare(cython.const[u64], 100)
TOLERATED_ONE_IN = cython.declare(cython.const[u64], 10)


class Screen:
    """Numbers the lines, checks labels, reports faults, picks the holdout and applies --examples."""

    task: Task
    bad_lines: BadLines
    survey: LabelSurvey
    limit: u64
    holdout_period: u64
    holdout_after: u64
    seed: u64
    scatters_holdout: cython.bint
    is_first_pass: cython.bint
    holds_out: cython.bint
    is_at_limit: cython.bint
    line: u64
    usable: u64  # these three count the lines of the first pass
    skipped: u64
    held_out: u64
    position: u64
    rows_seen: u64
    rows_to_pass: u64
    counts: Buffer
    record: Buffer

    def __init__(self, settings: Settings, task: Task, reporter: BadLines) -> None:
        self.task = task
        self.bad_lines = reporter
        self.survey = LabelSurvey()
        self.limit = UINT64_MAX if settings.examples is None else settings.examples
        self.holds_out = not settings.holdout_off and (settings.passes > 1 or settings.holdout_after > 0)
        self.holdout_period = settings.holdout_period
        self.holdout_after = settings.holdout_after
        self.seed = scatter(settings.random_seed)
        self.scatters_holdout = settings.shuffle
        self.counts = Buffer()
        self.counts.zeroed(FAULT_KINDS * cython.sizeof(f64))
        self.record = Buffer()

    def start_pass(self, is_first: cython.bint) -> None:
        self.is_first_pass = is_first
        self.line = self.position = self.rows_seen = self.rows_to_pass = 0
        self.is_at_limit = self.limit == 0

    def start_over(self, rows_before: u64) -> None:
        """Expect the rows after the first `rows_before` again, and pass over those already seen."""
        self.rows_to_pass = self.rows_seen - rows_before

    def screen(self, batch: Batch) -> None:
        """Narrow the batch to the rows that are to be used, and complete them. That holds after an error too."""
        count = batch.count
        batch.first = batch.count = min(count, self.rows_to_pass)
        self.rows_to_pass -= batch.first
        with cython.nogil:
            while batch.count < count and (batch.rows[batch.count].is_follower or not self.is_at_limit):
                self.screen_row(batch.rows + batch.count, batch)
                batch.count += 1

    def screen_row(self, row: Rows, batch: Batch) -> Fallible:
        self.rows_seen += 1
        self.line += not row.continues_line
        row.line = self.line
        if row.kind == BLANK_LINE:
            return self.count_fault(row, batch) if row.fault and self.is_first_pass else OK
        if not row.is_follower:
            self.position += 1
            self.is_at_limit = self.position == self.limit
            if row.is_labelled or row.classes.count:
                self.task.admit(row, batch)
            row.is_held_out = self.holds_out and row.is_labelled != 0 and self.is_held_out()
        if self.is_first_pass:
            self.usable += row.kind == EXAMPLE and row.fault < FIRST_LABEL_FAULT
            self.held_out += row.is_held_out != 0 and row.weight > 0
            if row.fault and row.fault != TOO_MANY_FEATURES:
                self.count_fault(row, batch)
            if row.is_labelled and not row.is_follower:
                self.survey.observe(row)
        return OK

    def is_held_out(self) -> cython.bint:
        if self.holdout_after:
            return self.position > self.holdout_after
        # A file that needs shuffling may well have a period of its own.
        return (
            scatter(self.position - self.seed) if self.scatters_holdout else self.position
        ) % self.holdout_period == 0

    def count_fault(self, row: Rows, batch: Batch) -> Fallible:
        count = cython.cast(Doubles, self.counts.data) + row.fault
        count[0] += 1
        self.skipped += row.fault >= FIRST_LABEL_FAULT
        is_too_many: cython.bint = self.skipped > TOLERATED_LINES and self.skipped * TOLERATED_ONE_IN > self.line
        if count[0] <= PLACES_REPORTED or is_too_many:
            with cython.gil:
                if is_too_many:
                    self.bad_lines.give_up(self.skipped, self.line, self.fault_counts())
                self.bad_lines.report(row.line, row.fault, batch.string(row.excerpt))

    def fault_counts(self) -> dict[int, int]:
        counts = cython.cast(Doubles, self.counts.data)
        kinds: u64 = FAULT_KINDS
        return {fault: int(counts[fault]) for fault in range(kinds) if counts[fault]}

    def deal(self, batch: Batch, pass_number: u64, spill: Spill) -> None:
        """Put a screened batch's examples into a shuffle, whose order depends on nothing but the seed."""
        with cython.nogil:
            salt = scatter(self.seed + pass_number)
            for i in range(batch.first, batch.count):
                row = batch.rows + i
                if row.kind in (EXAMPLE, UNREADABLE) and not row.is_follower:
                    self.record.size = 0
                    write_example(batch, row, self.record)
                    spill.add(scatter(salt + row.line), self.record.data, self.record.size)
