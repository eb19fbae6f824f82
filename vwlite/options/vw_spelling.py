"""A model's options as VW writes them into its own files."""

import struct

from vwlite.options import syntax
from vwlite.options.settings import OPTIONS, Settings

VW_VERSION = "9.11.9"
ALWAYS_STORED = {
    *("hash", "hash_seed", "redefine", "noconstant", "affix", "spelling", "dictionary"),
    *("quadratic", "cubic", "interactions", "link", "binary", "multilabel_oaa"),
    *("ftrl", "coin", "pistol", "bfgs", "named_labels", "oaa", "indexing", "csoaa", "csoaa_ldf", "wap_ldf"),
    *("csoaa_rank", "ect", "plt", "kary_tree", "lrq", "lrqdropout", "nn", "inpass"),
    *("bootstrap", "bs_type", "boosting", "alg"),
}
STORED_WITH_STATE = {"learning_rate", "power_t", "sgd", "adaptive", "normalized", "invariant"}
STORED_LAST = ("ignore", "ignore_linear", "keep")


def stored_options(settings: Settings, has_state: bool, random_state: int) -> str:
    words = []
    for name in sorted((ALWAYS_STORED | STORED_WITH_STATE if has_state else ALWAYS_STORED) & set(settings.given)):
        value = settings.given[name]
        for each in value if OPTIONS[name].repeats else [value]:
            words += [f"--{name}"] if OPTIONS[name].is_switch else [f"--{name}", _spelled(each)]
    for name in STORED_LAST:
        if letters := sorted(set(syntax.groups("".join(getattr(settings, name))))):
            words += [f"--{name}", "".join(map(syntax.spell_group, letters))]
    if random_state:
        words += ["--random_seed", str(random_state)]
    return "".join(f" {word}" for word in words)


def _spelled(value: object) -> str:
    if isinstance(value, float):
        return f"{struct.unpack('f', struct.pack('f', value))[0]:.15g}"
    # VW splits its options at spaces.
    return str(value).replace(" ", r"\x20")
