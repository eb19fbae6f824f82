import json
import random

import pytest

from tests.support import formats
from tests.test_against_vw import compare

GOOD = '{"_label": 1, "a": 1}\n'
KEYS = ("a", "ab", "b", "word two", "12", "bé")


def random_members(rng, depth):
    """Write the inside of an object, with repeated keys, which no `dict` could hold."""
    members = []
    for _ in range(rng.randint(1, 5)):
        leaves = [rng.uniform(-2, 2), rng.randint(-1, 3), True, False, None, "x y:z", "34", "", [0.5, None, 0, 2]]
        value = json.dumps(rng.choice(leaves))
        if depth and rng.random() < 0.4:
            value = rng.choice(["{%s}", "[{%s}, {}]", "[1, 2, {%s}]"]) % random_members(rng, depth - 1)
        members.append(f"{json.dumps(rng.choice(KEYS))}: {value}")
    extras = ['"_text": "hi  there\\n a|b\\t7 "', '"_note": {"a": ["skipped"]}']
    members.insert(rng.randint(0, len(members)), rng.choice(extras))
    return ", ".join(members)


def random_label(rng):
    label = rng.uniform(-1, 1)
    return rng.choice(
        [
            f'"_label": {label}',
            f'"_label": "{label:.3f} 2"',
            f'"_label": {{"label": {label}, "WEIGHT": 0.5, "Initial": 0.25}}',
            f'"_label_Weight": 3, "_label_Label": {label}, "_tag": "t 1"',
            '"_label": null',
        ]
    )


@pytest.mark.parametrize("options", ["-q aa -q ab", "--chain_hash --ngram 2", "-b 6 -q a\\\\x20 --ignore b"])
def test_every_form_equals_vw(space, options):
    rng = random.Random(options)
    space.write(d="".join(f"{{{random_label(rng)}, {random_members(rng, 3)}}}\n" for _ in range(150)))
    compare(space, [f"-d d --json {options}"])


def test_audit_equals_vw(space):
    space.write(d='{"_label":1,"x":2,"s":"a b","ns":{"y":0.5},"arr":[3,0,4]}\n')
    for options in ("-d d --json -a", "-d d --json --chain_hash -a"):
        assert space.run(options).out == space.vw(options).out


def test_a_model_keeps_chain_hash(space):
    space.write(d=formats.content("json", "real", 30)).run("-d d --json --chain_hash -f m")
    assert space.predict("-d d --json -t -i m") == space.predict("-d d --json --chain_hash -t -i m")


@pytest.mark.parametrize(
    ("options", "label", "text"),
    [
        ("--oaa 3", '"_label": 2.0', "2"),
        ("--oaa 3", '"_label": {"Label": 2, "Weight": 3}', "2 3"),
        ("--oaa 2 --named_labels 10,20", '"_label": 20', "20"),
        ("--multilabel_oaa 3", '"_label": [2, 0], "_tag": 18446744073709551615', "0,2 '18446744073709551615"),
        ("--multilabel_oaa 2 --named_labels x,y", '"_label": ["y"]', "y"),
        ("", '"_label": 1, "_tag": "two\\nlines"', "1 'two_lines"),
    ],
)
def test_labels_and_tags(space, options, label, text):
    space.write(d=f'{{{label}, "a": 1}}\n' * 3, text=f"{text} | a\n" * 3)
    ours, expected = space.run(f"-d d --json {options} -p stdout"), space.run(f"-d text {options} -p stdout")
    assert (ours.out, ours.summary, ours.warnings) == (expected.out.replace("_", " "), expected.summary, [])


@pytest.mark.parametrize(
    ("line", "cause", "is_predicted"),
    [
        ('{"a": 1', "not one whole JSON object: at byte 8", False),
        ('[{"a": 1}]', "does not start with a brace", False),
        ('{"a": ["x"]}', "the value of 'a' has no meaning", False),
        ('{"a":' * 5000 + "1" + "}" * 5000, "at most 100 deep", False),
        ('{"_multi": [{}]}', "only --csoaa_ldf", False),
        ('{"a": 1e999}', "too large", False),
        ('{"_label": "yes"}', "'yes' is not a number", True),
        ('{"_label": NaN}', "is not a number", True),
        ('{"_label": true}', "cannot take a label from the key '_label'", True),
        ('{"_labels": 1}', "the key '_labels'", True),
        ('{"_label": {"Label": 1, "Weight": -2}}', "'-2' is negative", True),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line_is_skipped_and_named(space, line, cause, is_predicted):
    space.write(d=f"{GOOD}\n{line}\n{GOOD}", clean=GOOD * 2)
    result = space.run("-d d --json -p stdout")
    (warning,) = result.warnings
    assert warning.startswith("warning: d:3: ")
    assert cause in warning
    first, bad, last = result.out.splitlines()
    assert [first, last] == space.predict("-d clean --json")
    assert (bad != "nan") == is_predicted
    assert cause in space.fail("-d d --json --strict_parse")


def test_nan_is_left_out(space):
    result = space.write(d='{"_label": 1, "a": 1, "b": NaN}\n').run("-d d --json")
    assert "'b' is NaN" in result.err
    assert "total feature number = 2" in result.summary


def test_a_number_is_no_cost(space):
    assert "cannot take a label" in space.write(d=GOOD).fail("-d d --json --csoaa 2")


def whole_examples(count):
    objects = [line and formats.as_object(line) for line in formats.lines("candidates", count)]
    for shared, *candidates, _ in zip(*[iter(objects)] * 5, strict=True):
        yield json.dumps({"_multi": candidates, **shared, "_label": None}) + "\n"


def test_multi_holds_a_whole_example(space):
    options = "--csoaa_ldf m -q ab --passes 2 --holdout_off"
    space.write(d="".join(whole_examples(3000)), text=formats.content("text", "candidates", 3000))
    assert space.predict(f"-d d --json --chain_hash {options}") == space.predict(f"-d text {options}")


def test_lines_with_multi_keep_their_numbers_also_in_a_cache(space):
    lines = list(whole_examples(6))
    lines[3] = lines[3][:-20] + "\n"
    space.write(d="".join(lines))
    for _ in range(2):
        result = space.run("-d d --json --csoaa_ldf m -c")
        assert result.warnings[0].startswith("warning: d:4: the line is not one whole JSON object")
        assert "number of examples = 5" in result.summary
