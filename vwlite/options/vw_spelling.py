"""A model's options as VW writes them into its own files."""

import re
from collections.abc import Iterable, Iterator

from vwlite.errors import OptionError
from vwlite.options import syntax
from vwlite.options.declaration import Kept
from vwlite.options.rounding import float32
from vwlite.options.settings import OPTIONS, Settings

VW_VERSION = "9.11.9"
ALWAYS_STORED = {
    *("hash", "hash_seed", "redefine", "noconstant", "affix", "spelling", "dictionary"),
    *("quadratic", "cubic", "interactions", "link", "binary", "multilabel_oaa", "chain_hash", "per_model_save_load"),
    *("ftrl", "coin", "pistol", "bfgs", "named_labels", "oaa", "indexing", "csoaa", "csoaa_ldf", "wap_ldf"),
    *("csoaa_rank", "ect", "plt", "kary_tree", "lrq", "lrqdropout", "nn", "inpass"),
    *("bootstrap", "bs_type", "boosting", "alg"),
}
UPDATE_FLAGS = {"sgd", "adaptive", "normalized", "invariant"}
STORED_WITH_STATE = {"learning_rate", "power_t", *UPDATE_FLAGS}
STORED_LAST = ("ignore", "ignore_linear", "keep")
# VW leaves these out of its own models, and then sees other features. It obeys them if they are there.
OBEYED = ("feature_limit", "leave_duplicate_interactions", "permutations", "sort_features")
# These say how the rest of the file is laid out, and nothing more.
OF_THE_LAYOUT = {"l1_state", "l2_state", "per_model_save_load", "save_resume"}
# Old versions spell out these defaults of options that vwlite lacks.
IDLE_DEFAULTS = {"error": ["0"]}
SYNONYMS = {"conjugate_gradient": "bfgs"}


def stored_options(settings: Settings, has_state: bool, random_state: int) -> str:
    names = ALWAYS_STORED | STORED_WITH_STATE if has_state else ALWAYS_STORED
    words = [*_words(settings, names)]
    for name in STORED_LAST:
        if letters := sorted(set(syntax.groups("".join(getattr(settings, name))))):
            words += [f"--{name}", "".join(map(syntax.spell_group, letters))]
    if random_state:
        words += ["--random_seed", str(random_state)]
    return "".join(f" {word}" for word in words)


def added_options(settings: Settings) -> str:
    return "".join(f" {word}" for word in _words(settings, OBEYED))


def _words(settings: Settings, names: Iterable[str]) -> Iterator[str]:
    for name in sorted(set(names) & set(settings.given)):
        value = settings.given[name]
        for each in value if OPTIONS[name].repeats else [value]:
            yield from [f"--{name}"] if OPTIONS[name].is_switch else [f"--{name}", _spelled(each)]


def _spelled(value: object) -> str:
    if isinstance(value, float):
        return f"{float32(value):.15g}"
    # VW splits its options at spaces.
    return str(value).replace(" ", r"\x20")


def parsed_options(text: str) -> dict[str, list[str]]:
    """Give the values of each option. VW quotes nothing, so a value runs up to the next option."""
    options: dict[str, list[str]] = {}
    for option in re.split(r" --(?=[A-Za-z])", f" {text}")[1:]:
        name, *value = re.split(r"[ =]", option, maxsplit=1)
        options.setdefault(name, []).extend(value)
    return options


def settings_from_stored(stored: dict[str, list[str]]) -> Settings:
    """Take only what shapes a model, so that a model can never name a file to write."""
    values: dict[str, object] = {}
    for stored_name, texts in stored.items():
        name = SYNONYMS.get(stored_name, stored_name)
        if name in OF_THE_LAYOUT or IDLE_DEFAULTS.get(name) == texts:
            continue
        option = OPTIONS.get(name)
        if option is None or (option.kept is Kept.NO and name != "probabilities"):
            raise OptionError(f"it uses --{name}, which vwlite does not support in a model")
        if not (texts or option.is_switch):
            raise OptionError(f"its --{name} has no value")
        values[name] = True if option.is_switch else tuple(texts) if option.repeats else texts[-1]
    return Settings(**values)
