"""`VWVectorizer` gives the features that its documentation describes."""

import math
import pickle
import random
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.utils.estimator_checks import estimator_checks_generator

from vwlite.sklearn import VWVectorizer


def texts(count):
    rng = random.Random(0)
    words = ["".join(rng.choices("abcжя", k=rng.randint(1, 8))) for _ in range(300)]
    return [" ".join(rng.choices(words, k=rng.choice([0, 1, 5, 40, 700]))) for _ in range(count)]


def block(*weighted_features):
    values = [weight * (1 + math.log(n)) for weight, features in weighted_features for n in Counter(features).values()]
    return [value / math.hypot(*values) for value in values]


def test_values_are_those_of_a_plain_count():
    documents = texts(20)
    for text, row in zip(documents, VWVectorizer(chars="2-3", bit_precision=30).transform(documents), strict=True):
        words = text.split()
        runs = [f" {word} "[i : i + n] for word in words for n in (2, 3) for i in range(len(word) + 3 - n)]
        expected = block((1, words), (0.5, pairwise(words))) + block((1, runs))
        assert sorted(row.data) == pytest.approx(sorted(expected), rel=1e-4)


@pytest.mark.parametrize("bits", [1, 5, 11, 12, 23])
def test_fewer_bits_fold_the_columns_and_stay_canonical(bits):
    wide, narrow = (VWVectorizer(bit_precision=each).transform(texts(30)) for each in (30, bits))
    folded = type(wide)((wide.data, wide.indices % 2**bits, wide.indptr), shape=narrow.shape)
    folded.sum_duplicates()
    np.testing.assert_array_equal(narrow.indptr, folded.indptr)
    np.testing.assert_array_equal(narrow.indices, folded.indices)
    np.testing.assert_allclose(narrow.data, folded.data, rtol=1e-3)


def test_a_row_depends_on_its_text_alone():
    documents = [text[:200] for text in texts(500)] * 10
    many = VWVectorizer(threads=3).fit_transform(iter(documents))
    few = pickle.loads(pickle.dumps(clone(VWVectorizer(threads=1)))).transform(np.array(documents[-5:]))
    assert (many[-5:] != few).nnz == 0 < few.nnz
    assert VWVectorizer().transform([]).shape == (0, 2**20)


def test_case_and_the_form_of_accents_do_not_matter_but_suffixes_do():
    rows = VWVectorizer(ngram=1, chars=0, norm=None).transform(["Café", "cafe\u0301", "c#", "c++", "c c"])
    assert rows[0].indices == rows[1].indices
    assert len(set(rows.indices)) == 4
    assert rows.data.tolist() == pytest.approx([1, 1, 1, 1, 1 + math.log(2)])


@pytest.mark.parametrize(
    ("vectorizer", "given", "message"),
    [
        (VWVectorizer(), "one text", "single column"),
        (VWVectorizer(), np.array([["a", "b"]]), "single column"),
        (VWVectorizer(), ["a", None], "text 1 of X is None"),
        (VWVectorizer(ngram=0), ["a"], "ngram"),
        (VWVectorizer(chars="5-2"), ["a"], "chars"),
        (VWVectorizer(bit_precision=31), ["a"], "at most 30"),
    ],
)
def test_bad_input_is_refused(vectorizer, given, message):
    with pytest.raises(ValueError, match=message):
        vectorizer.fit_transform(given)


@pytest.mark.filterwarnings("ignore:Can't test estimator")
def test_the_estimator_checks_that_apply_to_text():
    for estimator, check in estimator_checks_generator(VWVectorizer()):
        check(estimator)
