"""Models go to VW and come from it, for every learner, to predict and to train on."""

import shlex
import struct
from pathlib import Path

import mmh3
import pylibvw
import pytest

from tests.support import data
from tests.support.workspace import assert_close
from vwlite.cli.main import execute
from vwlite.cli.vw import command
from vwlite.reductions.stack import OPTIMIZERS, REDUCTIONS, TASKS, Blueprint

OLD_MODELS = Path(__file__).parent / "models" / "vw"
LOGISTIC = "--loss_function logistic"
# The kind of data, the options that VW stores, and those that it must be given again.
CASES = [
    ("real", "", ""),
    ("real", "-b 12 --hash all --hash_seed 3 --noconstant --id first -l 0.3 --power_t 0.4", ""),
    ("real", r"-q ab -q b: -q '\x20a' --cubic abb --interactions abbc --ignore_linear a", ""),
    ("real", "--ngram a3 --ngram b2 --skips a1 --affix +2a,-3a --spelling a --dictionary a:words", ""),
    ("real", "--redefine z:=bc --keep az", ""),
    *(("real", f"{rule} -l 0.03", "") for rule in ("--sgd", "--adaptive", "--normalized", "--invariant")),
    ("real", "", "--l1 1e-4 --l2 1e-3"),
    ("real", "", "--initial_t 2 -b 10"),
    ("real", "-b 31 -q ab", "--sparse_weights"),
    ("count", "", "--min_prediction 0.5 --max_prediction 3"),
    ("count", "--link poisson -l 0.2", "--loss_function poisson"),
    ("binary", "--link logistic", LOGISTIC),
    ("binary", "--binary", "--loss_function hinge"),
    ("binary", "--ftrl", "--ftrl_alpha 0.1 --l1 0.1"),
    *(("binary", options, "") for options in ("--coin", "--pistol", "--nn 3", "--nn 2 --inpass", "--bootstrap 3")),
    *(("binary", options, "") for options in ("--lrq ab2", "--lrq ab3 --lrqdropout")),
    *(("binary", f"--boosting 3 --alg {alg}", "") for alg in ("BBM", "logistic", "adaptive")),
    *(("class", options, "") for options in ("--oaa 5", "--oaa 9 --coin", "--oaa 5 --per_model_save_load")),
    *(("class", options, "") for options in ("--ect 5", "--oaa 5 --nn 2", "--oaa 5 --bootstrap 2")),
    ("class", "--oaa 5 --named_labels 5,4,3,2,1", ""),
    ("class", "--oaa 6 --indexing 0", ""),
    ("class", "--oaa 5", f"--probabilities {LOGISTIC}"),
    ("class", "--oaa 5 -b 10", "--initial_weight 0.01"),
    ("labels", "--multilabel_oaa 5", ""),
    ("labels", "--plt 5 --kary_tree 3", LOGISTIC),
    ("labels", "--plt 5 --sgd -l 1", LOGISTIC),
    ("costs", "--csoaa 5", ""),
    ("candidates", "--csoaa_ldf m -q ak", ""),
    ("candidates", "--csoaa_ldf mc -q ak --csoaa_rank --sgd -l 0.05", ""),
    ("candidates", "--wap_ldf m -q ak", ""),
]
BATCH = "--bfgs --passes 6 --l2 1 --holdout_off -c -k"


@pytest.fixture
def here(space, monkeypatch):
    monkeypatch.chdir(space.folder)
    return space.write(words="Topic1x0 first:2 odd\nTopic3x1 odd\n")


def vwlite(arguments):
    assert execute([*shlex.split(arguments), "--quiet"]) == 0


def vw(arguments):
    workspace = pylibvw.vw([*shlex.split(arguments), "--quiet"])
    workspace.run_parser()
    workspace.finish()


def predictions(program, arguments):
    program(f"{arguments} -p p")
    return Path("p").read_text().splitlines()


def refusal(capsys, arguments):
    assert execute([*shlex.split(arguments), "--quiet"]) == 1
    return capsys.readouterr().err


def test_every_layer_has_a_case():
    used = set()
    for options in [*(f"{stored} {repeated}" for _, stored, repeated in CASES), BATCH, "--audit"]:
        blueprint = Blueprint(command.settings_of(command.make_context("vwlite", shlex.split(options))))
        used |= {blueprint.optimizer, *blueprint.reductions, blueprint.task}
    assert used == {layer.load() for layer in (*OPTIMIZERS, *REDUCTIONS, *TASKS)}


@pytest.mark.parametrize("form", ["", "--predict_only_model"])
@pytest.mark.parametrize(("kind", "stored", "repeated"), CASES)
def test_both_ways(here, kind, stored, repeated, form):
    here.write(first=data.text(kind, 80), second=data.text(kind, 40, seed=1))
    vw(f"-d first {stored} {repeated} {form} -f theirs")
    vwlite(f"-d first {stored} {repeated} {form} --vw_model ours")
    can_resume = not (form and any(name in stored for name in ("ftrl", "coin", "pistol")))
    for mode in ["-t", ""] if can_resume else ["-t"]:
        arguments = f"-d second {mode} {repeated.replace('--initial_weight 0.01', '')}"
        expected = predictions(vw, f"{arguments} -i theirs")
        assert_close(predictions(vwlite, f"{arguments} -i theirs"), expected, 1e-4)
        assert_close(predictions(vw, f"{arguments} -i ours"), expected, 1e-4)


