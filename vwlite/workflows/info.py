"""`vwlite info`: what a saved model holds."""

import json
import shlex
from collections.abc import Iterator, Sequence

from vwlite.engine.merging import slots_of
from vwlite.engine.model import Model, open_model
from vwlite.engine.report import learner_names
from vwlite.formats.blend_file import is_blend
from vwlite.formats.model_file import TABLE_RECIPE, SavedModel
from vwlite.options.settings import OPTIONS, Settings
from vwlite.workflows.printable import printable

Fact = tuple[str, str]

MOST_DENSE_BITS = 28
MOST_ITEMS_SHOWN = 20
BYTES_PER_WEIGHT = 8  # in a list of slots


def facts_of(path: str) -> list[Fact]:
    if is_blend(path):
        return [*_blend_facts(path)]
    with open_model(Settings(initial_regressor=path)) as saved:
        is_huge = saved.settings.bit_precision > MOST_DENSE_BITS
        model = Model(saved.settings.replace(testonly=True, sparse_weights=is_huge), {})
        model.load(saved)
        with saved.reading():
            return [("format", saved.origin), *_table_facts(saved), *_model_facts(saved, model), *_history(saved)]


def format_facts(facts: list[Fact]) -> str:
    width = max(len(name) for name, _ in facts)
    return "\n".join(printable(f"{name:{width}}  {value}") for name, value in facts)


def _model_facts(saved: SavedModel, model: Model) -> Iterator[Fact]:
    settings, bounds, table = saved.settings, model.parts.bounds, model.table
    yield "options", shlex.join(_typed(settings)) or "the defaults"
    if saved.lacks_loss:
        yield "loss", "not recorded; by the range, logistic or poisson"
    yield "learners", ", ".join(learner_names(model))
    yield "score range", f"{bounds.low:g} to {bounds.high:g}"
    used = len(slots_of(model)) // BYTES_PER_WEIGHT
    yield "weights", f"{used:,} of 2^{table.bits} are not zero ({used / table.slots:.1%})"
    if table.problems > 1:
        yield "sub-models", f"{table.problems:,}"


def _history(saved: SavedModel) -> Iterator[Fact]:
    totals = saved.header.state.get("totals")
    yield "resumable", "yes" if totals else "no; it holds only what prediction needs"
    if totals and totals["examples"]:
        passes = "" if totals["passes"] < 2 else f" in {totals['passes']} passes"
        yield "last run", f"{totals['examples']:,} examples{passes}"
    if totals and totals["labelled_weight"] > 0:
        yield "average loss", f"{totals['loss'] / totals['labelled_weight']:f} while learning"


def _typed(settings: Settings) -> Iterator[str]:
    for name, value in settings.kept().items():
        option = OPTIONS[name]
        for each in value if option.repeats else [value]:
            spelled = f"{each:.7g}" if isinstance(each, float) else str(each)
            yield from [option.flag] if option.is_switch else [option.flag, spelled]


def _table_facts(saved: SavedModel) -> Iterator[Fact]:
    if TABLE_RECIPE in saved.attachments:
        yield "kind", "table model, for `vwlite predict`"
        recipe = json.loads(saved.attachments[TABLE_RECIPE])
        yield "task", recipe["task"]
        if recipe["labels"]:
            yield "labels", _listed(recipe["labels"])
        yield "columns", _listed([f"{name} ({role})" for name, role, *_ in recipe["columns"]])
        if scores := recipe.get("held_out_scores"):
            yield "held out", _listed([f"{metric} {score:.4f}" for metric, score in scores.items()])


def _blend_facts(path: str) -> Iterator[Fact]:
    from vwlite.workflows.blending.saved import Blend

    blend = Blend.open(path)
    mixer = blend.mixer
    method = "stack" if mixer.second_level else "weighted blend"
    yield "kind", f"{method} of {'table' if blend.kind == 'table' else 'VW-style'} models, for `vwlite predict`"
    yield "task", str(mixer.task)
    if blend.labels:
        yield "labels", _listed(blend.labels)
    for member, share in zip(blend.members, mixer.shares, strict=True):
        yield "member", f"{member.name} ({share:.0%})"


def _listed(names: Sequence[str]) -> str:
    rest = len(names) - MOST_ITEMS_SHOWN
    return ", ".join(names[:MOST_ITEMS_SHOWN]) + (f" and {rest:,} more" if rest > 0 else "")
