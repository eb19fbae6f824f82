"""--plt: a probabilistic label tree, in which an example costs about log K sub-problems for each label.

From Jasinska and others, "Extreme F-measure maximization using sparse probability estimates" (2016).
Node n has the children `fan` n + 1 onwards, and estimates the chance that a label is below it, given
that one is below its parent. Label l is node `inner` + l.
"""

from typing import Any

import cython
from cython.cimports.vwlite.core.buffer import Buffer
from cython.cimports.vwlite.core.layout import Cost, Costs
from cython.cimports.vwlite.core.machine import Doubles, Fallible, Floats, f32, f64, u32, u64
from cython.cimports.vwlite.core.sorting import Sorter
from cython.cimports.vwlite.features.example import Example
from cython.cimports.vwlite.learners.learner import Learner
from cython.cimports.vwlite.learners.scores import Target
from cython.cimports.vwlite.learners.shared import Clock
from cython.cimports.vwlite.reductions.link import sigmoid
from cython.cimports.vwlite.reductions.members import Members
from cython.cimports.vwlite.reductions.multilabel import Multilabel

from vwlite.learners.shared import Parts
from vwlite.options.schedule import Schedule
from vwlite.options.settings import Settings
from vwlite.reductions.needs import Needs

NEGATIVE = cython.declare(cython.const[u32], 1)
POSITIVE = cython.declare(cython.const[u32], 2)


