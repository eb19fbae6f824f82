"""-q, --cubic, --interactions and --ignore_linear."""

import cython
from cython.cimports.vwlite.core.batch import Batch
from cython.cimports.vwlite.core.feature_list import FeatureList
from cython.cimports.vwlite.core.layout import Rows
from cython.cimports.vwlite.core.machine import OK, Fallible, u32
from cython.cimports.vwlite.features.crossing import Crossing
from cython.cimports.vwlite.features.transform import Transform

from vwlite.features.grouping import groups_in
from vwlite.features.terms import expand_terms, typed_terms
from vwlite.options import syntax
from vwlite.options.settings import Settings

FEATURES_PER_BATCH = cython.declare(cython.const[u32], 1 << 18)


def make_crossing(settings: Settings) -> Crossing:
    return Crossing(settings.permutations, syntax.groups("".join(settings.ignore_linear)))


class Interactions(Transform):
    """Flattens each example into its linear and crossed features, until a batch has its fill.

    The examples after that keep their groups, and are crossed piecemeal as they are learned.
    """

    crossing: Crossing
    typed: list[bytes]
    known_groups: set[int]
    leaves_duplicates: cython.bint
    postpones_all: cython.bint
    terms: bytes
    is_full: cython.bint

    def __init__(self, settings: Settings, postpones_all: cython.bint) -> None:
        self.crossing = make_crossing(settings)
        self.typed = typed_terms(settings)
        self.leaves_duplicates = settings.leave_duplicate_interactions
        self.postpones_all = postpones_all
        self.known_groups = set()
        self.list_terms()

    def list_terms(self) -> None:
        terms = expand_terms(self.typed, self.known_groups, bool(self.leaves_duplicates))
        self.terms = b"".join([bytes([len(term)]) + term for term in terms])

    def apply(self, batch: Batch) -> None:
        # A term with an absent group makes nothing, so terms for more groups than needed do no harm.
        if syntax.WILDCARD in b"".join(self.typed) and (new_groups := groups_in(batch) - self.known_groups):
            self.known_groups |= new_groups
            self.list_terms()
        self.is_full = self.postpones_all
        batch.terms.size = 0
        batch.terms.extend(self.terms)
        Transform.apply(self, batch)

    def rewrite_row(self, row: Rows, source: FeatureList, target: FeatureList) -> Fallible:
        first = target.count
        first_character = target.text.size
        if first < FEATURES_PER_BATCH and not self.is_full:
            groups = source.groups + row.groups.start
            row.unused_features = self.crossing.begin(groups, row.groups.count, self.batch.terms, source, target)
            self.crossing.fill(FEATURES_PER_BATCH - first, source, target)
            if self.crossing.is_finished():
                return OK
        self.is_full = True
        target.count = first
        target.text.size = first_character
        row.needs_crossing = True
        return Transform.rewrite_row(self, row, source, target)
