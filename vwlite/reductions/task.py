"""The top of the stack: what a label means, and what a prediction looks like."""

from typing import Any

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import LABEL_OUT_OF_RANGE, Cost, Rows
from cython.cimports.vwlite.core.machine import OK, Bytes, Fallible, f32, u32
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Targets
from cython.cimports.vwlite.reductions.answer import Answers

from vwlite.formats.text.labels import LabelReader
from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs


class Task:
    """Turns an example into calls on a `Learner`, and keeps the result until the next example."""

    name = ""
    # VW's words, for the banner.
    label_type = ""
    prediction_type = ""

    base: Learner
    trains: cython.bint  # whether the current batch is learned from
    weight: f32  # the latest example's importance, which `process` may scale by its class's
    loss: f32  # of the latest labelled example, times its importance
    sums_labels: cython.bint  # whether labels are numbers that the summary can add up
    stops_clock: cython.bint  # rates do not decay with the examples, as in VW
    predicts_first: cython.bint  # it learns by `predict_all` and `update_all`, not by `learn_all`
    words: Printer

    def __init__(self, base: Learner, parts: Parts) -> None:
        self.base = base
        self.words = Printer()
        base.serve(self)

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs()

    @staticmethod
    def label_reader(settings: Settings) -> LabelReader:
        raise NotImplementedError

    def valid_labels(self) -> str:
        """Say which labels `admit` lets through."""
        return ""

    def admit(self, row: Rows, batch: Batch) -> Fallible:
        """Check a row that has a label or classes, in input order. `process` relies on it."""
        return OK

    def refuse(self, label: f32, row: Rows, batch: Batch) -> Fallible:
        self.words.size = 0
        self.words.general(label)
        batch.flag(row, LABEL_OUT_OF_RANGE, self.words.data, self.words.size)
        self.words.size = 0

    def attach(self, example: Example) -> None:
        """Get ready for a batch, whose rows `example` will show in turn."""
        self.base.attach(example)

    def process(self, example: Example, learns: cython.bint) -> Fallible:
        """Predict, set `loss` if there is a label and, if asked to, learn."""
        with cython.gil:
            raise NotImplementedError

    def knows_targets(self, row: Rows) -> cython.bint:
        """Say whether `set_targets` works for a row before those ahead of it have been processed."""
        return False

    def set_targets(self, example: Example, first: u32, count: u32, targets: Targets) -> cython.void:
        """Say what a labelled example teaches a run of sub-problems. Any thread may call this."""

    def score_count(self) -> int:
        """Say how many scores `answer` gives for each example."""
        return 0

    def class_labels(self) -> list[int]:
        """List the classes, if there is a fixed set. The scores come in this order."""
        return []

    def answer(self, example: Example, answer: Answers, listed: Buffer) -> Fallible:
        """Give the latest prediction as numbers. One that is a list goes to `listed`, as `Cost` records."""
        return OK

    def list_truth(self, example: Example, truth: Buffer) -> Fallible:
        """Append the classes that the latest example's label lists."""
        classes = cython.cast(Bytes, example.batch.classes(example.row))
        return truth.append(classes, example.row.classes.count * cython.sizeof(Cost))

    def print_prediction(self, example: Example, printer: Printer) -> Fallible:
        """Write what -p gets, with its line end."""
        return OK

    def print_raw(self, example: Example, printer: Printer) -> Fallible:
        """Write what -r gets, with its line end."""
        return OK

    def progress_columns(self, example: Example) -> tuple[str, str]:
        """Give the label and the prediction for the progress table."""
        raise NotImplementedError

    def problem_names(self) -> list[str]:
        """Name what each sub-problem scores, if each is a linear model of one thing."""
        return []

    def label_remarks(self) -> tuple[list[str], list[str]]:
        """Give notes and warnings on the labels admitted so far."""
        return [], []

    def summary(self, holds_out: bool) -> list[str]:
        """Give lines to follow the average loss."""
        return []

    def closing_summary(self) -> list[str]:
        """Give lines to end the summary."""
        return []

    def tallies(self) -> list[float]:
        """Give the sums behind the summary and the remarks, so that those of several runs can be added up."""
        return []

    def add_tallies(self, tallies: list[float]) -> None:
        pass

    def state(self) -> dict[str, Any]:
        return {}

    def restore(self, state: dict[str, Any]) -> None:
        pass
