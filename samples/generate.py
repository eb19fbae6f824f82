"""Write the sample files. They are made up from the word lists below; none of it is real data."""

import random
from pathlib import Path

COMMON = """how to the a in with on from my is not why does when error using file run get set new after
cannot problem way best change list all user data working open find make command program path""".split()  # noqa: SIM905
TOPICS = {
    "windows": "windows dll registry powershell exe batch winapi explorer msi cmd visual studio ntfs",
    "linux": "linux bash ubuntu kernel sudo grep chmod apt cron ssh gcc makefile systemd",
    "python": "python pip django numpy dict pandas flask virtualenv decorator tuple import traceback",
    "sql": "sql select join query index table mysql postgres column transaction row schema",
    "javascript": "javascript jquery node dom react npm promise callback browser ajax json event",
    "git": "git commit branch merge rebase remote push clone stash checkout repository diff",
}
DISTRICTS = {"harbour": 60, "centre": 90, "hills": 40, "station": 0, "fields": -30}


def question(rng, topics):
    words = rng.choices(COMMON, k=rng.randint(4, 9))
    for topic in topics:
        vocabulary = TOPICS[topic].split()
        words += rng.choices(vocabulary, [1 / (rank + 2) for rank in range(len(vocabulary))], k=rng.randint(1, 3))
    # People mention other things too.
    words += [rng.choice(rng.choice(list(TOPICS.values())).split()) for _ in range(rng.randint(0, 2))]
    rng.shuffle(words)
    return " ".join(words)


def system(rng):
    topic = rng.choice(["windows", "linux"])
    return f"{1 if topic == 'windows' else -1} | {question(rng, [topic])}"


def tags(rng):
    labels = sorted(set(rng.choices(range(len(TOPICS)), k=rng.choice([1, 1, 2, 3]))))
    return f"{','.join(map(str, labels))} | {question(rng, [list(TOPICS)[label] for label in labels])}"


def topic(rng):
    name = rng.choice(list(TOPICS))
    return f"{name} |title {question(rng, [name])} |body {question(rng, [name])}"


def house(rng):
    area, age, district = rng.randint(30, 220), rng.randint(0, 90), rng.choice(list(DISTRICTS))
    price = 80 + area * (2 + DISTRICTS[district] / 100) - 0.5 * age + rng.gauss(0, 15)
    return f"{price / 100:.2f} |size area:{area} rooms:{1 + area // 35} |age years:{age} |district {district}"


def system_row(rng):
    topic = rng.choice(["windows", "linux"])
    return f"{as_typed(rng, question(rng, [topic]))}\t{topic}"


def tags_row(rng):
    names = list(dict.fromkeys(rng.choices(list(TOPICS), k=rng.choice([1, 1, 2, 3]))))
    return f"{as_typed(rng, question(rng, names))}\t{' '.join(names)}"


def as_typed(rng, words):
    """Add capitals and punctuation, some of which means something in VW's format."""
    return words.capitalize() + rng.choice(["?", "?", "?", ".", "", "!", " (since 10:30)", " | any ideas?"])


def write_set(name, extension, make_line, header=""):
    rng = random.Random(name)
    for part, lines in {"train": 1000, "test": 200}.items():
        text = "".join(f"{make_line(rng)}\n" for _ in range(lines))
        Path(__file__).with_name(f"{name}_{part}.{extension}").write_text(header + text)


if __name__ == "__main__":
    for name, make_line in {"systems": system, "tags": tags, "topics": topic, "houses": house}.items():
        write_set(name, "vw", make_line)
    write_set("systems", "tsv", system_row, "title\tsystem\n")
    write_set("tags", "tsv", tags_row, "title\ttags\n")
