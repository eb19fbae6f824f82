"""What tuning prints: the ranked table, or the same as JSON."""

import shlex
import statistics
from collections.abc import Iterator
from typing import Any

from vwlite.metrics.summary import format_score
from vwlite.workflows.fold_scores import aligned, mean_and_spread, spread_of
from vwlite.workflows.tuning.subject import spell, words_of
from vwlite.workflows.tuning.trials import Trial, Trials

MOST_ROWS_OF_SEARCH = 10


def score_of_choosing(trials: Trials) -> float | None:
    """Score each fold by the candidate that is best on the others. The best of many means is partly luck."""
    complete = list(filter(trials.is_complete, trials.ranking()))
    if len(complete) < 2:
        return None
    folds = set(range(trials.folds.total))

    def chosen_without(fold: int) -> Trial:
        return max(complete, key=lambda trial: trials.merit(trial, folds - {fold}))

    return statistics.fmean(chosen_without(fold).scores[fold] for fold in sorted(folds))


def ranking_lines(trials: Trials, shows_all: bool) -> Iterator[str]:
    subject, folds, ranking = trials.subject, trials.folds, trials.ranking()
    kind = "ordered" if folds.is_ordered else "stratified"
    yield f"{subject.name}: {subject.task}, {subject.rows:,} rows, {folds.total} {kind} folds"
    shown = ranking if shows_all else ranking[:MOST_ROWS_OF_SEARCH]
    rows = [
        (str(rank), *mean_and_spread(trial.scores.values()), str(len(trial.scores)), spell(trial.candidate))
        for rank, trial in enumerate(shown, 1)
    ]
    yield from aligned([("rank", trials.metric_name, "spread", "folds", "options"), *rows])
    if len(shown) < len(ranking):
        yield f"and {len(ranking) - len(shown):,} more, which --json lists"
    if len(ranking) == 1:
        yield "by fold: " + " ".join(format_score(score) for _, score in sorted(ranking[0].scores.items()))
    if (score := score_of_choosing(trials)) is not None:
        yield f"with the best chosen anew for each fold, by the other folds: {trials.metric_name} {format_score(score)}"
    best = ranking[0]
    yield f"{'best' if trials.is_complete(best) else 'best so far'}: {shlex.join(subject.command_line(best.candidate))}"
    if options := subject.prediction_options(best.candidate):
        yield f"a model does not keep these, so give them when you predict: {shlex.join(words_of(options))}"


def ranking_record(trials: Trials, ending: str) -> dict[str, Any]:
    subject, ranking = trials.subject, trials.ranking()

    def record(trial: Trial) -> dict[str, Any]:
        return {
            "options": trial.candidate,
            "mean": trial.mean,
            "spread": spread_of(trial.scores.values()) if len(trial.scores) > 1 else None,
            "scores": [trial.scores.get(fold) for fold in range(trials.folds.total)],
            "command": shlex.join(subject.command_line(trial.candidate)),
        }

    return {
        "data": subject.name,
        "task": subject.task,
        "rows": subject.rows,
        "folds": trials.folds.total,
        "ordered": trials.folds.is_ordered,
        "metric": trials.metric_name,
        "higher_is_better": trials.sign > 0,
        "ending": ending,
        "best": record(ranking[0]),
        "score_of_choosing": score_of_choosing(trials),
        "ranking": list(map(record, ranking)),
        "failures": [{"options": trial.candidate, "error": str(trial.error)} for trial in trials.failures()],
    }
