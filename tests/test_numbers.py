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
