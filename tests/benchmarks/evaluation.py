"""Time `vwlite eval` as a whole process, and take its peak memory. Prints a Markdown table."""

import argparse
import multiprocessing
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from tests.benchmarks.__main__ import VWLITE, measure

LABELS = 100
WORDS_OF_A_LABEL = 20
COMMON_WORDS = 5000
TRAINING_ROWS = 20_000
PREPARATIONS = [
    "-d train-binary.vw --loss_function logistic -f binary.model --quiet",
    f"-d train-tags.vw --loss_function logistic --multilabel_oaa {LABELS} -b 22 -f tags.model --quiet",
    "train train-tags.tsv --text title --labels tags -f table.model --quiet",
    "-d test-binary.vw -t -i binary.model -p binary.txt --quiet",
    "-d test-tags.vw -t -i tags.model --probabilities -p tags.txt --quiet",
    "predict test-tags.tsv -i table.model --probabilities -p tags.csv",
]
CASES = {
    "Binary model": "test-binary.vw -i binary.model",
    "Binary predictions": "test-binary.vw -p binary.txt",
    f"{LABELS} labels, model": "test-tags.vw -i tags.model",
    f"{LABELS} labels, model, with `--report`": "test-tags.vw -i tags.model --report report.html",
    f"{LABELS} labels, table model": "test-tags.tsv -i table.model",
    f"{LABELS} labels, probabilities as VW's text": "test-tags.vw -p tags.txt",
    f"{LABELS} labels, probabilities as CSV": "test-tags.tsv --labels tags -p tags.csv",
}


def write_rows(stem, rows, seed):
    """Each row has one or two labels, a telling word for most of them, and six words of noise."""
    rng = np.random.default_rng(seed)
    labels = np.sort((LABELS + 1) ** rng.random((rows, 2)), axis=1).astype(int) - 1
    telling = np.where(rng.random((rows, 2)) < 0.8, labels, rng.integers(0, LABELS, (rows, 2)))
    words = np.hstack(
        [
            telling + LABELS * rng.integers(0, WORDS_OF_A_LABEL, (rows, 2)),
            rng.integers(0, COMMON_WORDS, (rows, 6)) + 10_000,
        ]
    )
    titles = [" ".join(f"w{word}" for word in row) for row in words.tolist()]
    lists = [",".join(map(str, dict.fromkeys(row))) for row in labels.tolist()]
    signs = np.where(labels[:, 0] < 2, 1, -1).tolist()
    Path(f"{stem}-binary.vw").write_text("".join(map("{} | {}\n".format, signs, titles)))
    Path(f"{stem}-tags.vw").write_text("".join(map("{} | {}\n".format, lists, titles)))
    Path(f"{stem}-tags.tsv").write_text("tags\ttitle\n" + "".join(map("{}\t{}\n".format, lists, titles)))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.evaluation", description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A child's peak memory counts that of its parent, so the data is made elsewhere.
        with multiprocessing.Pool(1) as pool:
            pool.starmap(write_rows, [(folder / "train", TRAINING_ROWS, 0), (folder / "test", options.rows, 1)])
        for arguments in PREPARATIONS:
            subprocess.run([*VWLITE, *arguments.split()], cwd=folder, check=True)
        print("| Source | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|")
        for case, arguments in CASES.items():
            cost = measure([*VWLITE, "eval", *arguments.split()], folder)
            print(f"| {case} | {cost.wall:.2f} | {cost.cpu:.2f} | {cost.megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
