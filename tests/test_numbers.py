"""The arithmetic under everything else, against independent references."""

import random
import struct

import mmh3
import pytest

from vwlite.losses import make_loss
from vwlite.options.settings import LOSSES, Settings


def float32(number):
    return struct.unpack("f", struct.pack("f", number))[0]


def expected_slot(name, seed, mode):
    is_number = mode == "strings" and name.isascii() and name.isdigit()
    return (int(name) + seed if is_number else mmh3.hash(name, seed, signed=False)) % 2**32


@pytest.mark.parametrize("build", ["portable", "avx2", "avx512"])
@pytest.mark.parametrize("mode", ["strings", "all"])
def test_names_hash_as_mmh3_does(space, mode, build):
    rng = random.Random(0)
    alphabets = ["0123456789", "0123456789/;a", "abcXYZ_é語"]
    names = ["".join(rng.choices(rng.choice(alphabets), k=rng.randint(1, 24))) for _ in range(3000)]
    arguments = f"-a -t -b 32 --sparse_weights --noconstant --hash {mode} --hash_seed 9"
    audit = space.run(arguments, stdin=f"|space {' '.join(names)}\n".encode(), environment={"VWLITE_BUILD": build}).out
    seed = mmh3.hash("space", 9, signed=False)
    assert audit.split()[1:] == [f"space^{name}:{expected_slot(name, seed, mode)}:1:0" for name in names]


def test_numbers_are_read_and_printed_as_in_vw(space):
    rng = random.Random(0)
    sizes = [rng.uniform(-1, 1) * 10 ** rng.randint(-9, 14) for _ in range(3000)]
    numbers = [f"{size:.{rng.randint(0, 12)}{rng.choice('feg')}}" for size in sizes] + ["+2", "0x10", "1.", "-.5"]
    # As a base, a number comes out whole in -r; as a value, to six digits in the audit.
    space.write(d="".join(f"0 1 {number} | x:{number} y:{number}|a\n" for number in numbers))
    ours, theirs = (
        run(f"-d d -t -a --quiet -r {name}").out for run, name in ((space.run, "ours"), (space.vw, "theirs"))
    )
    assert ours == theirs
    assert space.lines("ours") == space.lines("theirs")


@pytest.mark.parametrize("build", ["portable", "avx2", "avx512"])
def test_values_read_side_by_side_equal_those_read_singly(space, build):
    rng = random.Random(0)
    sizes = [rng.uniform(-1, 1) * 10 ** rng.randint(-39, 17) for _ in range(2000)]
    values = [f"{size:.{rng.randint(0, 22)}{rng.choice('feEg')}}" for size in sizes]
    values += ["".join(rng.choices("0123456789" * 2 + ".-+eE", k=rng.randint(1, 9))) for _ in range(2000)]
    # The last value of a line is read singly. A weight's scale keeps the size of its value to the bit.
    for name, ending in {"together": " ", "singly": ""}.items():
        space.write(d="".join(f"1 | {i}:{value}{ending}\n" for i, value in enumerate(values)))
        space.run(f"-d d -f {name}", environment={"VWLITE_BUILD": build})
    assert (space / "together").read_bytes() == (space / "singly").read_bytes()


@pytest.mark.parametrize("options", ["", "--ftrl --l1 0.01", "--normalized", "--power_t 0.3"])
def test_features_that_share_a_slot_are_learned_in_turn(space, options):
    rng = random.Random(0)
    lines = [
        [f"w{rng.randrange(40)}:{rng.choice([1, 1, 2, -0.5])}" for _ in range(length)] for length in range(1, 600, 7)
    ]
    space.write(d="".join(f"{rng.choice([-1, 1])} | {' '.join(line)}\n" for line in lines))
    space.run(f"-d d --loss_function logistic {options} -p ours")
    space.vw(f"-d d --loss_function logistic {options} -p theirs")
    assert space.lines("ours") == space.lines("theirs")


@pytest.mark.parametrize("name", LOSSES)
def test_each_loss_has_the_derivative_that_it_claims(name):
    loss = make_loss(Settings(loss_function=name, expectile_q=0.2, quantile_tau=0.3))
    rng = random.Random(0)
    step = 2**-7
    for _ in range(200):
        label = rng.randint(0, 5) if name == "poisson" else rng.choice([-1, 1])
        prediction = float32(rng.uniform(-3, 3))
        if abs(prediction - label) > step:
            rise = loss.at(prediction + step, label)[0] - loss.at(prediction - step, label)[0]
            assert loss.at(prediction, label)[1] == pytest.approx(rise / (2 * step), rel=2e-3, abs=2e-3)
            assert loss.at(prediction, label)[0] >= -1e-4
