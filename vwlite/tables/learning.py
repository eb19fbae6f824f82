"""One linear model, learned by the engine from some rows of a corpus."""

import contextlib
import dataclasses
from collections.abc import Callable, Generator

import numpy as np

from vwlite.core.batch import Batch
from vwlite.core.threads import thread_count
from vwlite.engine.collected import drain
from vwlite.engine.collector import Collector
from vwlite.engine.console import Console
from vwlite.engine.model import Model
from vwlite.engine.session import Session
from vwlite.engine.store import Mask
from vwlite.errors import OptionError
from vwlite.formats.weights import check_finite
from vwlite.options.checks import SLOT_OPTIMIZERS, checked
from vwlite.options.declaration import LARGEST_FLOAT32
from vwlite.options.settings import Settings
from vwlite.tables.calibration import Floats
from vwlite.tables.choices import Task
from vwlite.tables.corpus import Corpus
from vwlite.tables.factors import Factors, bits_for, make_labelling, problems_of
from vwlite.tables.features.census import add_to_weights
from vwlite.tables.features.feed import Step
from vwlite.tables.features.labelling import Labelling, fade
from vwlite.tables.options import LEARNER_OPTIONS

CLASS_LOSSES = ("squared_hinge", "hinge", "logistic", "squared")
AMOUNT_LOSSES = ("squared", "classic", "quantile", "expectile")
# Each of these sets its own pace, in place of a step that falls along a line.
OWN_SCHEDULES = (*SLOT_OPTIMIZERS, "bfgs", "adaptive", "normalized", "power_t")
# With many labels most are false, and starting them on the right side of the margin spares nearly all their steps.
BASE_OF_SEVERAL = -1.0
# Labels are learned a cell at a time over a whole batch, so a larger one has more use of each cell's weights.
CHUNK_BYTES = 1 << 20


def has_own_schedule(settings: Settings) -> bool:
    return any(name in settings.given for name in OWN_SCHEDULES)


def engine_settings(task: Task, problems: int, given: Settings, warn: Callable[[str], None]) -> Settings:
    """Translate a table's options into those of VW's command line, all but -b."""
    losses = AMOUNT_LOSSES if task is Task.REGRESSION else CLASS_LOSSES
    values = {
        "loss_function": losses[0],
        "min_prediction": -LARGEST_FLOAT32,
        "max_prediction": LARGEST_FLOAT32,
        "holdout_off": True,
        **({} if has_own_schedule(given) else {"invariant": not given.sgd, "power_t": 0}),
        **({"oaa": problems, "indexing": 0} if task is Task.MULTICLASS else {}),
        **({"multilabel_oaa": problems} if task is Task.MULTILABEL else {}),
        **{name: value for name, value in given.given.items() if name in LEARNER_OPTIONS},
    }
    if values["loss_function"] not in losses:
        raise OptionError(f"--loss_function {given.loss_function} does not suit a {task} task; use {', '.join(losses)}")
    return checked(Settings(**values, predict_only_model=True, quiet=True, threads=given.threads), warn)


class BatchScorer:
    """Gives a model's raw scores for batches that have been weighted."""

    def __init__(self, model: Model, base: float) -> None:
        self._collector = Collector(model)
        self._session = Session(model, Console(model.settings), self._collector)
        self._base = np.float32(base)

    def __call__(self, batch: Batch) -> Floats:
        self._session.take(batch, learns=False)
        return drain(self._collector).scores + self._base


@dataclasses.dataclass(frozen=True)
class Linear:
    """A model over the features that `factors` chose. An amount is `mean + deviation * score`."""

    corpus: Corpus
    factors: Factors
    model: Model
    base: float
    mean: float
    deviation: float

    def add_evidence(self, share: float) -> None:
        if share and self.factors.evidence is not None:
            add_to_weights(
                self.model.table, self.factors.first_row, (self.factors.evidence * np.float32(share)).tobytes()
            )

    def scores(self, rows: Mask) -> Floats:
        scorer = BatchScorer(self.model, self.base)
        with contextlib.closing(_batches(self.corpus, self.factors, rows, self.model.settings)) as batches:
            return np.concatenate([np.empty((0, self.model.table.problems), np.float32), *map(scorer, batches)])


