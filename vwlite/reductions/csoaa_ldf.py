"""--csoaa_ldf: each line of an example is a candidate with features of its own, and one model scores them all."""

import cython
from cython.cimports.libc.float import FLT_MAX
from cython.cimports.libc.math import NAN, isnan
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import EXAMPLE, Cost, Costs, Rows
from cython.cimports.vwlite.core.machine import OK, Fallible, f32, u32, u64
from cython.cimports.vwlite.core.printer import Printer
from cython.cimports.vwlite.core.sorting import Sorter, float_order
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.features.multiline import is_shared
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Score, Target
from cython.cimports.vwlite.reductions.answer import Answers
from cython.cimports.vwlite.reductions.classes import LogLoss
from cython.cimports.vwlite.reductions.link import sigmoid
from cython.cimports.vwlite.reductions.members import Members
from cython.cimports.vwlite.reductions.task import Task

from vwlite.formats.text.labels import CandidateLabels, LabelReader
from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs


class Candidates(Task):
    name = "csoaa_ldf"
    label_type = "CS"
    prediction_type = "MULTICLASS"

    is_classifier: cython.bint
    ranks: cython.bint
    log_loss: LogLoss | None  # only with --probabilities
    members: Members  # one for each line; a score's output is its probability
    sorter: Sorter
    score: Score
    lines: Rows
    first: u32  # the first line that is a candidate
    choice: u32

    def __init__(self, base: Learner, parts: Parts) -> None:
        Task.__init__(self, base, parts)
        self.stops_clock = True
        self.is_classifier = parts.settings.csoaa_ldf in {"mc", "multiline-classifier"}
        self.ranks = parts.settings.csoaa_rank
        self.log_loss = LogLoss() if parts.settings.probabilities else None
        self.members = Members(0)
        self.sorter = Sorter()

    @staticmethod
    def needs(settings: Settings) -> Needs:
        return Needs(is_multiline=True)

    @staticmethod
    def label_reader(settings: Settings) -> LabelReader:
        return CandidateLabels()

    def problem_names(self) -> list[str]:
        return [""]

    def process(self, example: Example, learns: cython.bint) -> Fallible:
        self.lines = example.row
        self.members.resize(max(self.lines.members, 1))
        self.first = self.choice = is_shared(self.lines, example.batch)
        scores = self.members.scores
        features: u64 = 0
        for line in range(self.first, self.members.count):
            scores[line].raw = NAN
            if self.lines[line].kind == EXAMPLE:
                example.load(self.lines + line)
                features += example.feature_count
                self.base.predict(example, 0, scores + line)
            if scores[line].raw < scores[self.choice].raw or isnan(scores[self.choice].raw):
                self.choice = line
        self.loss = self.label_of(example, self.choice).cost
        if self.log_loss is not None:
            self.find_probabilities(example)
        if learns:
            self.learn(example)
        example.row = self.lines
        example.feature_count = features

    def learn(self, example: Example) -> Fallible:
        least: f32 = FLT_MAX
        most: f32 = -FLT_MAX
        for line in range(self.first, self.members.count):
            cost = self.label_of(example, line).cost
            least, most = min(least, cost), max(most, cost)
        for line in range(self.first, self.members.count):
            target = Target(label=self.label_of(example, line).cost, weight=1)
            if self.is_classifier and target.label == least:
                target = Target(label=-1, weight=most - least)
            elif self.is_classifier:
                target = Target(label=1, weight=target.label - least)
            example.load(self.lines + line)
            self.base.learn(example, 0, target, cython.address(self.score))

    def find_probabilities(self, example: Example) -> cython.void:
        scores = self.members.scores
        total: f32 = 0
        cheapest = self.first
        for line in range(self.first, self.members.count):
            scores[line].output = sigmoid(-scores[line].raw)
            total += 0 if isnan(scores[line].raw) else scores[line].output
            if self.label_of(example, line).cost < self.label_of(example, cheapest).cost:
                cheapest = line
        for line in range(self.first, self.members.count):
            scores[line].output /= total
        if self.lines.is_labelled and self.log_loss is not None:
            self.log_loss.add(self.lines, scores[cheapest].output)

    def label_of(self, example: Example, line: u32) -> Cost:
        if line < self.members.count and self.lines[line].classes.count:
            return example.batch.classes(self.lines + line)[0]
        return Cost(label=0, cost=0)

    def answer(self, example: Example, answer: Answers, listed: Buffer) -> Fallible:
        """List each candidate with its score, or with its probability if there is one."""
        answer.prediction = cython.cast(u32, self.label_of(example, self.choice).label)
        for line in range(self.first, self.members.count):
            score = self.members.scores[line]
            is_raw: cython.bint = self.log_loss is None or isnan(score.raw)
            candidate = Cost(label=self.label_of(example, line).label, cost=score.raw if is_raw else score.output)
            cython.cast(Costs, listed.claim(cython.sizeof(Cost)))[0] = candidate

    def list_truth(self, example: Example, truth: Buffer) -> Fallible:
        for line in range(self.first, self.members.count):
            cython.cast(Costs, truth.claim(cython.sizeof(Cost)))[0] = self.label_of(example, line)

    def print_prediction(self, example: Example, printer: Printer) -> Fallible:
        if self.ranks:
            self.print_ranking(example, printer)
        for line in range(self.first, 0 if self.ranks else self.members.count):
            if self.lines[line].kind != EXAMPLE:
                printer.text(b"nan")
            elif self.log_loss is not None:
                printer.fixed(self.members.scores[line].output)
            else:
                printer.whole(cython.cast(u32, self.label_of(example, line).label) if line == self.choice else 0)
            self.end_line(example, line if self.log_loss is None else 0, printer)
        printer.push(ord("\n"))

    def print_ranking(self, example: Example, printer: Printer) -> Fallible:
        self.sorter.clear()
        for line in range(self.first, self.members.count):
            score_key: u64 = float_order(self.members.scores[line].raw)
            self.sorter.add(score_key << 32 | cython.cast(u32, self.label_of(example, line).label), line)
        order = self.sorter.sort()
        for i in range(self.sorter.count):
            if i:
                printer.push(ord(","))
            self.print_score(example, order[i].item, printer)
        self.end_line(example, 0, printer)

    def print_raw(self, example: Example, printer: Printer) -> Fallible:
        for line in range(self.members.count):
            self.print_score(example, line, printer)
            self.end_line(example, line, printer)

    def print_score(self, example: Example, line: u32, printer: Printer) -> Fallible:
        printer.whole(cython.cast(u32, self.label_of(example, line).label))
        printer.push(ord(":"))
        printer.general(self.members.scores[line].raw)

    def end_line(self, example: Example, line: u32, printer: Printer) -> Fallible:
        """End with the tag of one of the example's lines."""
        example.row = self.lines + line
        example.end_line(printer)
        example.row = self.lines
        return OK

    def progress_columns(self, example: Example) -> tuple[str, str]:
        choice = cython.cast(u32, self.label_of(example, self.choice).label)
        return "known" if self.lines.is_labelled else "unknown", f"{choice}{'.....' if self.ranks else ''}"

    def tallies(self) -> list[float]:
        return [] if self.log_loss is None else self.log_loss.tallies()

    def add_tallies(self, tallies: list[float]) -> None:
        if self.log_loss is not None:
            self.log_loss.add_tallies(tallies)

    def summary(self, holds_out: bool) -> list[str]:
        return [] if self.log_loss is None else self.log_loss.summary(holds_out)
