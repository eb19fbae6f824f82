"""A model that VW wrote, seen as one of vwlite's."""

import math
from typing import Any, BinaryIO

from vwlite.core.table import WeightTable
from vwlite.errors import DamagedFileError, InputError, OptionError
from vwlite.formats.model_file import ModelHeader, SavedModel, named_planes
from vwlite.formats.slots import has_negative_state, put_slots
from vwlite.formats.vw_model.header import Fields, VwHeader, read_header
from vwlite.formats.vw_model.resume import ResumeBlock, read_resume_block
from vwlite.learners.sgd import Sgd
from vwlite.options import syntax
from vwlite.options.schedule import Schedule
from vwlite.options.settings import Settings
from vwlite.options.vw_spelling import OBEYED, UPDATE_FLAGS, parsed_options, settings_from_stored
from vwlite.reductions.stack import Blueprint

FIRST_WITH_PENALTY_IN_BLOCK = (9, 0, 0)
FIRST_WITH_STORED_UPDATE_RULE = (9, 0, 0)
FIRST_WITH_COUNTED_CLOCKS = (9, 7, 0)
# VW gives a model this range under logistic and poisson loss, whatever the labels.
RANGE_OF_SCORE_LOSSES = (-50, 50)
RECORDS_PER_READ = 1 << 16


class VwModelFile(SavedModel):
    """Its state holds only what VW saves. A model that loads it starts the rest afresh."""

    def __init__(self, path: str, file: BinaryIO, given: Settings) -> None:
        super().__init__(path, file)
        with self.reading():
            self._fields = Fields(file)
            self._vw = read_header(self._fields, path)
            self.origin = f"VW {self._vw.version}"
            self._stored = parsed_options(self._vw.options)
            self.settings = self._settings(given)
            self._blueprint = Blueprint(self.settings)
            state = self._read_state()
            planes = self._blueprint.optimizer.planes(self.settings) if "optimizer" in state else ["weight"]
            self.header = ModelHeader(self.settings.kept(), {}, self._blueprint.shape.lanes, planes, state)
        bounds = state["bounds"]
        self.lacks_loss = (bounds["low"], bounds["high"]) == RANGE_OF_SCORE_LOSSES and not self.settings.plt

    def read_weights(self, table: WeightTable, planes: int, only_live: bool = False) -> None:
        listed, slot_words = named_planes(self.header.planes), self._vw.slot_words
        with self.reading():
            while records := self._file.read(RECORDS_PER_READ * 4 * (slot_words + len(listed))):
                # Sums of squares and scales are never negative, so these must be weights out of step.
                if self._blueprint.optimizer is Sgd and has_negative_state(records, len(listed), slot_words):
                    raise DamagedFileError(
                        "its weights do not fit its update rule, as happens when VW saves under -t "
                        "without --predict_only_model"
                    )
                put_slots(records, listed, table, slot_words, planes, only_live)

    def _settings(self, given: Settings) -> Settings:
        vw = self._vw
        try:
            if vw.topics:
                raise OptionError("it uses --lda, which vwlite does not support")
            settings = settings_from_stored(self._stored).replace(
                bit_precision=vw.bits,
                id=vw.id or None,
                ngram=tuple("".join(map(syntax.spell_group, value)) for value in vw.ngrams),
                skips=tuple("".join(map(syntax.spell_group, value)) for value in vw.skips),
                **_fixed_bounds(vw),
            )
        except OptionError as error:
            raise InputError(f"the VW model {self.path} cannot be used: {error}") from None
        if vw.release < FIRST_WITH_STORED_UPDATE_RULE and not UPDATE_FLAGS & set(settings.given):
            # VW itself relied on these being given again.
            settings = settings.replace(**{name: True for name in UPDATE_FLAGS if name in given.given})
        # VW leaves these out, so to give them is to say how the model was trained.
        settings = settings.replace(**{name: given.given.get(name) for name in OBEYED if name not in settings.given})
        return settings.replace(loss_function="logistic") if settings.plt else settings

    def _read_state(self) -> dict[str, Any]:
        settings, task = self.settings, self._blueprint.task.name
        state: dict[str, Any] = {"bounds": {"low": self._vw.low, "high": self._vw.high}}
        state[task] = {"has_learned": True, "lacks_numbering": True}
        if settings.plt:
            state[task] |= self._read_clocks()
        if settings.boosting and settings.alg != "BBM":
            says = self._counted_floats(settings.boosting)
            shares = self._fields.numbers(f"{len(says)}f") if settings.alg == "adaptive" else [0] * len(says)
            state["boosting"] = {"alphas_and_shares": _finite([*says, *shares])}
        if self._flag():
            state |= self._read_resume_state()
        _finite([*state["bounds"].values()])
        return state

    def _read_clocks(self) -> dict[str, Any]:
        nodes = self._blueprint.task.needs(self.settings).width
        if self._vw.release >= FIRST_WITH_COUNTED_CLOCKS:
            return {"clocks": _finite(self._counted_floats(nodes))}
        has_clocks = self._flag() and not Schedule.of(self.settings).is_adaptive
        return {"clocks": _finite([*self._fields.numbers(f"{nodes}f")])} if has_clocks else {}

    def _read_resume_state(self) -> dict[str, Any]:
        problems = self._blueprint.shape.problems
        has_all_totals = "per_model_save_load" in self._stored and self._blueprint.optimizer is Sgd
        penalty = None
        if self._vw.release < FIRST_WITH_PENALTY_IN_BLOCK:
            penalty = (float(self._stored.get("l1_state", ["0"])[-1]), float(self._stored.get("l2_state", ["1"])[-1]))
        block = read_resume_block(self._fields, problems if has_all_totals else 1, penalty)
        _finite([block.clock, block.threshold, block.factor])
        return _state_of(block, problems if self._blueprint.optimizer is Sgd else 1)

    def _counted_floats(self, count: int) -> list[float]:
        if self._fields.number("I") != count:
            raise DamagedFileError("the state of a reduction does not fit its options")
        return [*self._fields.numbers(f"{count}f")]

    def _flag(self) -> bool:
        if (flag := self._fields.number("B")) > 1:
            raise DamagedFileError("what follows its header does not fit its options")
        return bool(flag)


def _fixed_bounds(header: VwHeader) -> dict[str, float]:
    """A range that follows the labels includes 0, so any other was set by an option."""
    if header.low > 0:
        return {"min_prediction": header.low}
    return {"max_prediction": header.high} if header.high < 0 else {}


def _finite(numbers: list[float]) -> list[float]:
    if not all(map(math.isfinite, numbers)):
        raise DamagedFileError("its state has a number that is not finite")
    return numbers


def _state_of(block: ResumeBlock, problems: int) -> dict[str, Any]:
    totals = [total for pair in zip(block.weight_totals, block.norm_totals, strict=True) for total in pair]
    return {
        "bounds": {"low": block.low, "high": block.high},
        "clock": {"seen": block.clock, "learned": block.clock},
        "optimizer": {
            "threshold": block.threshold,
            "factor": block.factor,
            "has_only_ones": False,
            "totals": totals + [0] * (2 * problems - len(totals)),
        },
        "totals": {**block._asdict(), "loss_at_row": block.loss - block.loss_since_row},
    }
