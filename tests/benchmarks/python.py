"""Time the Python interface and the estimators against `vowpalwabbit` and scikit-learn.

usage: python -m tests.benchmarks.python [lines] [fit] [transform]
"""

import itertools
import statistics
import sys
import time
import warnings
from functools import partial

import numpy as np
import vowpalwabbit
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import SGDClassifier
from sklearn.pipeline import make_union
from vowpalwabbit import sklearn as vw_sklearn

import vwlite
from tests.benchmarks import workloads
from vwlite.sklearn import VWClassifier, VWVectorizer

REPEATS = 5
LINES = 2000
ROWS, COLUMNS, VALUES_PER_ROW = 200_000, 47_236, 100
# VW's wrapper takes time in proportion to the rows, and too long for all of them.
ROWS_FOR_VW = 20_000
TEXTS = 5000


def seconds(job, repeats=REPEATS):
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        job()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def show(case, ours, rival, theirs, unit="s"):
    print(f"| {case} | {ours:.3g} {unit} | {rival} | {theirs:.3g} {unit} | {theirs / ours:.1f} |", flush=True)


def generated(kind, count):
    return list(itertools.islice(workloads.KINDS[kind](np.random.default_rng(0)), count))


def microseconds_each(call, examples):
    return seconds(lambda: [call(example) for example in examples]) / len(examples) * 1e6


def lines():
    for kind, flags in [("short", ""), ("text", ""), ("multiclass", "--oaa 20 --probabilities")]:
        examples = generated(kind, LINES)
        flags += " --loss_function logistic --quiet"
        ours, theirs = vwlite.Model(flags), vowpalwabbit.Workspace(flags)
        for verb in ("learn", "predict"):
            own, rival = (microseconds_each(getattr(model, verb), examples) for model in (ours, theirs))
            show(f"`{verb}`, one `{kind}` line", own, "`vowpalwabbit`", rival, "µs")
        many = microseconds_each(ours.predict_many, [examples]) / LINES
        show(f"`predict_many`, each `{kind}` line", many, "`vowpalwabbit`", rival, "µs")


def sparse_problem():
    """Shaped like RCV1: rows of unit length, whose columns have Zipf's frequencies."""
    rng = np.random.default_rng(0)
    size = ROWS * VALUES_PER_ROW
    columns = workloads.zipf(rng, COLUMNS, size).astype(np.int32)
    starts = np.arange(0, size + 1, VALUES_PER_ROW, dtype=np.int32)
    matrix = sparse.csr_matrix((rng.random(size) / 6, columns, starts), (ROWS, COLUMNS))
    matrix.sum_duplicates()
    scores = matrix @ rng.normal(size=(COLUMNS, 10))
    scores -= np.median(scores, axis=0)
    return matrix, np.where(scores[:, 0] > 0, 1, -1), scores.argmax(axis=1)


def fit():
    matrix, signs, classes = sparse_problem()
    for name, truth, options in [
        ("2 classes, 1 pass", signs, {"passes": 1}),
        ("2 classes, 5 passes", signs, {"passes": 5}),
        ("the same with `sgd=True`", signs, {"passes": 5, "sgd": True}),
        ("2 classes, 5 passes, neither shuffling", signs, {"passes": 5, "shuffle": False}),
        ("the same with `sgd=True`", signs, {"passes": 5, "shuffle": False, "sgd": True}),
        ("10 classes, 1 pass", classes, {"passes": 1}),
    ]:
        ours = VWClassifier(**options)
        theirs = SGDClassifier(loss="log_loss", max_iter=ours.passes, tol=None, shuffle=ours.shuffle, n_jobs=-1)
        own, rival = (seconds(partial(each.fit, matrix, truth), 3) for each in (ours, theirs))
        show(f"`fit`, {name}", own, "`SGDClassifier`", rival)
    part, truth = matrix[:ROWS_FOR_VW], signs[:ROWS_FOR_VW]
    own = seconds(lambda: VWClassifier(passes=1).fit(part, truth))
    rival = seconds(lambda: vw_sklearn.VWClassifier(passes=1).fit(part, truth), 1)
    show(f"`fit`, {ROWS_FOR_VW:,} rows, `passes=1`", own, "VW's `VWClassifier`", rival)


def transform():
    texts = [line.partition("| ")[2] for line in generated("text", TEXTS)]
    words, phrases = (HashingVectorizer(ngram_range=(1, longest)) for longest in (1, 2))
    both = make_union(phrases, HashingVectorizer(analyzer="char_wb", ngram_range=(2, 5)))
    for name, ours, theirs in [
        ("words", VWVectorizer(ngram=1, chars=0), words),
        ("words and bigrams", VWVectorizer(chars=0), phrases),
        ("those and 2 to 5 characters", VWVectorizer(), both),
    ]:
        own, rival = (seconds(partial(each.fit_transform, texts), 3) for each in (ours, theirs))
        show(f"`transform`, {name}", own, "`HashingVectorizer`", rival)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    topics = {topic.__name__: topic for topic in (lines, fit, transform)}
    if not set(sys.argv[1:]) <= set(topics):
        sys.exit(__doc__)
    print("| Case | vwlite | Rival | Its time | Ratio |\n|---|---|---|---|---|")
    for name in sys.argv[1:] or topics:
        topics[name]()
