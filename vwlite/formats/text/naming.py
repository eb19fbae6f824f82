"""VW's names for the feature that was added last."""

from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import Span
from cython.cimports.vwlite.core.machine import Bytes, Fallible


def name_in_full(features: FeatureList, text: Bytes, space: Span, stem: Span, value: Span) -> Fallible:
    """Write `namespace^stem^value`, leaving out an empty namespace or value."""
    start = features.text.size
    if space.count:
        features.text.append(text + space.start, space.count)
        features.text.push(ord("^"))
    kept_stem = Span(start=features.text.size, count=stem.count)
    features.text.append(text + stem.start, stem.count)
    if value.count:
        features.text.push(ord("^"))
        features.text.append(text + value.start, value.count)
    features.close_name(features.count - 1, start)
    features.names[features.count - 1].stem = kept_stem


def name_constant(features: FeatureList) -> Fallible:
    start = features.text.size
    features.text.text(b"Constant")
    features.close_name(features.count - 1, start)
