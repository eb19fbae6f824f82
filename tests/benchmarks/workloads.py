"""Write a seeded, learnable benchmark file in Vowpal Wabbit's text format to standard output.

usage: python -m tests.benchmarks.workloads KIND ROWS [SEED]

text        binary labels, about 110 raw words a line from a Zipf vocabulary
multiclass  the same text, labels 1..20
multilabel  the same text, one to three labels of 0..97
numeric     binary labels, about 75 `index:value` pairs a line, shaped like RCV1
clicks      binary labels, 13 numeric and 26 categorical fields, shaped like Criteo
fields      binary labels, 12 one-feature namespaces A..L; the label depends on A x B
cyrillic    `text`, in letters of two bytes
short       `text`, cut to three words a line
long        `text`, with about 22,000 words a line
costs       `multiclass`, with a cost for each of the 20 classes
candidates  the same, as multi-line examples with 5 candidates each
"""

import itertools
import sys
from collections.abc import Iterator

import numpy as np

VOCABULARY = 200_000
BLOCK = 10_000


def zipf(rng: np.random.Generator, size: int, count: int) -> np.ndarray:
    """Draw ranks in [0, size), each with probability about 1 / rank."""
    return (size ** rng.random(count)).astype(np.int64) - 1


def documents(rng: np.random.Generator, classes: int, most_labels: int) -> Iterator[tuple[list[int], str]]:
    lengths = np.clip(rng.poisson(1.5 + 0.55 * np.log(np.arange(1, VOCABULARY + 1))), 1, 20)
    letters = rng.integers(97, 123, (VOCABULARY, 20), dtype=np.uint8)
    words = np.array([row[:n].tobytes().decode() for row, n in zip(letters, lengths, strict=True)], dtype=object)
    topics = rng.integers(100, 20_000, (classes, 300))
    while True:
        labels = sorted(set(rng.integers(0, classes, rng.integers(1, most_labels + 1)).tolist()))
        ranks = zipf(rng, VOCABULARY, 5 + int(rng.lognormal(4.4, 0.7)))
        on_topic = np.flatnonzero(rng.random(len(ranks)) < 0.06)
        ranks[on_topic] = topics[rng.choice(labels, len(on_topic)), zipf(rng, 300, len(on_topic))]
        yield labels, " ".join(words[ranks])


def text(rng: np.random.Generator) -> Iterator[str]:
    return (f"{2 * labels[0] - 1} | {body}" for labels, body in documents(rng, 2, 1))


def multiclass(rng: np.random.Generator) -> Iterator[str]:
    return (f"{labels[0] + 1} | {body}" for labels, body in documents(rng, 20, 1))


def multilabel(rng: np.random.Generator) -> Iterator[str]:
    return (f"{','.join(map(str, labels))} | {body}" for labels, body in documents(rng, 98, 3))


def numeric(rng: np.random.Generator) -> Iterator[str]:
    truth = rng.normal(size=47_236)
    while True:
        indices = np.unique(zipf(rng, len(truth), 10 + int(rng.lognormal(4.4, 0.5))))
        values = rng.random(len(indices)) + 0.1
        values /= np.linalg.norm(values)
        label = 1 if values @ truth[indices] + rng.normal(0, 0.3) > 0 else -1
        yield f"{label} |f " + " ".join(f"{i}:{v:.7e}" for i, v in zip(indices.tolist(), values.tolist(), strict=True))


def clicks(rng: np.random.Generator) -> Iterator[str]:
    sizes = np.geomspace(4, 5_000_000, 26).astype(np.int64)
    while True:
        counts = rng.lognormal(1.5, 1.5, (BLOCK, 13)).astype(np.int64)
        ranks = np.stack([zipf(rng, int(size), BLOCK) for size in sizes], axis=1)
        ids = (ranks * 2654435761 + np.arange(26) * 40503001) % 2**32
        score = np.sin(ids % 1009).sum(axis=1) * 0.4 - 1.2
        labels = np.where(rng.random(BLOCK) < 1 / (1 + np.exp(-score)), 1, -1)
        for label, numbers, categories in zip(labels.tolist(), counts.tolist(), ids.tolist(), strict=True):
            left = " ".join(f"I{i}:{n}" for i, n in enumerate(numbers) if n)
            yield f"{label} |i {left} |c " + " ".join(f"{c:08x}" for c in categories)


def fields(rng: np.random.Generator) -> Iterator[str]:
    while True:
        for row in rng.integers(0, [1000, 1000] + [10_000] * 10, (BLOCK, 12)).tolist():
            label = 1 if row[0] % 2 == row[1] % 2 else -1
            yield f"{label} " + " ".join(f"|{name} {name}{v}" for name, v in zip("ABCDEFGHIJKL", row, strict=True))


def cyrillic(rng: np.random.Generator) -> Iterator[str]:
    letters = {ord("a") + i: ord("\N{CYRILLIC SMALL LETTER A}") + i for i in range(26)}
    return (line.translate(letters) for line in text(rng))


def short(rng: np.random.Generator) -> Iterator[str]:
    for line in text(rng):
        label, _, *words = line.split()
        yield from (f"{label} | {' '.join(words[i : i + 3])}" for i in range(0, len(words), 3))


def long(rng: np.random.Generator) -> Iterator[str]:
    lines = text(rng)
    while True:
        yield next(lines) + "".join(line.partition("|")[2] for line in itertools.islice(lines, 200))


def costs(rng: np.random.Generator) -> Iterator[str]:
    for labels, body in documents(rng, 20, 1):
        yield " ".join(f"{k + 1}:{k != labels[0]:d}" for k in range(20)) + f" | {body}"


def candidates(rng: np.random.Generator) -> Iterator[str]:
    for labels, body in documents(rng, 5, 1):
        yield f"shared |s {body}\n" + "".join(f"{k + 1}:{k != labels[0]:d} |c c{k}\n" for k in range(5))


KINDS = {
    kind.__name__: kind
    for kind in (text, multiclass, multilabel, numeric, clicks, fields, cyrillic, short, long, costs, candidates)
}

if __name__ == "__main__":
    if len(sys.argv) not in (3, 4) or sys.argv[1] not in KINDS:
        sys.exit(__doc__)
    lines = KINDS[sys.argv[1]](np.random.default_rng(int(sys.argv[3]) if len(sys.argv) == 4 else 0))
    sys.stdout.writelines(f"{line}\n" for line in itertools.islice(lines, int(sys.argv[2])))
