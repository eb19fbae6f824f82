"""A model in memory: its settings, weights and layers."""

import contextlib
import io
import os
from collections.abc import Callable, Mapping
from typing import Any, Protocol, Self

from vwlite.core.random import Random
from vwlite.core.table import Shape, WeightTable
from vwlite.core.threads import thread_count
from vwlite.engine.totals import Totals
from vwlite.errors import InputError, OptionError
from vwlite.formats.model_file import SIGNATURE, ModelFile, ModelHeader, SavedModel, reading_model, write_model
from vwlite.formats.outputs import Write
from vwlite.learners.initial_weights import set_initial_constant, set_initial_weights
from vwlite.learners.shared import Bounds, Clock, Parts
from vwlite.losses import make_loss
from vwlite.options import syntax
from vwlite.options.checks import checked
from vwlite.options.merging import merged
from vwlite.options.schedule import Schedule
from vwlite.options.settings import Settings
from vwlite.reductions.reduction import Reduction
from vwlite.reductions.stack import Blueprint
from vwlite.reductions.task import Task

Warn = Callable[[str], None]
State = dict[str, Any]  # of each part of a model, by name
LOOKUPS_PER_NEW_CELL = 4
CONTAINER_MEMORY_LIMIT = "/sys/fs/cgroup/memory.max"


class Stateful(Protocol):
    def state(self) -> dict[str, Any]: ...
    def restore(self, state: dict[str, Any]) -> None: ...


class Model:
    def __init__(self, settings: Settings, dictionaries: Mapping[str, bytes]) -> None:
        """Make an untrained model from settings that have been checked."""
        self.settings = settings
        self.dictionaries = dictionaries
        self.attachments: dict[str, bytes] = {}  # saved with the model for those who build on it
        self.blueprint = Blueprint(settings)
        self.table = allocate(self.blueprint.shape, settings.sparse_weights)
        loss = make_loss(settings)
        bounds = Bounds(settings, loss.score_limit)
        clock = Clock(Schedule.of(settings).initial_t)
        self.parts = Parts(settings, self.table, loss, bounds, clock, Random(settings.random_seed))
        self.optimizer, self.reductions, self.task = self.blueprint.build(self.parts)
        interval = syntax.progress_interval(settings.progress or "2.0")
        self.totals = Totals(first_row=interval.step if interval.is_additive else 1)
        self.optimizer.start_afresh()
        set_initial_weights(self.table, settings, self.parts.random)
        if settings.constant:
            set_initial_constant(self.table, settings.constant)

    @classmethod
    def open(cls, given: Settings, warn: Warn, content: bytes | None = None) -> Self:
        """Make the model that a command line describes. Any `content` stands in for the file of -i."""
        with open_model(given, content) if given.initial_regressor else contextlib.nullcontext() as saved:
            return cls.start(given, saved, warn)

    @classmethod
    def start(cls, given: Settings, saved: SavedModel | None, warn: Warn) -> Self:
        """Do the same once -i is open, and load --feature_mask."""
        settings = checked(merged(given, saved.settings, saved.path, warn) if saved else given, warn)
        if saved and saved.lacks_loss and "loss_function" not in given.given and not (given.testonly and given.quiet):
            warn(f"{describe_lack_of_loss(saved)}; until then, squared loss is used")
        model = cls(settings, load_dictionaries(settings, given, saved, warn))
        is_masked_apart = bool(given.feature_mask) and not (saved and is_same_file(given.feature_mask, saved.path))
        if is_masked_apart:
            with open_model(Settings(initial_regressor=given.feature_mask)) as mask:
                model._load_mask(mask, with_state=not saved)
        if saved:
            model.attachments = saved.attachments
            model.load(saved, only_live=is_masked_apart)
        return model

    @property
    def columns_per_class(self) -> int:
        return self.table.problems // self.task.needs(self.settings).width

    @property
    def turn(self) -> int:
        """The columns by which the weights must move for class 0 to be the first, if it came late."""
        return self.columns_per_class if self.task.state().get("is_wrapped") else 0

    def state(self, resumable: bool = True) -> State:
        """Give all that a model has learned besides its table."""
        parts = {**self._parts_for_predicting(), **(self._parts_for_resuming() if resumable else {})}
        return {**{name: part.state() for name, part in parts.items()}, "random": self.parts.random.state}

    def restore(self, state: State) -> None:
        """Take on as much of a state as is given."""
        for name, part in {**self._parts_for_predicting(), **self._parts_for_resuming()}.items():
            if state.get(name):
                part.restore({**part.state(), **state[name]})
        self.parts.random.state = state.get("random", self.parts.random.state)

    def expect_cells(self, count: int) -> None:
        """Get the table ready to be given this many cells."""
        self.table.expect(LOOKUPS_PER_NEW_CELL * count, thread_count(self.settings))

    def save(self, write: Write) -> None:
        resumable = not self.settings.predict_only_model
        if not resumable:
            self.optimizer.penalty.settle_now()
        header = ModelHeader(
            options=self.settings.kept(),
            dictionaries={spec: text.decode("latin-1") for spec, text in self.dictionaries.items()},
            lanes=self.table.lanes,
            planes=self.optimizer.planes(self.settings) if resumable else ["weight"],
            state=self.state(resumable),
        )
        write_model(write, header, self.attachments, self.table, thread_count(self.settings))

    def _parts_for_predicting(self) -> dict[str, Stateful]:
        layers: list[Reduction | Task] = [*self.reductions, self.task]
        return {"bounds": self.parts.bounds, **{layer.name: layer for layer in layers if layer.state()}}

    def _parts_for_resuming(self) -> dict[str, Stateful]:
        return {"optimizer": self.optimizer, "clock": self.parts.clock, "totals": self.totals}

    def load(self, saved: SavedModel, only_live: bool = False) -> None:
        settings = self.settings
        planes = self.optimizer.planes(settings)
        if not self.blueprint.is_read_only:
            self._check_resumable(saved, planes)
        with saved.reading():
            self.expect_cells(saved.most_cells(self.table))
            state = dict(saved.header.state)
            if settings.testonly or not settings.preserve_performance_counters:
                state.pop("totals", None)
            if settings.random_seed != saved.settings.random_seed:
                state.pop("random", None)
        saved.read_weights(self.table, len(planes), only_live)
        with saved.reading():
            self.restore(state)
        if self.blueprint.is_read_only:
            self.optimizer.penalty.settle_now()

    def _check_resumable(self, saved: SavedModel, planes: list[str]) -> None:
        is_exporting = self.settings.testonly and self.settings.predict_only_model
        if saved.header.planes == planes or not self.optimizer.is_online or is_exporting:
            return
        if saved.header.planes != ["weight"]:
            raise OptionError(
                f"{saved.path} was trained with another update rule, whose state does not fit this one. "
                "Leave out --sgd, --adaptive, --normalized and --invariant, "
                "or save it with --predict_only_model"
            )
        if self.optimizer.needs_state:
            raise OptionError(
                f"{saved.path} was saved with --predict_only_model, "
                "so this optimizer would forget its weights; "
                "use it with -t, and give any -f with --predict_only_model"
            )

    def _load_mask(self, mask: SavedModel, with_state: bool) -> None:
        if Blueprint(mask.settings).shape[:3] != self.blueprint.shape[:3]:
            raise OptionError(f"--feature_mask: {mask.path} has another -b or number of classes than this model")
        if with_state:
            self.load(mask)
        else:
            mask.read_weights(self.table, 1)


