"""Seeded, learnable data that uses every part of VW's text format."""

import random

CLASSES = 5
KINDS = ("real", "count", "binary", "class", "labels", "costs", "candidates")


def number(rng):
    value = rng.uniform(-2, 2)
    return rng.choice([f"{value:.3f}", f"{value:.7e}", f"{value:.9f}", f"{rng.randint(0, 3)}", f"{abs(value):.2f}"[1:]])


def features(rng, topics):
    words = [f"Topic{topic}x{rng.randint(0, 2)}" for topic in topics for _ in range(2)]
    words += [rng.choice(["w", "слово", "a_rather_long_feature_name", ""]) + str(rng.randint(0, 30)) for _ in range(4)]
    rng.shuffle(words)
    sections = [f"|a {' '.join(words)}", f"|b{rng.choice(['', 'ody', ':0.5'])} x:{number(rng)} y:{number(rng)}"]
    extras = [f"| colour:{rng.choice(['red', 'blue'])}  plain", f"|c :{number(rng)} :{number(rng)}", "|alt\tmore", "|d"]
    return " ".join(sections + rng.sample(extras, rng.randint(0, 3)))


def head(rng, label, may_weigh=False, may_have_base=False):
    words = [label]
    if may_weigh and rng.random() < 0.2:
        words += [rng.choice(["0.5", "2", "3.25"]), *(["0.1"] if may_have_base and rng.random() < 0.3 else [])]
    return " ".join(words) + rng.choice([" ", " ", " tag", " 'quoted "])


def example(rng, kind, has_bases):
    topic = rng.randrange(CLASSES)
    if kind == "labels":
        topics = sorted({topic, rng.randrange(CLASSES)})
        return head(rng, ",".join(map(str, topics))) + features(rng, topics)
    if kind == "costs":
        listed = sorted({topic, *rng.sample(range(CLASSES), 3)}, key=lambda k: k if topic % 2 else -k)
        costs = " ".join(f"{k + 1}:{0 if k == topic else rng.choice([1, 1.5])}" for k in listed)
        return head(rng, costs) + features(rng, [topic])
    if kind == "candidates":
        lines = [f"{k + 1}:{0 if k == topic else rng.choice([1, 2])} |k kind{k} |b z{k}" for k in range(CLASSES)]
        return "\n".join([f"shared {features(rng, [topic])}", *lines, ""])
    label = {"real": f"{topic - 1 + rng.gauss(0, 0.2):.3f}", "count": topic, "binary": 1 if topic % 2 else -1}
    return head(rng, str(label.get(kind, topic + 1)), True, has_bases and kind != "class") + features(rng, [topic])


def examples(kind, count, seed=0, has_bases=False):
    """Give each example's text, with its line end."""
    rng = random.Random(seed)
    return [example(rng, kind, has_bases) + "\n" for _ in range(count)]


def words(kind, count=200, seed=0):
    """Give examples of the same kind in which every value is 1."""
    rng = random.Random(seed)
    heads = (line.partition("|")[0] for line in examples(kind, count, seed))
    return "".join(f"{head}| {' '.join(f'w{rng.randrange(500)}' for _ in range(8))}\n" for head in heads)


def text(kind, count=200, seed=0, has_bases=False):
    return "".join(examples(kind, count, seed, has_bases))
