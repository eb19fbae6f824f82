import random

import pytest

from tests.support import data


def order_learned(space, options):
    """Read the order off the progress table, in which each label is its line's number."""
    return [int(float(row.split()[4])) for row in space.run(f"-d d --shuffle -P 1 {options}").table]


def test_each_pass_has_a_new_seeded_order_and_the_same_holdout(space):
    space.write(d="".join(f"{i} | a\n" for i in range(300)))
    order = order_learned(space, "--passes 2")
    first, second = order[: len(order) // 2], order[len(order) // 2 :]
    assert 250 < len(set(first)) == len(first) < 290
    assert sorted(first) == sorted(second)
    assert sorted(first) != first != second
    assert order_learned(space, "--passes 2 -c") == order != order_learned(space, "--passes 2 --random_seed 1")
    assert sorted(order_learned(space, "")) == list(range(300))


def test_a_wholly_sorted_file_is_undone(space):
    rng = random.Random(0)
    words = " ".join(f"filler{i}" for i in range(40))
    # Large enough to pass through the temporary file.
    space.write(d="".join(f"{label} | w{rng.randrange(9)} {words}\n" for label in (-1, 1) for _ in range(40_000)))
    result = space.run("-d d --shuffle --binary")
    assert result.loss == pytest.approx(0.5, abs=0.02)
    assert not result.warnings


@pytest.mark.parametrize(("kind", "options"), [("real", "-q ab"), ("candidates", "--csoaa_ldf m -q ak")])
def test_predictions_stay_in_the_order_of_the_input(space, kind, options):
    long_line = "1 'long |z " + "word " * 30_000 + "\n" if kind == "real" else ""
    space.write(d=data.text(kind, 400) + "unreadable\n\n" + long_line + data.text(kind, 9)).run(f"-d d {options} -f m")
    assert space.predict("-d d -t -i m --shuffle") == space.predict("-d d -t -i m")
