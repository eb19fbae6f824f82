"""The charts that suit each task."""

from collections.abc import Iterator

import numpy as np

from vwlite.metrics.counts import PRECISION, RECALL, Counts
from vwlite.metrics.distances import residuals
from vwlite.metrics.outcomes import Array, Outcomes, ratio
from vwlite.metrics.ranking import Ranking
from vwlite.metrics.thresholds import Rule, sweep_rows
from vwlite.workflows.evaluation.assessment import Assessment
from vwlite.workflows.evaluation.report.chart import Axis, Chart
from vwlite.workflows.evaluation.text import format_count, shortened

LABEL_STYLES = ("second", "third", "fourth", "fifth")
THRESHOLDS_TRIED = 99
CALIBRATION_BINS = 10
HISTOGRAM_BINS = 31
DOTS_SHOWN = 1500
# Axes leave out this share of the values at each end, so that a few wild ones do not squash the rest.
TAIL = 0.005

NamedRanking = tuple[str, str, Ranking]  # with its style and its name


def charts_of(assessment: Assessment) -> Iterator[Chart]:
    outcomes = assessment.outcomes
    if outcomes.task == "regression":
        yield from (_fit(outcomes), _errors(outcomes))
    elif outcomes.scores is not None and assessment.scorer.pooled_ranking.has_both:
        rankings = _rankings(assessment)
        yield from (_roc(rankings), _precision_recall(rankings))
        yield _confidence(outcomes) if outcomes.task == "multiclass" else _thresholds(assessment)
        yield _calibration(outcomes)
        if outcomes.task == "binary":
            yield from (_gains(assessment.scorer.pooled_ranking), _separation(assessment))


def _rankings(assessment: Assessment) -> list[NamedRanking]:
    scorer, outcomes = assessment.scorer, assessment.outcomes
    if outcomes.task == "binary":
        return [("main", shortened(outcomes.labels[1]), scorer.pooled_ranking)]
    scored = (label for label in assessment.commonest_labels(len(outcomes.labels)) if label < outcomes.columns)
    usable = (label for label in scored if scorer.rankings[label].has_both)
    singles = [
        (f"thin {style}", shortened(outcomes.labels[label]), scorer.rankings[label])
        for style, label in zip(LABEL_STYLES, usable, strict=False)
    ]
    return [*singles, ("main", "all labels pooled", scorer.pooled_ranking)]


def _roc(rankings: list[NamedRanking]) -> Chart:
    caption = "Positives found against negatives let in, as the threshold falls. The diagonal is chance."
    chart = Chart("ROC curve", caption, Axis("false positive rate"), Axis("true positive rate"))
    chart.line([0, 1], [0, 1], "guide")
    for style, name, ranking in rankings:
        negatives, positives = ranking.corners()
        chart.line(
            negatives / ranking.negatives, positives / ranking.positives, style, f"{name}: AUC {ranking.roc_auc():.3f}"
        )
    return chart


def _precision_recall(rankings: list[NamedRanking]) -> Chart:
    caption = "How precision falls as more of the positives are found. The level line is chance."
    chart = Chart("Precision and recall", caption, Axis("recall"), Axis("precision"))
    pooled = rankings[-1][2]
    chart.line([0, 1], [pooled.positives / (pooled.positives + pooled.negatives)] * 2, "guide")
    for style, name, ranking in rankings:
        counts = ranking.counts()
        recall = np.repeat(np.append(0, counts.f_score(RECALL)), 2)[1:-1]
        precision = np.repeat(counts.f_score(PRECISION), 2)
        chart.line(recall, precision, style, f"{name}: area {ranking.average_precision():.3f}")
    return chart


