"""Seeded cases. Each must end in a result or in an error message, never in a crash or another exception."""

import contextlib
import io
import itertools
import os
import random
import shutil
import sys
import time
from pathlib import Path

from tests.support import data
from vwlite.cli.main import execute
from vwlite.formats import model_file
from vwlite.formats.blocks import FRAME, checksum
from vwlite.formats.cache import files as cache_files

TASKS = {
    "real": ["", "--ftrl", "--coin", "--pistol", "--lrq ab2", "--nn 3 --inpass", "--bootstrap 3 --bs_type vote"],
    "binary": ["--loss_function logistic --l1 1e-3", "--boosting 3 --alg adaptive", "--binary --classweight 1:2"],
    "class": ["--oaa 5 --probabilities", "--oaa 21 --oaa_subsample 3", "--ect 5", "--oaa 5 --named_labels 1,2,3,4,5"],
    "labels": ["--multilabel_oaa 30 --min_labels 1", "--plt 7 --loss_function logistic --kary_tree 3 --top_k 2"],
    "costs": ["--csoaa 5", "--csoaa 5 --ftrl"],
    "candidates": ["--csoaa_ldf mc --probabilities", "--csoaa_ldf m --csoaa_rank", "--wap_ldf m"],
}
EXTRAS = [
    *(
        "-q ::",
        "--cubic a:b",
        "--ngram 3 --skips 1",
        "--affix +2a,-7",
        "--spelling _",
        "--redefine b:=ac",
        "--hash all",
    ),
    *("--feature_limit 3", "--noconstant", "--ignore_linear a", "--sparse_weights", "--shuffle", "--passes 2"),
    *("--invert_hash names", "--dictionary a:d", "-r r", "--examples 3", "--threads 1"),
]
PIECES = [
    *(bytes([byte]) for byte in b" \t\r\n|:,.'-+e09\x01\x1a\x80\xff"),
    *(word.encode() for word in ("\ufeff", "\xa0", "\N{MINUS SIGN}", "nan", "inf", "1e38", "1e-45", "shared", "save|")),
    *(b"9" * 45, b"\n\n", b": ", b"|:", b"x" * 70, b" " * 70, b"0x1p3", b"\xff\xff\xff\x7f", b"null", b"[]", b"-1"),
]


def mutated(rng, content, most_changes):
    content = bytearray(content)
    for _ in range(rng.randint(1, most_changes)):
        start = rng.randint(0, len(content))
        origin = rng.randint(0, len(content))
        piece = rng.choice([rng.choice(PIECES), b"", rng.randbytes(1), content[origin : origin + rng.randint(1, 40)]])
        content[start : start + rng.choice([0, len(piece), len(piece), rng.randint(1, 9)])] = piece
    return bytes(content)


def forge(rng, path, signature):
    """Change a block and give it a valid checksum, so that the reader behind the checksum is reached."""
    with path.open("rb") as file:
        file.read(len(signature))
        blocks = []
        while frame := file.read(FRAME.size):
            blocks.append(file.read(FRAME.unpack(frame)[0]))
    victim = 0 if rng.random() < 0.25 else rng.randrange(len(blocks) - 1)
    blocks[victim] = mutated(rng, blocks[victim], 3)
    framed = (FRAME.pack(len(block), checksum(block, position)) + block for position, block in enumerate(blocks))
    path.write_bytes(signature + b"".join(framed))


def attempt(arguments):
    Path("command").write_text(f"vwlite {arguments}\n")
    with contextlib.redirect_stderr(io.StringIO()):
        return execute(arguments.split())


def run_case(seed):
    """Work in the current folder."""
    rng = random.Random(seed)
    Path("seed").write_text(f"{seed}\n")
    kind = rng.choice(list(TASKS))
    options = (
        f"-b {rng.choice([6, 10, 22])} {rng.choice(TASKS[kind])} {' '.join(rng.sample(EXTRAS, rng.randint(0, 3)))} -p p"
    )
    text = data.text(kind, rng.randint(1, 12), seed, has_bases=True).encode()
    Path("d").write_bytes(mutated(rng, text, 25).replace(b"\0", b""))
    if attempt(f"-d d {options} -f m --cache_file c -k") != 0 or "--examples" in options:
        return
    cache, model = Path("c").read_bytes(), Path("m").read_bytes()
    for _ in range(3):
        Path("c").write_bytes(cache)
        forge(rng, Path("c"), cache_files.SIGNATURE)
        attempt(f"--no_stdin {options} --cache_file c")
    Path("m").write_bytes(model)
    forge(rng, Path("m"), model_file.SIGNATURE)
    attempt(f"-d d -i m -p p {rng.choice(['-t', '-f n', '--readable_model text'])}")


if __name__ == "__main__":
    first_seed, seconds = int(sys.argv[1]), float(sys.argv[2])
    shutil.rmtree("case", ignore_errors=True)
    os.mkdir("case")
    os.chdir("case")
    end = time.monotonic() + seconds
    for seed in itertools.count(first_seed):
        run_case(seed)
        if time.monotonic() > end:
            print(f"{seed - first_seed + 1} cases from seed {first_seed} found nothing")
            break