class LabelTree(Multilabel):
    name = "plt"

    fan: u32
    inner: u32
    nodes: u32
    uses_clocks: cython.bint
    is_test: cython.bint
    clock: Clock
    clock_memory: Buffer
    sign_memory: Buffer  # for each node, what the current example makes it
    frontier: Buffer  # the nodes that the search has yet to open, each with its probability
    rank_sums: Buffer  # for each rank up to --top_k, the sums of precision and recall
    clocks: Floats  # each node's rate decays with its own updates
    members: Members
    involved: Sorter
    tested: u64
    hits: u64
    predicted: u64
    true_labels: u64

    def __init__(self, base: Learner, parts: Parts) -> None:
        settings = parts.settings
        Multilabel.__init__(self, base, parts, settings.plt or 1)
        self.fan = settings.kary_tree
        self.nodes = self.needs(settings).width
        self.inner = self.nodes - self.classes
        self.uses_clocks = not Schedule.of(settings).is_adaptive
        self.is_test = settings.testonly
        self.clock = parts.clock
        self.clock_memory, self.sign_memory, self.frontier, self.rank_sums = (Buffer(), Buffer(), Buffer(), Buffer())
        self.clocks = cython.cast(Floats, self.clock_memory.zeroed(self.nodes * cython.sizeof(f32)))
        for node in range(self.nodes):
            self.clocks[node] = settings.initial_t or 0
        self.sign_memory.zeroed(self.nodes)
        self.rank_sums.zeroed(2 * self.top_k * cython.sizeof(f64))
        self.members = Members(self.nodes)
        self.involved = Sorter()

    @staticmethod
    def needs(settings: Settings) -> Needs:
        labels, fan = settings.plt or 1, settings.kary_tree
        return Needs(width=labels + (labels + fan - 3) // (fan - 1), sweeps=True)

    def problem_names(self) -> list[str]:
        return [*[f"node {node}" for node in range(self.inner)], *Multilabel.problem_names(self)]

    def state(self) -> dict[str, Any]:
        return {"clocks": [self.clocks[node] for node in range(self.nodes)]}

    def restore(self, state: dict[str, Any]) -> None:
        for node in range(self.nodes):
            self.clocks[node] = state["clocks"][node]

    def attach(self, example: Example) -> None:
        Multilabel.attach(self, example)
        # Which node comes next cannot be told in advance.
        example.keeps_columns = True

    def process(self, example: Example, learns: cython.bint) -> Fallible:
        if not self.top_k:
            self.search(example, False, 0, self.classes)
        if self.top_k or self.chosen_count < self.min_labels:
            self.search(example, True, self.min_labels, self.top_k or self.min_labels)
        if example.row.is_labelled:
            self.tally(example)
            self.mark_nodes(example)
            self.visit_nodes(example, learns)

    def search(self, example: Example, best_first: cython.bint, least: u32, most: u32) -> Fallible:
        """Choose from `least` to `most` labels: by falling probability, or else depth first."""
        floor: f32 = -1 if least else self.threshold
        self.choose_none()
        self.frontier.size = 0
        self.expand(example, 0, 1, 1, best_first, floor)
        while self.frontier.size and self.chosen_count < most:
            entry = self.take_next(best_first)
            node: u32 = entry.label
            if self.chosen_count >= least and not entry.cost > self.threshold:
                break
            if node >= self.inner:
                self.choose(node - self.inner, entry.cost)
            else:
                first: u32 = self.fan * node + 1
                self.expand(example, first, min(self.fan, self.nodes - first), entry.cost, best_first, floor)

    def expand(
        self, example: Example, first: u32, count: u32, probability: f32, best_first: cython.bint, floor: f32
    ) -> Fallible:
        self.base.predict_all(example, first, count, self.members.scores)
        for i in range(count):
            entry = Cost(label=first + i, cost=probability * sigmoid(self.members.scores[i].raw))
            if entry.cost > floor and first + i >= self.inner and not best_first:
                self.choose(first + i - self.inner, entry.cost)
            elif entry.cost > floor:
                cython.cast(Costs, self.frontier.claim(cython.sizeof(Cost)))[0] = entry

    def take_next(self, best_first: cython.bint) -> Cost:
        frontier = cython.cast(Costs, self.frontier.data)
        self.frontier.size -= cython.sizeof(Cost)
        last = chosen = self.frontier.size // cython.sizeof(Cost)
        for i in range(last if best_first else 0):
            if frontier[i].cost > frontier[chosen].cost:
                chosen = i
        entry = frontier[chosen]
        frontier[chosen] = frontier[last]
        return entry

    def mark_nodes(self, example: Example) -> Fallible:
        """The nodes above a true label are positive, and their other children negative."""
        signs = self.sign_memory.data
        self.involved.clear()
        self.involved.add(0, 0)
        for i in range(example.row.classes.count):
            node: u32 = self.inner + example.batch.classes(example.row)[i].label
            while node and signs[node] != POSITIVE:
                parent: u32 = (node - 1) // self.fan
                for sibling in range(
                    self.fan * parent + 1, 0 if signs[node] else min(self.fan * (parent + 1) + 1, self.nodes)
                ):
                    signs[sibling] = NEGATIVE
                    self.involved.add(sibling, sibling)
                signs[node] = POSITIVE
                node = parent
        signs[0] = POSITIVE

    def visit_nodes(self, example: Example, learns: cython.bint) -> Fallible:
        """Add up the loss of the marked nodes and perhaps teach them, a run of neighbours at a time."""
        signs, targets, scores = self.sign_memory.data, self.members.targets, self.members.scores
        order = self.involved.sort()
        shared_time = self.clock.learned
        self.loss = 0
        done: u64 = 0
        while done < self.involved.count:
            first: u32 = order[done].item
            count: u32 = 1
            while not self.uses_clocks and first + count < self.nodes and signs[first + count]:
                count += 1
            for i in range(count):
                targets[i] = Target(label=1 if signs[first + i] == POSITIVE else -1, weight=1)
            if learns:
                self.clock.learned = self.clocks[first]
                self.base.learn_all(example, first, count, targets, scores)
            else:
                self.base.predict_all(example, first, count, scores)
            for i in range(count):
                self.loss += self.base.loss_of(scores + i, targets[i].label)
                self.clocks[first + i] += learns
                signs[first + i] = 0
            done += count
        self.clock.learned = shared_time

    def tally(self, example: Example) -> cython.void:
        sums = cython.cast(Doubles, self.rank_sums.data)
        hits: u32 = 0
        for rank in range(max(self.chosen_count, self.top_k)):
            hits += rank < self.chosen_count and self.is_true(self.chosen()[rank].label, example)
            if rank < self.top_k:
                sums[2 * rank] += hits / cython.cast(f64, rank + 1)
                sums[2 * rank + 1] += hits / cython.cast(f64, example.row.classes.count)
        self.tested += 1
        self.hits += hits
        self.predicted += self.chosen_count
        self.true_labels += example.row.classes.count

    def tallies(self) -> list[float]:
        return [self.tested, self.hits, self.predicted, self.true_labels, *self.rank_sums.view().cast("d")]

    def add_tallies(self, tallies: list[float]) -> None:
        self.tested += int(tallies[0])
        self.hits += int(tallies[1])
        self.predicted += int(tallies[2])
        self.true_labels += int(tallies[3])
        for i in range(2 * self.top_k):
            cython.cast(Doubles, self.rank_sums.data)[i] += tallies[4 + i]

    def closing_summary(self) -> list[str]:
        if not (self.is_test and self.tested):
            return []
        sums = cython.cast(Doubles, self.rank_sums.data)
        if self.top_k:
            return [f"{'pr'[i % 2]}@{i // 2 + 1} = {sums[i] / self.tested:f}" for i in range(2 * self.top_k)]
        hits: f64 = self.hits
        return [
            f"hamming loss = {(self.predicted + self.true_labels - 2 * hits) / self.tested:f}",
            f"micro-precision = {hits / max(self.predicted, 1):f}",
            f"micro-recall = {hits / self.true_labels:f}",
        ]