def open_model(given: Settings, content: bytes | None = None) -> SavedModel:
    """Open the model of -i, be it vwlite's or VW's."""
    path = str(given.initial_regressor)
    with contextlib.ExitStack() as on_failure:
        with reading_model(path):
            raw = io.FileIO(path) if content is None else io.BytesIO(content)
            file: io.BufferedReader = on_failure.enter_context(io.BufferedReader(raw))
            is_own = file.peek(1)[:1] == SIGNATURE[:1]
        if is_own:
            saved: SavedModel = ModelFile(path, file)
        else:
            from vwlite.engine.interchange.reading import VwModelFile

            saved = VwModelFile(path, file, given)
        on_failure.pop_all()
    return saved


def describe_lack_of_loss(saved: SavedModel) -> str:
    return (
        f"VW's models do not name their loss, and {saved.path} has the range of logistic or poisson loss; "
        "name it with --loss_function"
    )


def is_same_file(first: str | None, second: str) -> bool:
    return first is not None and os.path.exists(first) and os.path.samefile(first, second)


def load_dictionaries(settings: Settings, given: Settings, saved: SavedModel | None, warn: Warn) -> dict[str, bytes]:
    """Read the dictionaries that the command line names, and any that the model names but does not hold."""
    if not settings.dictionary:
        return {}
    from vwlite.features.dictionaries import find_dictionary, read_dictionary

    texts: dict[str, bytes] = {}
    if saved:
        with saved.reading():
            texts = {spec: text.encode("latin-1") for spec, text in saved.header.dictionaries.items()}
    for spec in (spec for spec in settings.dictionary if spec in given.dictionary or spec not in texts):
        if path := find_dictionary(spec, settings):
            text = read_dictionary(path, settings.encoding)
            if texts.get(spec, text) != text:
                warn(f"the dictionary {path} has changed since the model was trained; leave it out to use the model's")
            texts[spec] = text
        elif spec not in texts:
            raise InputError(f"cannot find the dictionary {syntax.dictionary(spec)[1]}; see --dictionary_path")
    return {spec: texts[spec] for spec in settings.dictionary}


def allocate(shape: Shape, is_sparse: bool) -> WeightTable:
    if shape.row_width > 1 << shape.bits:
        raise OptionError(
            f"{shape.problems:,} classes or sub-models do not fit in 2^{shape.bits} weights; "
            f"raise -b to well above {shape.row_width.bit_length() - 1}"
        )
    with contextlib.suppress(OSError, MemoryError):
        if is_sparse or shape.dense_bytes <= machine_memory():
            return WeightTable(shape, stays_sparse=is_sparse)
    raise OptionError(
        f"-b {shape.bits} needs {shape.dense_bytes / 2**30:g} GiB of memory, which this process cannot have; "
        "lower -b or pass --sparse_weights"
    )


def machine_memory() -> int:
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with contextlib.suppress(OSError, ValueError), open(CONTAINER_MEMORY_LIMIT, "rb") as limit:
        return min(memory, int(limit.read()))
    return memory
