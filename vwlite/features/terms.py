"""The list of interactions: from what was typed to the terms that VW makes, in VW's order."""

import itertools
import math
from collections.abc import Iterable, Iterator

from vwlite.errors import OptionError
from vwlite.options import syntax
from vwlite.options.limits import MOST_INTERACTIONS
from vwlite.options.settings import Settings

WILDCARD_GROUPS = range(ord(" "), ord("~") + 1)


def typed_terms(settings: Settings) -> list[bytes]:
    return [syntax.groups(text) for text in (*settings.quadratic, *settings.cubic, *settings.interactions)]


def expand_terms(typed: Iterable[bytes], present: Iterable[int], leaves_duplicates: bool) -> list[bytes]:
    """Fill the wildcards with the groups that are present, and put the terms in order."""
    fillers = sorted(group for group in present if group in WILDCARD_GROUPS)
    terms = normalise(typed, leaves_duplicates)
    if not any(syntax.WILDCARD in term for term in terms):
        return terms
    counts = [term.count(syntax.WILDCARD) for term in terms]
    total = sum(len(fillers) ** n if leaves_duplicates else math.comb(len(fillers) + n, n) for n in counts)
    if total > MOST_INTERACTIONS:
        raise OptionError(
            f"over {len(fillers)} namespaces, the wildcards make more than the limit of "
            f"{MOST_INTERACTIONS:,} interactions; name the namespaces to cross"
        )
    filled = (each for term in terms for each in fill_wildcards(term, fillers, leaves_duplicates))
    return normalise(filled, leaves_duplicates)


def normalise(terms: Iterable[bytes], leaves_duplicates: bool) -> list[bytes]:
    """Sort the terms, drop rearrangements of earlier ones, and bring a term's repeated groups together."""
    ordered = sorted(terms, key=lambda term: (len(term), term))
    if not leaves_duplicates:
        firsts: dict[bytes, bytes] = {}
        for term in ordered:
            firsts.setdefault(bytes(sorted(term)), term)
        ordered = list(firsts.values())
    return [bytes(sorted(term)) if len(set(term)) < len(term) else term for term in ordered]


def fill_wildcards(term: bytes, fillers: list[int], leaves_duplicates: bool) -> Iterator[bytes]:
    count = term.count(syntax.WILDCARD)
    choices: Iterable[tuple[int, ...]]
    if leaves_duplicates:
        choices = itertools.product(fillers, repeat=count)
    else:
        # VW fills two wildcards in rising order, and three or more in falling order.
        choices = itertools.combinations_with_replacement(fillers if count <= 2 else fillers[::-1], count)
    for choice in choices:
        chosen = iter(choice)
        yield bytes(next(chosen) if group == syntax.WILDCARD else group for group in term)
