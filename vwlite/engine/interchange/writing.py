"""--vw_model: a model as a file that VW loads."""

import os
import struct
from collections.abc import Iterator

from vwlite.engine.model import Model
from vwlite.errors import OptionError, OutputError
from vwlite.formats.model_file import TABLE_RECIPE, named_planes
from vwlite.formats.outputs import Write
from vwlite.formats.slots import list_slots
from vwlite.formats.vw_model.header import LONGEST_ID, VALUE_BYTES, VwHeader, packed_header
from vwlite.formats.vw_model.resume import ResumeBlock, packed_resume_block
from vwlite.learners.sgd import Sgd
from vwlite.options import syntax
from vwlite.options.schedule import Schedule
from vwlite.options.settings import Settings
from vwlite.options.vw_spelling import UPDATE_FLAGS, added_options, stored_options


def check_expressible(model: Model) -> None:
    """Refuse a model with which VW would fail, or predict something else."""
    if TABLE_RECIPE in model.attachments:
        raise OptionError(
            "--vw_model: VW cannot make a table model's features; train on the output of `vwlite convert` instead"
        )
    for obstacle in _obstacles(model.settings):
        raise OptionError(f"--vw_model: {obstacle}")


def _obstacles(settings: Settings) -> Iterator[str]:
    for name in ("ngram", "skips"):
        for value in getattr(settings, name):
            if len(syntax.groups(value)) > VALUE_BYTES:
                yield f"VW keeps only {VALUE_BYTES} characters of --{name} {value}"
    if len(os.fsencode(settings.id or "")) > LONGEST_ID:
        yield f"VW keeps only {LONGEST_ID} bytes of --id"
    if any(" " in spec for spec in settings.dictionary):
        yield "VW cannot keep a --dictionary that has a space in its name or namespace"
    if settings.named_labels and (settings.multilabel_oaa or settings.plt):
        yield "VW has no --named_labels for multilabel tasks"
    if settings.link == "poisson" and (settings.multilabel_oaa or settings.ect):
        yield "with --link poisson, VW takes every yes-or-no score for a yes"
    if (settings.csoaa and (settings.bootstrap or settings.boosting)) or (settings.plt and settings.boosting):
        yield "VW would not choose classes by the combined score of --bootstrap or --boosting"


def write_vw_model(model: Model, write: Write) -> None:
    check_expressible(model)
    settings, bounds = model.settings, model.parts.bounds
    has_state = model.optimizer.is_online and not settings.predict_only_model
    if not has_state:
        model.optimizer.penalty.settle_now()
    if settings.nn and model.turn:
        raise OutputError(
            f"cannot write {settings.vw_model or 'a VW model'}: class 0 came after learning had begun, and "
            "a network cannot be numbered anew; train with --indexing 0"
        )
    header = VwHeader(
        settings.id or "",
        bounds.low,
        bounds.high,
        settings.bit_precision,
        [*map(syntax.groups, settings.ngram)],
        [*map(syntax.groups, settings.skips)],
        _options(model, has_state),
    )
    write(packed_header(header) + b"".join(_reduction_state(model)) + bytes([has_state]))
    if has_state:
        has_all_totals = settings.per_model_save_load and isinstance(model.optimizer, Sgd)
        write(packed_resume_block(resume_block(model, model.table.problems if has_all_totals else 1)))
    planes = named_planes(model.optimizer.planes(settings)) if has_state else [0]
    write(list_slots(model.table, planes, header.slot_words, model.turn))


def _options(model: Model, has_state: bool) -> str:
    # With --bfgs in a model, VW loads it only for more of the same; without, it is any linear model.
    settings = model.settings.replace(bfgs=None)
    if not isinstance(model.optimizer, Sgd):
        settings = settings.replace(**dict.fromkeys(UPDATE_FLAGS))
    if (settings.oaa or settings.csoaa) and model.task.state()["first_class"] == 0:
        settings = settings.replace(indexing=0)
    if settings.plt:
        # VW would apply the link on top of the tree's own.
        settings = settings.replace(link=None)
    settings = settings.replace(spelling=tuple(value or "_" for value in settings.spelling))
    if settings.named_labels:
        settings = settings.replace(named_labels=",".join(syntax.class_names(settings.named_labels)))
    return added_options(settings) + stored_options(settings, has_state, model.parts.random.state)


def _reduction_state(model: Model) -> Iterator[bytes]:
    settings = model.settings
    if settings.plt:
        clocks = model.task.state()["clocks"]
        yield struct.pack(f"<I{len(clocks)}f", len(clocks), *clocks)
    if settings.boosting and settings.alg != "BBM":
        numbers = model.state()["boosting"]["alphas_and_shares"]
        numbers = numbers if settings.alg == "adaptive" else numbers[: settings.boosting]
        yield struct.pack(f"<I{len(numbers)}f", settings.boosting, *numbers)


def resume_block(model: Model, problems: int = 1) -> ResumeBlock:
    """Give the state for resuming, with the totals of the first few sub-problems."""
    totals, bounds, clock, penalty = model.totals, model.parts.bounds, model.parts.clock, model.optimizer.penalty
    sums = model.optimizer.state().get("totals", [0.0, 0.0])
    start = -2 * model.turn % len(sums)
    sums = (sums[start:] + sums[:start])[: 2 * problems]
    return ResumeBlock(
        initial_t=Schedule.of(model.settings).initial_t,
        norm_totals=sums[1::2],
        # VW's clock stands still under multi-line examples.
        clock=clock.learned if model.blueprint.is_multiline else clock.seen,
        loss=totals.loss,
        loss_since_row=totals.loss - totals.loss_at_row,
        next_row=totals.next_row,
        low=bounds.low,
        high=bounds.high,
        labelled_weight=totals.labelled_weight,
        label_sum=totals.label_sum,
        unlabelled_weight=totals.unlabelled_weight,
        examples=totals.examples,
        features=totals.features,
        weight_totals=sums[::2],
        labelled_weight_at_row=totals.labelled_weight_at_row,
        passes=totals.passes,
        threshold=penalty.threshold,
        factor=penalty.factor,
    )
