"""Time `train` and `predict` beside scikit-learn's pipeline of words and characters, and watch memory as rows grow."""

import argparse
import itertools
import statistics
import sys
import tempfile
from pathlib import Path

import numpy as np

from tests.benchmarks.__main__ import VWLITE, measure
from tests.benchmarks.workloads import documents

WORDS_PER_TITLE = 9
SCIKIT_LEARN = """
import csv, sys
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline, make_union
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC
train, test = (list(csv.DictReader(open(path, encoding="utf-8"))) for path in sys.argv[1:])
words = TfidfVectorizer(token_pattern=r"\\w[\\w#+]*", sublinear_tf=True)
characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), min_df=2, sublinear_tf=True)
model = make_pipeline(make_union(words, characters), OneVsRestClassifier(LinearSVC(C=0.3)))
model.fit([row["title"] for row in train], MultiLabelBinarizer().fit_transform(row["tags"].split() for row in train))
model.decision_function([row["title"] for row in test])
"""


def write_tables(folder, rows):
    """Write a training table of so many rows, and a test table of a third as many."""
    examples = documents(np.random.default_rng(0), 100, 3)
    for name, count in (("train.csv", rows), ("test.csv", rows // 3)):
        with (folder / name).open("w") as file:
            file.write("title,tags\n")
            for labels, body in itertools.islice(examples, count):
                title = " ".join(body.split(" ", WORDS_PER_TITLE)[:WORDS_PER_TITLE])
                file.write(f"{title},{' '.join(f'tag{label}' for label in labels)}\n")
    return folder / "train.csv", folder / "test.csv"


def train_and_predict(train, test, folder):
    (folder / "kept.model").unlink(missing_ok=True)
    return (
        measure([*VWLITE, "train", train, "--text", "title", "--labels", "tags", "-f", "kept.model"], folder),
        measure([*VWLITE, "predict", test, "-i", "kept.model", "-p", "out.csv"], folder),
    )


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.tables", description=__doc__)
    parser.add_argument(
        "tables", nargs="*", type=Path, help="TRAIN and TEST: CSV with `title` and space-separated `tags`"
    )
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--sizes", type=int, nargs="*", default=[], help="numbers of rows at which to measure memory")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tables = [str(path.resolve()) for path in options.tables or write_tables(folder, 22_500)]
        times = [
            (measure([sys.executable, "-c", SCIKIT_LEARN, *tables], folder), *train_and_predict(*tables, folder))
            for _ in range(options.runs)
        ]
        if times:
            theirs, training, predicting = (
                statistics.median(cost.wall for cost in each) for each in zip(*times, strict=True)
            )
            print(f"scikit-learn {theirs:.2f} s; train {training:.2f} s and predict {predicting:.2f} s; ", end="")
            print(f"{theirs / (training + predicting):.1f} times as fast")
        for rows in options.sizes:
            costs = train_and_predict(*map(str, write_tables(folder, rows)), folder)
            print(f"{rows:,} rows:", *(f"{cost.wall:.1f} s, {cost.megabytes:.0f} MB;" for cost in costs), flush=True)


if __name__ == "__main__":
    main()
