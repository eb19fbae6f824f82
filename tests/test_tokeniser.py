"""The compiled tokeniser, against plain statements of what it should find."""

import random
import re

import numpy as np
import pytest

from vwlite.core.batch import Batch
from vwlite.formats.tables.arrays import Cells
from vwlite.tables.features.census import RUN_KEY
from vwlite.tables.features.slab import cut_into_slabs
from vwlite.tables.features.tokeniser import Tokeniser
from vwlite.tables.features.vocabulary import FeatureVocabulary


def learn(vocabulary, texts, longest_phrase=1, runs=range(0)):
    tokeniser, batch = Tokeniser(longest_phrase, runs), Batch()
    for slab in cut_into_slabs(len(texts), [Cells.of(texts)], [], []):
        tokeniser.read(slab, batch, True)
        vocabulary.learn(batch)
    return vocabulary


def names(text, **options):
    """Give a text's phrases, and its runs of characters."""
    vocabulary = learn(FeatureVocabulary(), [text], **options)
    found = [vocabulary.name(number) for number in range(len(vocabulary))]
    return tuple([name[1:].decode() for name in found if (name[0] == RUN_KEY) == is_run] for is_run in (False, True))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("C# or C++? .NET, asp.net", "c# or c++ net asp"),
        ("At 10:30, pi: 3.14. Then 5.", "at 10:30 pi 3.14 then 5"),
        ("ПРИВЕТ,\u00a0Люди\t\nÉté_1 İ", "привет люди été_1 i"),
        ("हिन्दी भाषा", "हिन्दी भाषा"),
        ("東京へ 한국어 ok😀", "東 京 へ 한국어 ok 😀"),
        (" \0 ... ", ""),
    ],
)
def test_words(text, words):
    assert names(text)[0] == words.split()


def test_typeset_marks_are_the_plain_ones():
    assert names("it\u2019s \u201cso\u201d \u2013 so", runs=range(2, 4)) == names('it\'s "so" - so', runs=range(2, 4))


def test_phrases_and_runs_of_random_text():
    rng = random.Random(0)
    for _ in range(200):
        text = "".join(rng.choices("abAB  яЯ#-", k=rng.choice([0, 1, 5, 40, 3000])))
        words = re.findall(r"\w[\w#+]*", text.lower())
        padded = [f" {token} " for token in text.lower().split()]
        phrases, runs = names(text, longest_phrase=3, runs=range(2, 6))
        assert set(runs) == {each[i : i + n] for each in padded for n in range(2, 6) for i in range(len(each) - n + 1)}
        assert len(phrases) == len({tuple(words[i : i + n]) for n in (1, 2, 3) for i in range(len(words) - n + 1)})


def test_a_vocabulary_stops_growing_and_a_model_still_learns(space):
    rng = np.random.default_rng(0)
    noise = [" ".join(map(str, row)) for row in rng.integers(10**9, size=(130, 10_000)).tolist()]
    vocabulary = learn(FeatureVocabulary(), noise, longest_phrase=2)
    assert vocabulary.has_overflowed
    assert len(vocabulary) < 2**21
    rows = [f"{text},{'ab'[i % 2]}" for i, text in enumerate(noise[:60])] + ["late,a", "later,b"] * 30
    space.write(train="title,y\n" + "\n".join(rows), test="title\nlate\nlater\n")
    space.run("train train --text title --label y --chars 0 -l 0.3 -f m")
    assert space.run("predict test -i m").out.split() == ["prediction", "a", "b"]