def _thresholds(assessment: Assessment) -> Chart:
    assert assessment.best
    outcomes, best = assessment.on_threshold_scale(), assessment.best
    is_binary = outcomes.task == "binary"
    if assessment.scale == "probability":
        axis = Axis("threshold on the probability", 0, _top_probability(outcomes))
    else:
        usual = _usual_range(
            outcomes.score_matrix(slice(None)) if is_binary else assessment.scorer.pooled_ranking.levels
        )
        axis = Axis.spanning("threshold on the score", [*usual, best.value if np.isfinite(best.value) else usual[0]])
    levels = np.linspace(axis.high, axis.low, THRESHOLDS_TRIED + 2)[1:-1]
    betas = (PRECISION, RECALL, assessment.beta)
    if is_binary:
        scores = outcomes.score_matrix(slice(None))[:, 0]
        hits, predicted = (_weight_from(levels, scores, _weights(outcomes) * only) for only in (outcomes.truth, 1))
        counts = Counts(hits, np.full(len(levels), assessment.scorer.pooled_ranking.positives), predicted)
        curves = np.array([counts.f_score(beta) for beta in betas])
    else:
        curves, _ = sweep_rows(outcomes, levels, betas, Rule(assessment.keeps_top))
    caption = "What each threshold would give" + ("." if is_binary else ", averaged over rows.")
    chart = Chart("Threshold", caption, axis, Axis("precision, recall, F-score"))
    if assessment.threshold is not None and axis.low <= assessment.threshold <= axis.high:
        chart.line([assessment.threshold] * 2, [0, 1], "guide", f"in use: {assessment.threshold:.3g}")
    names = {"thin second": "precision", "thin third": "recall", "main": assessment.f_name.upper()}
    # Above the highest score nothing is predicted, and precision means nothing.
    shown = slice(int(np.argmax(curves[0] > 0)), None)
    for (style, name), curve in zip(names.items(), curves, strict=True):
        chart.line(levels[shown], curve[shown], style, name)
    chart.dots(best.value, best.f_score, "main", name=f"best: {best.f_score:.3f} at {best.value:.3g}")
    return chart


def _confidence(outcomes: Outcomes) -> Chart:
    confidence = np.concatenate([outcomes.score_matrix(rows).max(axis=1) for rows in outcomes.row_blocks()])
    axis = Axis.spanning(f"least {_quantity(outcomes)} of the predicted class", _usual_range(confidence))
    levels = np.linspace(axis.high, axis.low, THRESHOLDS_TRIED)
    weights = _weights(outcomes)
    answered, right = (
        _weight_from(levels, confidence, weights * only) for only in (1, outcomes.truth == outcomes.decisions)
    )
    caption = "If rows below a threshold were set aside: how many would be left, and how many of those right."
    chart = Chart("Threshold", caption, axis, Axis("share of rows"))
    chart.line(levels, answered / outcomes.total_weight, "thin second", "rows left")
    chart.line(levels[answered > 0], ratio(right, answered)[answered > 0], "main", "accuracy on them")
    return chart


def _calibration(outcomes: Outcomes) -> Chart:
    if outcomes.probabilities is None:
        caption = "How often a label with such a score is true. These scores are not probabilities."
        x = Axis.spanning("score", _usual_range(outcomes.score_matrix(next(outcomes.row_blocks()))))
    else:
        caption = "How often a label with such a probability is true. Honest probabilities lie on the diagonal."
        x = Axis("predicted probability", 0, _top_probability(outcomes))
    weight, total, true = _calibration_bins(outcomes, x)
    mean, rate, weight = (each[weight > 0] for each in (ratio(total, weight), ratio(true, weight), weight))
    y = Axis("share that is true", 0, 1 if outcomes.probabilities is None else max(x.high, rate.max()))
    chart = Chart("Calibration", caption, x, y)
    if outcomes.probabilities is not None:
        chart.line([0, x.high], [0, x.high], "guide")
    chart.line(mean, rate, "thin main")
    tips = [
        f"{format_count(n)} near {at:.3g}: {share:.1%} true" for n, at, share in zip(weight, mean, rate, strict=True)
    ]
    chart.dots(mean, rate, "main", 2.5 + 5.5 * (weight / weight.max()) ** (1 / 3), tips, "larger dots hold more")
    return chart


def _calibration_bins(outcomes: Outcomes, axis: Axis) -> Array:
    """Give for each bin its weight, its sum of predictions, and the weight of its true labels."""
    sums = np.zeros((3, CALIBRATION_BINS))
    for rows in outcomes.row_blocks():
        given = outcomes.score_matrix(rows) if outcomes.probabilities is None else outcomes.probabilities[rows]
        values, weights = given.ravel().clip(axis.low, axis.high), outcomes.weights_of(rows)
        bins = ((values - axis.low) * (CALIBRATION_BINS / (axis.high - axis.low))).clip(0, CALIBRATION_BINS - 1)
        bins, truth = bins.astype(np.intp), outcomes.truth_matrix(rows).ravel()
        weights = None if weights is None else np.repeat(weights, outcomes.columns)
        sums[0] += np.bincount(bins, weights, CALIBRATION_BINS)
        sums[1] += np.bincount(bins, values if weights is None else values * weights, CALIBRATION_BINS)
        sums[2] += np.bincount(bins[truth], None if weights is None else weights[truth], CALIBRATION_BINS)
    return sums


