"""The cross-validated scores of a blend and its members, and how they are printed."""

import math
import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from vwlite.errors import InputError
from vwlite.metrics import Metric
from vwlite.workflows.blending.members import Members
from vwlite.workflows.blending.mixer import Mixer
from vwlite.workflows.blending.rules import describe_rule
from vwlite.workflows.fold_scores import aligned, mean_and_spread, spread_of

RULE_FIELDS = ("threshold", "min_labels", "share_of_best")


class Assessment(NamedTuple):
    members: Members
    metric: Metric
    mixer: Mixer  # fitted on all rows
    scores: list[tuple[float, ...]]  # of each member and then of the blend, by fold

    @property
    def name(self) -> str:
        return "stack" if self.mixer.second_level else "blend"

    def better_member(self) -> str | None:
        sign = 1 if self.metric.higher_is_better else -1
        *merits, of_blend = (sign * statistics.fmean(scores) for scores in self.scores)
        return self.members.files[merits.index(max(merits))].path if max(merits) > of_blend else None

    def lines(self) -> Iterator[str]:
        truth = self.members.truth
        yield f"{truth.task}, {len(truth):,} rows, {self.members.folds.total} folds"
        names = [*(file.path for file in self.members.files), self.name]
        shares = [*(f"{share:.2f}" for share in self.mixer.shares), ""]
        rows = [
            (*mean_and_spread(scores), share, name)
            for scores, share, name in zip(self.scores, shares, names, strict=True)
        ]
        yield from aligned([(self.metric.name, "spread", "weight", "model"), *rows])
        if rule := describe_rule(self.mixer.decider):
            yield f"threshold: {rule}"

    def record(self) -> dict[str, Any]:
        def of(scores: tuple[float, ...]) -> dict[str, Any]:
            spread = spread_of(scores) if len(scores) > 1 else None
            return {"mean": statistics.fmean(scores), "spread": spread, "scores": scores}

        members = zip(self.members.files, self.mixer.shares.tolist(), self.scores[:-1], strict=True)
        return {
            "task": self.mixer.task,
            "rows": len(self.members.truth),
            "folds": self.members.folds.total,
            "metric": self.metric.name,
            "higher_is_better": self.metric.higher_is_better,
            "members": [{"file": file.path, "weight": share, **of(scores)} for file, share, scores in members],
            "blend": {"stacked": bool(self.mixer.second_level), **of(self.scores[-1])},
            "rule": describe_rule(self.mixer.decider)
            and {name: vars(self.mixer.decider)[name] for name in RULE_FIELDS},
        }


def assess(members: Members, metric: Metric, stacks: bool, threads: int) -> Assessment:
    """Score each fold by weights and a threshold that were fitted without it."""

    def score_fold(fold: int) -> list[float]:
        training, scored = members.folds.training(fold), members.folds.scored(fold)

        def mixed(chosen: slice, stacks: bool) -> float:
            margins = members.margins[chosen]
            mixer = Mixer.fit(margins[:, training], members.truth.take(training), metric, stacks)
            return metric(mixer.outcomes(margins[:, scored], members.truth.take(scored)))

        # A member that has no probabilities is given them, as a blend of one.
        own = [
            metric(file.outcomes.take(scored)) if metric.is_available(file.outcomes) else mixed(slice(i, i + 1), False)
            for i, file in enumerate(members.files)
        ]
        scores = [*own, mixed(slice(None), stacks)]
        if any(map(math.isnan, scores)):
            raise InputError(f"{metric.name} is undefined on a fold, whose rows are too alike; try another --metric")
        return scores

    pool = ThreadPoolExecutor(threads)
    try:
        whole = pool.submit(Mixer.fit, members.margins, members.truth, metric, stacks)
        by_fold = list(pool.map(score_fold, range(members.folds.total)))
        return Assessment(members, metric, whole.result(), list(zip(*by_fold, strict=True)))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
