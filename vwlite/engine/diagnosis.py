"""What a finished run can tell is amiss, each with its remedy. A healthy run has no findings."""

from collections.abc import Iterator

from vwlite.engine.model import Model
from vwlite.engine.recipe import named_groups
from vwlite.engine.review import DataFacts
from vwlite.features.grouping import DICTIONARY_KEY
from vwlite.learners.census import has_any_weight, share_of_rows_in_use
from vwlite.options import syntax
from vwlite.options.settings import OPTIONS, Settings

# With fewer changes of label expected than this, a long run of one label could be chance.
FEWEST_EXPECTED_CHANGES = 20
SORTED_SHARE_OF_CHANGES = 0.1
CROWDED_SHARE = 0.5


def diagnose(model: Model, facts: DataFacts, learned: bool) -> Iterator[str]:
    settings = model.settings
    yield from _unmatched_groups(settings, facts)
    if learned:
        yield from _label_order(settings, facts)
        yield from _holdout_classes(model, facts)
    if settings.binary and settings.initial_regressor and model.parts.bounds.low >= 0:
        yield "--binary cuts at 0, but this model was trained on no negative label; train it with --binary too"
    if settings.testonly and not settings.initial_regressor:
        yield "-t without -i predicts with an untrained model; name the model with -i"
    outputs_model = settings.final_regressor or settings.vw_model or settings.readable_model or settings.invert_hash
    if learned and settings.initial_regressor and settings.predictions and not outputs_model:
        yield "without -t the model went on learning from these labels as it predicted; add -t to test it"
    if settings.passes > 1 and (settings.predictions or settings.raw_predictions):
        yield "the predictions hold one row per example for every pass; for one row each, run again with -t -i"


def _unmatched_groups(settings: Settings, facts: DataFacts) -> Iterator[str]:
    missing = {name: groups - facts.groups for name, groups in named_groups(settings).items()}
    if facts.written_groups:
        moved = {group for rule in settings.redefine for group in syntax.redefinition(rule)[1]}
        missing["redefine"] = moved - facts.written_groups - {syntax.WILDCARD}
    if DICTIONARY_KEY in missing.get("dictionary", ()) and facts.groups:
        missing["dictionary"].remove(DICTIONARY_KEY)
        yield "--dictionary: no word of the data is listed; check its spelling, spaces and encoding"
    for name, groups in missing.items():
        if groups and facts.groups | facts.written_groups:
            letters = " or ".join(
                f"'{chr(group) if group == syntax.DEFAULT_GROUP else syntax.spell_group(group)}'"
                for group in sorted(groups)
            )
            yield (
                f"{OPTIONS[name].flag}: no namespace in the data starts with {letters}; "
                "each letter selects every namespace that starts with it, and case matters"
            )


def _label_order(settings: Settings, facts: DataFacts) -> Iterator[str]:
    if settings.shuffle:
        return
    sizes = facts.label_counts.values()
    # In a random order, this many neighbours would have different labels, and half of them falling.
    expected = facts.labelled * (1 - sum((size / facts.labelled) ** 2 for size in sizes))
    if expected >= FEWEST_EXPECTED_CHANGES and 2 * min(facts.rises, facts.falls) < SORTED_SHARE_OF_CHANGES * expected:
        yield (
            "the labels look sorted, so the model favours the last ones and the loss above is far too "
            "hopeful; pass --shuffle"
        )


def _holdout_classes(model: Model, facts: DataFacts) -> Iterator[str]:
    labels = facts.label_counts
    unlearned = [f"{label:g}" for label in labels if label not in facts.learned_labels]
    if unlearned and (len(labels) <= 2 or model.task.label_type == "MULTICLASS"):
        yield (
            f"every example with label {', '.join(unlearned[:5])} was held out, so it was never learned; "
            "pass --shuffle or --holdout_off"
        )


def diagnose_weights(model: Model) -> Iterator[str]:
    settings = model.settings
    if model.optimizer.penalty.has_flipped:
        yield "--l2 is so strong that single steps wiped out or reversed every weight; lower it"
    if model.parts.bounds.has_met_nan:
        yield "some scores were not numbers and counted as 0; scale down the features"
    if not has_any_weight(model.optimizer):
        remedy = "lower --l1" if settings.l1 else "check the labels, the features and -l"
        yield f"every weight is 0, so the model predicts the same for all examples; {remedy}"
    elif not _starts_filled(settings) and (share := share_of_rows_in_use(model.optimizer)) > CROWDED_SHARE:
        yield (
            f"{share:.0%} of the weight table is in use, so many features share a weight; "
            f"raise -b above {settings.bit_precision}"
        )


def _starts_filled(settings: Settings) -> bool:
    return bool(
        settings.initial_weight
        or settings.random_weights
        or settings.normal_weights
        or settings.truncated_normal_weights
    )