@pytest.mark.parametrize(("kind", "options"), [("binary", LOGISTIC), ("class", "--oaa 5")])
def test_bfgs_both_ways(here, kind, options):
    here.write(d=data.text(kind, 80))
    vw(f"-d d {BATCH} {options} --predict_only_model -f theirs")
    expected = predictions(vw, "-d d -t -i theirs --predict_only_model")
    assert_close(predictions(vwlite, "-d d -t -i theirs"), expected)
    vwlite(f"-d d {BATCH} {options} -i theirs -f m --vw_model ours")
    assert_close(predictions(vw, "-d d -t -i ours"), predictions(vwlite, "-d d -t -i m"))


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *(("real", options) for options in ("-q bb --permutations", "-q ab ba --leave_duplicate_interactions")),
        *(("real", options) for options in ("--feature_limit a3", "--sort_features -q aa", "-q ' b'")),
        *(("real", options) for options in ("--ignore ' '", "--keep ' a'", "-q ' a' --ignore_linear ' '")),
        *(("real", options) for options in ("--ngram ' 2'", "--spelling _", "--redefine ' :=b' -q ' a'")),
        *(("real", options) for options in ("--affix '+2 '", "--spelling ' '", "--spelling ''", "--redefine c:=")),
        ("real", "--passes 9 --early_terminate 2 -l 5"),
        ("binary", "--binary --link logistic"),
        ("binary", "--ftrl --sgd"),
        ("class", "--oaa 5 --named_labels '1, 2, 3, 4, 5'"),
        ("class", "--oaa 5 --link logistic"),
        ("class", "--ect 5 --link logistic"),
        ("costs", "--csoaa 5 --lrq ab2"),
        ("costs", "--csoaa 5 --nn 2"),
        ("labels", "--multilabel_oaa 5 --link logistic"),
        ("labels", "--multilabel_oaa 5 --bootstrap 2"),
        ("labels", f"--plt 5 {LOGISTIC} --link logistic"),
        ("candidates", "--wap_ldf m -q :k"),
        ("candidates", "--csoaa_ldf m --lrq ak2"),
    ],
)
def test_vw_predicts_as_vwlite_where_its_own_files_would_not(here, kind, options):
    here.write(d=data.text(kind, 80))
    vwlite(f"-d d {options} -f m --vw_model ours")
    expected = predictions(vwlite, "-d d -t -i m")
    assert_close(predictions(vw, f"-d d -t -i ours {LOGISTIC * ('plt' in options)}"), expected)
    assert_close(predictions(vwlite, "-d d -t -i ours"), expected)


@pytest.mark.parametrize("options", ["--oaa 3", "--oaa 3 --bootstrap 2", "--oaa 3 --lrq aa2"])
@pytest.mark.parametrize("text", ["0 |a x\n1 |a y\n2 |a z\n", "1 |a y\n2 |a z\n0 |a x\n"])
def test_vw_is_told_that_classes_start_at_0(here, options, text):
    here.write(d=text * 20)
    vwlite(f"-d d {options} --vw_model ours")
    assert predictions(vw, "-d d -t -i ours") == [line[0] for line in here.lines("d")]


def test_class_0_needs_indexing_if_the_model_is_silent(here, capsys):
    here.write(d="0 | x\n1 | y\n2 | z\n" * 5)
    vw("-d d --oaa 3 -f theirs")
    assert "--indexing 0" in refusal(capsys, "-d d -t -i theirs")
    for start in ("-d d --shuffle", "eval d", "tune d", "tune d --budget 0"):
        assert "--indexing 0" in here.fail(f"{start} -i theirs")
    assert predictions(vwlite, "-d d -t -i theirs --indexing 0") == ["0", "1", "2"] * 5


@pytest.mark.parametrize("form", ["", "--predict_only_model"])
def test_a_converted_model_still_lacks_its_numbering(here, capsys, form):
    here.write(d="0 | x\n1 | y\n2 | z\n" * 5)
    vw("-d d --oaa 3 -f theirs")
    vwlite(f"-i theirs --no_stdin {form} -f ours")
    assert "--indexing 0" in refusal(capsys, "-d d -t -i ours")
    assert predictions(vwlite, "-d d -t -i ours --indexing 0") == ["0", "1", "2"] * 5


def test_a_small_model_is_the_same_to_the_byte(here):
    here.write(d="1 | a\n-1 2 | b c:3\n")
    for form in ("--predict_only_model", ""):
        vw(f"-d d --sgd -l 0.25 --power_t 0 --ngram 2 {form} -f theirs")
        vwlite(f"-d d --sgd -l 0.25 --power_t 0 --ngram 2 {form} --vw_model ours")
        assert (here / "ours").read_bytes() == (here / "theirs").read_bytes()


