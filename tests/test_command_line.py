import sys

import pytest

from tests.support import data
from tests.support.programs import VW
from vwlite import __version__
from vwlite.options.settings import OPTIONS, VW_SECTIONS
from vwlite.options.unsupported import UNSUPPORTED


def test_version(space):
    assert space.run("--version").out == f"vwlite {__version__}\n"


def test_help_has_every_option_in_its_section(space):
    text = space.run("--help").out
    for title, options in VW_SECTIONS.items():
        section = text.partition(f"\n{title}:\n")[2].partition("\n\n")[0]
        assert all(f"--{option.name}" in section for option in options)
    assert "Examples:" in text


def test_every_option_of_vw_is_supported_or_refused_by_name(space):
    words = space.attempt("--help", program=VW).out.split()
    names = {word[2:] for word in words if word.startswith("--") and word[2:].replace("_", "").isalnum()}
    refused = {name for names in UNSUPPORTED.values() for name in names}
    assert len(names) > 300
    assert not refused & set(OPTIONS)
    assert names - refused - set(OPTIONS) <= {"help", "version"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--pases 2", "did you mean --passes"),
        ("--b 20", "did you mean -b?"),
        ("--loss logistic", "--loss_function"),
        ("-z", "unknown option -z"),
        ("--cb_explore 4", "--cb_explore is an option of VW that vwlite does not support"),
        ("-f --quiet", "-f needs a value"),
        ("-f", "-f needs a value"),
        ("--quiet=yes", "takes no value"),
        ("-b many", "'many' is not a whole number"),
        ("-l nan", "not a finite number"),
        ("--loss_function log", "not one of squared"),
        ("-q abc", "2 namespaces"),
        ("--skips 1", "needs --ngram"),
        ("--quantile_tau 0.3", "needs --loss_function quantile"),
        ("--oaa 3 --ect 3", "cannot be used together"),
        ("--oaa 3 --named_labels a,b", "2 names"),
        ("--bfgs", "--passes"),
        ("--holdout_period 0", "too small"),
        ("--encoding klingon", "not the name of a text encoding"),
        ("explain -d d", "needs a model"),
    ],
)
def test_bad_options(space, arguments, message):
    assert message in space.fail(arguments)


@pytest.mark.parametrize(
    "arguments",
    ["--data=d --quadratic=ab -qac -l0.3", "d -q ab ac -l 0.3 -l .30", "-l 0.3 -q ab ac d", "-d - -q ab ac -l 0.3"],
)
def test_spellings(space, arguments):
    text = data.text("real", 20)
    expected = space.write(d=text).predict("-d d -q ab -q ac -l 0.3")
    assert space.predict(f"{arguments} --save_resume --ring_size 9", stdin=text.encode()) == expected


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("vwlite --holdout_a", "--holdout_after"), ("vwlite --link lo", "logistic"), ("vwlite explain --to", "--top")],
)
def test_shell_completion(space, typed, offered):
    environment = {"_VWLITE_COMPLETE": "bash_complete", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert space.run("", environment=environment).out == f"plain,{offered}\n"


def test_a_plain_run_imports_no_heavy_library(space):
    space.write(d="1 | a\n")
    imports = space.run("-d d -f m", program=[sys.executable, "-X", "importtime", "-m", "vwlite"]).err.split()
    assert "click" in imports
    assert not {"numpy", "scipy", "tqdm", "xopen"} & set(imports)