def _gains(ranking: Ranking) -> Chart:
    caption = "The positives found by taking the best-scored rows first. Lift is the ratio to the diagonal."
    chart = Chart("Gains", caption, Axis("share of rows taken"), Axis("share of positives found"))
    negatives, positives = ranking.corners()
    chart.line([0, 1], [0, 1], "guide")
    chart.line((negatives + positives) / (ranking.negatives + ranking.positives), positives / ranking.positives, "main")
    lift = ranking.lift(0.1)
    chart.dots(0.1, lift * 0.1, "main", name=f"top tenth: lift {lift:.2f}")
    return chart


def _separation(assessment: Assessment) -> Chart:
    outcomes = assessment.on_threshold_scale()
    scores, weights = outcomes.score_matrix(slice(None))[:, 0], _weights(outcomes)
    low, high = _usual_range(scores)
    axis = Axis(assessment.scale, low, high) if low < high else Axis.spanning(assessment.scale, low)
    edges = np.linspace(axis.low, axis.high, HISTOGRAM_BINS + 1)
    shares = [
        np.histogram(scores[rows].clip(edges[0], edges[-1]).astype(float), edges, weights=weights[rows])[0]
        / weights[rows].sum()
        for rows in (~outcomes.truth, outcomes.truth)
    ]
    caption = "Where the rows of each class lie. The less the two overlap, the better."
    chart = Chart("Separation", caption, axis, Axis("share of the class", 0, 1.05 * np.max(shares)))
    for label, style, share in zip(outcomes.labels, ("second", "main"), shares, strict=True):
        chart.line(np.repeat(edges, 2), [0, *np.repeat(share, 2), 0], f"filled {style}", shortened(label))
    return chart


def _fit(outcomes: Outcomes) -> Chart:
    shown = np.random.default_rng(0).permutation(len(outcomes))[:DOTS_SHOWN]
    predicted, truth = outcomes.decisions[shown], outcomes.truth[shown]
    x = Axis.spanning("predicted", [predicted, truth])
    sample = f" A sample of {len(shown):,} rows is drawn." * (len(shown) < len(outcomes))
    chart = Chart(
        "Truth against prediction", f"A perfect model lies on the diagonal.{sample}", x, x._replace(title="true")
    )
    chart.line([x.low, x.high], [x.low, x.high], "guide")
    chart.dots(predicted, truth, "faint main", 2.5)
    tenths = np.array_split(np.argsort(outcomes.decisions), min(CALIBRATION_BINS, len(outcomes)))
    parts = [part for part in map(outcomes.take, tenths) if part.total_weight]
    means = np.array([(part.mean(part.decisions), part.mean(part.truth)) for part in parts])
    chart.line(means[:, 0], means[:, 1], "second", "mean truth in each tenth of the predictions")
    return chart


def _errors(outcomes: Outcomes) -> Chart:
    errors = residuals(outcomes)
    reach = float(np.abs(_usual_range(errors)).max()) or 1.0
    heights, edges = np.histogram(errors.clip(-reach, reach), HISTOGRAM_BINS, (-reach, reach), weights=outcomes.weights)
    caption = "Predictions that are too high lie to the right of zero. The end bars include all beyond them."
    chart = Chart("Errors", caption, Axis("predicted minus true", -reach, reach), Axis("rows", 0, 1.05 * heights.max()))
    spans = zip(edges[:-1], edges[1:], heights, strict=True)
    chart.bars(edges, heights, [f"{low:.3g} to {high:.3g}: {format_count(count)}" for low, high, count in spans])
    return chart


def _weights(outcomes: Outcomes) -> Array:
    return np.ones(len(outcomes)) if outcomes.weights is None else outcomes.weights


def _weight_from(levels: Array, values: Array, weights: Array) -> Array:
    """Give the weight of the values at or above each of the falling levels."""
    first_reached = len(levels) - levels[::-1].searchsorted(values, "right")
    return np.bincount(first_reached, weights, len(levels) + 1)[:-1].cumsum()


def _usual_range(values: Array) -> tuple[float, float]:
    finite = values[np.isfinite(values)]
    low, high = np.quantile(finite if len(finite) else 0, [TAIL, 1 - TAIL], method="nearest")
    return float(low), float(high)


def _top_probability(outcomes: Outcomes) -> float:
    """End the axis early where all probabilities are small, as those of clicks are."""
    assert outcomes.probabilities is not None
    highest = max(float(outcomes.probabilities[rows].max()) for rows in outcomes.row_blocks())
    return 1.1 * highest if 0 < highest < 0.5 else 1.0


def _quantity(outcomes: Outcomes) -> str:
    return "score" if outcomes.probabilities is None else "probability"
