"""The layers that a model can have, in their order."""

import math
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from vwlite.core.table import Shape
from vwlite.learners.learner import Learner
from vwlite.learners.optimizer import Optimizer
from vwlite.learners.shared import Parts
from vwlite.options.settings import Settings
from vwlite.reductions.needs import has_plain_base
from vwlite.reductions.reduction import Reduction
from vwlite.reductions.task import Task


class Layer(NamedTuple):
    path: str  # within vwlite; imported only when used, since start-up counts
    is_wanted: Callable[[Settings], object]

    def load(self) -> Any:
        module, _, name = self.path.rpartition(".")
        return getattr(import_module(f"vwlite.{module}"), name)


def always_asks_for_all_classes(settings: Settings) -> bool:
    return bool(settings.multilabel_oaa or (settings.oaa and not settings.oaa_subsample)) and has_plain_base(settings)


# The first that is wanted is used.
OPTIMIZERS = [
    Layer("learners.ftrl.Ftrl", lambda settings: settings.ftrl),
    Layer("learners.coin.Coin", lambda settings: settings.coin),
    Layer("learners.pistol.Pistol", lambda settings: settings.pistol),
    Layer("learners.lbfgs.Lbfgs", lambda settings: settings.bfgs),
    Layer("learners.sgd.Sgd", lambda settings: True),
]
# All that are wanted are used, each wrapped in the next.
REDUCTIONS = [
    Layer("reductions.audit.Audit", lambda settings: settings.audit),
    Layer("reductions.columns.ColumnsFirst", always_asks_for_all_classes),
    Layer("reductions.nn.Network", lambda settings: settings.nn),
    Layer("reductions.lrq.LowRank", lambda settings: settings.lrq),
    Layer("reductions.link.Link", lambda settings: settings.link != "identity"),
    Layer("reductions.bootstrap.Bootstrap", lambda settings: settings.bootstrap),
    Layer("reductions.boosting.Boosting", lambda settings: settings.boosting),
    Layer("reductions.binary.Binary", lambda settings: settings.binary),
]
# The first that is wanted goes on top.
TASKS = [
    Layer("reductions.multilabel_oaa.MultilabelOaa", lambda settings: settings.multilabel_oaa),
    Layer("reductions.plt.LabelTree", lambda settings: settings.plt),
    Layer("reductions.oaa.OneAgainstAll", lambda settings: settings.oaa),
    Layer("reductions.ect.Tournament", lambda settings: settings.ect),
    Layer("reductions.csoaa.CostSensitive", lambda settings: settings.csoaa),
    Layer("reductions.csoaa_ldf.Candidates", lambda settings: settings.csoaa_ldf),
    Layer("reductions.wap_ldf.WeightedPairs", lambda settings: settings.wap_ldf),
    Layer("reductions.scalar.Scalar", lambda settings: True),
]


class Stack(NamedTuple):
    optimizer: Optimizer
    reductions: list[Reduction]
    task: Task


class Blueprint:
    """The layers that some settings ask for, and the table that they need."""

    def __init__(self, settings: Settings) -> None:
        self.optimizer: type[Optimizer] = next(each for each in OPTIMIZERS if each.is_wanted(settings)).load()
        self.reductions: list[type[Reduction]] = [each.load() for each in REDUCTIONS if each.is_wanted(settings)]
        self.task: type[Task] = next(each for each in TASKS if each.is_wanted(settings)).load()
        needs = [*(each.needs(settings) for each in self.reductions), self.task.needs(settings)]
        self.crosses_late = any(need.crosses_late for need in needs)
        self.is_multiline = any(need.is_multiline for need in needs)
        problems = math.prod(need.width for need in needs)
        # The innermost layer with a say decides whether the optimizer sees many sub-problems at once.
        sweeps = next((need.sweeps for need in needs if need.sweeps is not None), False)
        uses_slots = any(need.uses_slots for need in needs)
        # Slots in cells of several lanes are found through 32-bit places.
        sweeps = sweeps and not self.crosses_late and not (uses_slots and settings.bit_precision > 28)
        lanes = 1 if not sweeps or problems <= 2 else 4 if problems <= 4 else 8
        self.is_read_only = settings.testonly and not (settings.final_regressor or settings.vw_model)
        planes = 1 if self.is_read_only else self.optimizer.planes_in_memory(settings)
        self.shape = Shape(
            settings.bit_precision, problems, lanes, planes, uses_slots, always_asks_for_all_classes(settings)
        )

    def build(self, parts: Parts) -> Stack:
        optimizer = self.optimizer(parts)
        top: Learner = optimizer
        reductions = []
        for reduction in self.reductions:
            top = reduction(top, parts)
            reductions.append(top)
        return Stack(optimizer, reductions, self.task(top, parts))
