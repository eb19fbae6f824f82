"""Predictions as numbers, kept example by example. `engine.collected` turns them into arrays."""

from collections.abc import Callable

import cython
from cython.cimports.libc.math import NAN
from cython.cimports.libc.string import memset
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Cost, Rows
from cython.cimports.vwlite.core.machine import OK, Fallible, Floats, f32, u32
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.reductions.answer import Answer, Answers, Entries, Entry
from cython.cimports.vwlite.reductions.task import Task

from vwlite.engine.model import Model


class Collector:
    """Is told of each example that -p would have a prediction for, in the order in which they are processed."""

    model: Model
    on_batch: Callable[[], object] | None  # called after each batch, so that its numbers can be taken away
    width: u32  # the number of scores for each example
    has_probabilities: cython.bint
    entries: Buffer
    scores: Buffer
    probabilities: Buffer
    truth: Buffer
    listed: Buffer

    def __init__(self, model: Model) -> None:
        self.model = model
        self.width = model.task.score_count()
        self.has_probabilities = self.width > 0 and (model.settings.probabilities or model.settings.scores)
        self.entries, self.scores, self.probabilities = Buffer(), Buffer(), Buffer()
        self.truth, self.listed = Buffer(), Buffer()

    def __len__(self) -> int:
        return self.entries.size // cython.sizeof(Entry)

    def clear(self) -> None:
        self.entries.size = self.scores.size = self.probabilities.size = self.truth.size = self.listed.size = 0

    def add(self, task: Task, example: Example) -> Fallible:
        """Keep the example that the task has just processed."""
        row = example.row
        answer = cython.declare(Answer)
        entry = self.begin(row, cython.address(answer))
        truth_before, listed_before = self.truth.size, self.listed.size
        task.answer(example, cython.address(answer), self.listed)
        if row.is_labelled:
            entry.label, entry.loss = row.label, task.loss
            task.list_truth(example, self.truth)
        entry.prediction = answer.prediction
        entry.truth_count = (self.truth.size - truth_before) // cython.sizeof(Cost)
        entry.listed_count = (self.listed.size - listed_before) // cython.sizeof(Cost)
        entry.is_labelled, entry.is_readable = row.is_labelled != 0, True
        return OK

    def add_unreadable(self, row: Rows) -> Fallible:
        answer = cython.declare(Answer)
        self.begin(row, cython.address(answer))
        for i in range(self.width):
            answer.scores[i] = NAN
            if self.has_probabilities:
                answer.probabilities[i] = NAN
        return OK

    def begin(self, row: Rows, answer: Answers) -> Entries:
        """Add an entry that has no label or prediction yet, and aim `answer` at the room for its scores."""
        entry = cython.cast(Entries, self.entries.claim(cython.sizeof(Entry)))
        memset(entry, 0, cython.sizeof(Entry))
        entry.line, entry.weight = row.line, row.weight
        entry.label = entry.prediction = answer.prediction = NAN
        answer.scores = cython.cast(Floats, self.scores.claim(self.width * cython.sizeof(f32)))
        answer.probabilities = cython.NULL
        if self.has_probabilities:
            answer.probabilities = cython.cast(Floats, self.probabilities.claim(self.width * cython.sizeof(f32)))
        return entry