def learn(corpus: Corpus, rows: Mask, factors: Factors, settings: Settings, on_rows: Callable[[int], object]) -> Linear:
    """Make shuffled passes with `settings` from `engine_settings`. `on_rows` is told the size of each batch."""
    model = _empty_model(corpus, factors, settings)
    session = Session(model, Console(settings))
    labelling, base, mean, deviation = _labelling(corpus, rows)
    if factors.start is not None:
        add_to_weights(model.table, 0, (factors.start / deviation).astype(np.float32).tobytes())
    fades = settings.power_t == 0 and not any(getattr(settings, name) for name in OWN_SCHEDULES)
    done, per_pass = 0, int(np.count_nonzero(rows))

    def read() -> None:
        nonlocal done
        shuffle = (settings.random_seed, session.passes_made) if model.optimizer.is_online else None
        with contextlib.closing(_batches(corpus, factors, rows, settings, labelling, shuffle)) as batches:
            for batch in batches:
                if fades:
                    fade(batch, done, per_pass * settings.passes)
                done += batch.count
                session.take(batch, learns=True, fraction_done=done / per_pass)
                on_rows(batch.count)

    session.make_passes(read)
    model.optimizer.penalty.settle_now()
    if not fades:
        check_finite(model.table)
    return Linear(corpus, factors, model, base, mean, deviation)


def naive_bayes(corpus: Corpus, factors: Factors, settings: Settings) -> Linear:
    """Make the model whose weights are the evidence alone."""
    linear = Linear(corpus, factors, _empty_model(corpus, factors, settings), 0, 0, 1)
    linear.add_evidence(1)
    return linear


def _empty_model(corpus: Corpus, factors: Factors, settings: Settings) -> Model:
    bits = max(bits_for(factors.first_row + len(factors.numbers)), 1) + bits_for(problems_of(corpus.schema))
    return Model(settings if "bit_precision" in settings.given else settings.replace(bit_precision=bits), {})


def _labelling(corpus: Corpus, rows: Mask) -> tuple[Labelling, float, float, float]:
    truth = corpus.truth
    weights = np.ones(len(truth)) if truth.weights is None else truth.weights / truth.weights[rows].mean()
    base, mean, deviation = 0.0, 0.0, 1.0
    if truth.task is Task.REGRESSION:
        mean = float(np.average(truth.amounts[rows], weights=weights[rows]))
        deviation = float(np.sqrt(np.average((truth.amounts[rows] - mean) ** 2, weights=weights[rows]))) or 1.0
        targets = np.where(rows, truth.amounts - mean, 0) / deviation
    elif truth.task is Task.BINARY:
        targets = np.where(truth.single_classes() == 1, 1.0, -1.0)
        base = float(np.average(targets[rows], weights=weights[rows]))
    else:
        targets = truth.single_classes().astype(float) if truth.task is Task.MULTICLASS else np.zeros(len(truth))
        base = BASE_OF_SEVERAL
    return make_labelling(truth, targets, weights, base), base, mean, deviation


def _batches(
    corpus: Corpus,
    factors: Factors,
    rows: Mask,
    settings: Settings,
    labelling: Labelling | None = None,
    shuffle: tuple[int, int] | None = None,
) -> Generator[Batch]:
    entries = factors.entries(len(corpus.vocabulary))

    def make_step() -> Step:
        weighting = factors.weighting(entries, corpus.schema)

        def step(batch: Batch) -> None:
            weighting.apply(batch)
            if labelling:
                labelling.apply(batch)

        return step

    threads = thread_count(settings)
    return corpus.store.batches(rows, shuffle=shuffle, make_step=make_step, threads=threads, chunk_bytes=CHUNK_BYTES)