def test_converting_keeps_all_state(here):
    here.write(d=data.text("class", 60))
    vw("-d d --oaa 5 --per_model_save_load -f theirs")
    vwlite("-i theirs --no_stdin -t -f own")
    vwlite("-i own --no_stdin -t --per_model_save_load --vw_model back")
    assert predictions(vw, "-d d -i back --scores") == predictions(vw, "-d d -i theirs --scores")


def test_a_model_can_come_through_a_pipe_and_be_a_mask(space):
    space.write(d=data.text("real")).vw("-d d --l1 0.005 --predict_only_model -f mask")
    piped = space.shell("vwlite -d d -t -i <(cat mask) -p stdout").out.splitlines()
    assert piped == space.predict("-d d -t -i mask")
    space.vw("-d d --feature_mask mask -p p")
    assert_close(space.predict("-d d --feature_mask mask"), space.lines("p"))


def test_training_on_needs_the_loss_that_vw_left_out(here, capsys):
    here.write(d=data.text("binary", 30))
    vw(f"-d d {LOGISTIC} -f theirs")
    assert "--loss_function" in refusal(capsys, "-d d -i theirs -f m")
    assert "--loss_function" in here.run("-d d -t -i theirs").warnings[0]
    assert not here.run(f"-d d -t -i theirs {LOGISTIC}").warnings


@pytest.mark.parametrize("model", sorted(OLD_MODELS.glob("*.model")), ids=lambda path: path.stem)
def test_models_of_older_versions(here, model):
    """Each was trained on its .vw by the version in its name, which then predicted its .txt."""
    expected = model.with_suffix(".txt").read_text().splitlines()
    assert_close(predictions(vwlite, f"-d {model.with_suffix('.vw')} -t -i {model}"), expected)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--ngram a002", "3 characters"),
        (f"--id {'x' * 600}", "511 bytes"),
        ("--dictionary 'my words'", "space"),
        ("--multilabel_oaa 2 --named_labels a,b", "--named_labels"),
        ("--ect 3 --link poisson", "--link poisson"),
        ("--csoaa 3 --bootstrap 2", "combined score"),
    ],
)
def test_what_vw_cannot_express_is_refused_before_training(here, capsys, options, reason):
    here.write(d="unreadable\0", **{"my words": "a b\n"})
    assert reason in refusal(capsys, f"-d d {options} --vw_model ours")
    assert not (here / "ours").exists()


@pytest.mark.parametrize(
    ("options", "reason"), [("--cb_explore 2", "--cb"), ("--lda 3", "--lda"), ("--ect 4 --error 1", "--error")]
)
def test_unsupported_learners_are_named(here, capsys, options, reason):
    here.write(d="| a\n")
    vw(f"-d d {options} -f theirs")
    assert reason in refusal(capsys, "-d d -t -i theirs")


@pytest.mark.parametrize("version", ["8.0.0", "8.0.1"])
def test_the_oldest_headers(here, version):
    header = struct.pack("<I6sc2f4IIc", 6, version.encode(), b"m", -9, 9, 18, 0, 0, 0, 1, b"\0")
    checksum = struct.pack("<II", 4, mmh3.hash(header, signed=False)) * (version == "8.0.1")
    here.write(d="| 7:2\n", m=header + checksum + struct.pack("<BIf", 0, 7, 1.5))
    assert predictions(vwlite, "-d d -t -i m") == predictions(vw, "-d d -t -i m") == ["3"]


def test_versions_out_of_range_are_named(here, capsys):
    for version in (b"7.6.0", b"10.0.0"):
        here.write(m=struct.pack("<I", len(version) + 1) + version + bytes(100))
        assert f"VW {version.decode()}" in refusal(capsys, "--no_stdin -t -i m")


def test_the_file_that_vw_spoils_under_t_is_refused(here, capsys):
    here.write(d=data.text("real", 50))
    vw("-d d -f theirs")
    vw("-d d -t -i theirs -f spoilt")
    assert "damaged" in refusal(capsys, "-d d -t -i spoilt")


def test_damage_is_reported_wherever_it_can_be_seen(here, capsys):
    here.write(d="1 |a x\n-1 |b y\n")
    vw("-d d -b 8 -q ab --boosting 2 --alg adaptive -f whole")
    content = (here / "whole").read_bytes()
    record_bytes, records = 16, 6
    checked_part = range(len("....9.11.9."), content.index(b"\x04\0\0\0", 40) + 8)
    ends_of_records = {len(content) - record_bytes * count for count in range(records + 1)}
    for length in set(range(len(content))) - ends_of_records:
        here.write(m=content[:length])
        assert " m " in refusal(capsys, "-d d -t -i m")
    for position, byte in enumerate(content):
        here.write(m=content[:position] + bytes([byte ^ 1 << position % 8]) + content[position + 1 :])
        status = execute(["-d", "d", "-i", "m", "--quiet"])
        assert status == 1 or position not in checked_part
    here.write(m=content[:-12] + struct.pack("<3f", float("nan"), 1, 1))
    assert "not finite" in refusal(capsys, "-d d -t -i m")
