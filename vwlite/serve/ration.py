"""How much one client may ask of the model before the others have their turn."""

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import (
    BLANK_LINE,
    CHECKPOINT,
    EMPTY_LINE,
    NO_BAR,
    NO_FAULT,
    SAVE_WITH_NAME,
    TOO_MANY_FEATURES,
    UNREADABLE,
    Rows,
)
from cython.cimports.vwlite.core.machine import OK, Fallible, f64, u32
from cython.cimports.vwlite.engine.survey import LabelSurvey
from cython.cimports.vwlite.features.crossing import Crossing
from cython.cimports.vwlite.features.multiline import is_shared
from cython.cimports.vwlite.formats.lines import Lines

from vwlite.features.interactions import make_crossing
from vwlite.options import limits, syntax
from vwlite.options.settings import Settings

MOST_FEATURES = cython.declare(f64, limits.MOST_SERVED_FEATURES)
# Work is counted in features times sub-problems. A turn's takes about a hundredth of a second.
WORK_OF_A_TURN = cython.declare(cython.const[f64], 4e6)
WORK_OF_A_LINE = cython.declare(cython.const[f64], 1000)  # should it be bad, and need Python
WORK_OF_PRINTING = cython.declare(cython.const[f64], 32)  # one sub-problem's score

# For Python, which cannot see the C constants.
TOO_LARGE = int(TOO_MANY_FEATURES)
NAMES_A_FILE = int(SAVE_WITH_NAME)


class Ration:
    """Ends a batch once it has a turn's work, and flags any example that alone is too large.

    It looks both before shaping, which could fill the memory, and after, when the interactions are known.
    """

    growth: f64
    problems: f64
    pairs_candidates: cython.bint
    crossing: Crossing
    scratch: FeatureList
    lines: Lines

    def __init__(self, settings: Settings, problems: int) -> None:
        lengths, skips = syntax.number_per_group(settings.ngram, 1), syntax.number_per_group(settings.skips, 0)
        self.growth = 1 + max(map(syntax.ngram_patterns, lengths, skips))
        self.problems = problems
        self.pairs_candidates = bool(settings.wap_ldf)
        self.crossing = make_crossing(settings)
        self.scratch = FeatureList()
        self.lines = Lines()

    def before_shaping(self, batch: Batch) -> None:
        self.cut(batch, False)

    def after_shaping(self, batch: Batch) -> None:
        self.cut(batch, True)

    def bytes_taken(self, batch: Batch, chunk: Buffer) -> int:
        """Say where in a chunk the lines of a batch that was cut end."""
        count: u32 = 0
        for i in range(batch.count):
            count += not batch.rows[i].continues_line
        self.lines.find(chunk, 0)
        return self.lines.end_of(count - 1, chunk)

    def cut(self, batch: Batch, is_shaped: cython.bint) -> Fallible:
        work: f64 = 0
        start: u32 = 0
        while start < batch.count:
            rows = batch.rows + start
            if work >= WORK_OF_A_TURN and not rows.continues_line:
                batch.count = start
                break
            count: u32 = max(rows.members, 1)
            start += count
            if rows.kind == CHECKPOINT:
                work = WORK_OF_A_TURN
            elif rows.kind not in (BLANK_LINE, EMPTY_LINE):
                size = self.shaped_size(rows, count, batch) if is_shaped else self.foreseen_size(rows, count, batch)
                if size > MOST_FEATURES:
                    refuse(rows, count)
                work += (size + WORK_OF_PRINTING) * self.problems + WORK_OF_A_LINE
        return OK

    def foreseen_size(self, rows: Rows, count: u32, batch: Batch) -> f64:
        shared: f64 = rows.features.count if is_shared(rows, batch) else 0
        size: f64 = shared * (count - 1)
        for i in range(count):
            size += rows[i].features.count
        return size * self.growth

    def shaped_size(self, rows: Rows, count: u32, batch: Batch) -> f64:
        size: f64 = 0
        for i in range(count):
            size += rows[i].features.count
            if rows[i].needs_crossing:
                groups = batch.features.groups + rows[i].groups.start
                self.scratch.clear(False)
                self.crossing.begin(groups, rows[i].groups.count, batch.terms, batch.features, self.scratch)
                size += self.crossing.total()
        return size * count if self.pairs_candidates else size


@cython.cfunc
def refuse(rows: Rows, count: u32) -> cython.void:
    for i in range(count):
        rows[i].kind, rows[i].fault = UNREADABLE, TOO_MANY_FEATURES
        rows[i].is_labelled = False
        rows[i].classes.count = 0


def refuse_first_example(batch: Batch) -> None:
    for i in range(batch.count):
        if batch.rows[i].kind not in (BLANK_LINE, EMPTY_LINE):
            refuse(batch.rows + i, max(batch.rows[i].members, 1))
            return


def recognise_commands(batch: Batch) -> None:
    """Take `save` and `save_NAME` for what they are even with no bar, which is how clients send them."""
    for i in range(batch.count):
        row = batch.rows + i
        if row.fault == NO_BAR:
            word = batch.string(row.excerpt).strip().removeprefix(b"'")
            if word == b"save":
                row.kind, row.fault = CHECKPOINT, NO_FAULT
            elif word.startswith(b"save_"):
                row.fault = SAVE_WITH_NAME


def survey_labels(batch: Batch, survey: LabelSurvey) -> None:
    for i in range(batch.count):
        if batch.rows[i].is_labelled and not batch.rows[i].is_follower:
            survey.observe(batch.rows + i)


def rows_of_example(batch: Batch, row: u32) -> tuple[int, int]:
    """Give the start and end of the example to which a row belongs."""
    while batch.rows[row].is_follower:
        row -= 1
    return row, row + max(batch.rows[row].members, 1)
