"""Things that go wrong with files and commands, each with the right outcome. test_mishaps.py runs them.

The data is the file `d`, and the command is `vwlite -d d -p p` plus the options. The outcomes:

    as_vw     the predictions and the summary are VW's
    same_as   they are those of this clean data and these options
    rows      these are the predictions
    says      each of these is in a message; with none, there must be no warning
    stops     the run fails with this in its error, and no file has changed
"""

import bz2
import gzip
import lzma
from typing import NamedTuple


class Mishap(NamedTuple):
    data: str | bytes
    options: str = ""
    before: tuple[str, ...] = ()  # commands to run first, in a folder that also has the clean file `two`
    as_vw: bool = False
    same_as: str | None = None
    same_options: str | None = None
    rows: list[str] | None = None
    says: tuple[str, ...] = ()
    stops: str | None = None


TWO = "1 | up\n-1 | down\n"
THREE = TWO + "1 | up\n"
ZERO_ONE = "1 | up\n0 | down\n" * 2
RUSSIAN = "1 | верх\n-1 | низ\n1 | верх\n"
MANY = "".join(f"{i % 2} | word{i} other{i * i}\n" for i in range(2000)).encode()
SECOND = "0.506931"  # the prediction for `| up` after learning `1 | up`
LOGISTIC = "--loss_function logistic"


def bad_label(label, cause, options=""):
    """The line is predicted, and the next one shows that it was not learned from."""
    rows = ["0", SECOND, SECOND] if not options else None
    return Mishap(f"1 | up\n{label} | up\n1 | up\n", options, rows=rows, says=("d:2: ", cause, "skipped"))


def bad_line(line, cause):
    return Mishap(f"1 | up\n{line}\n1 | up\n", rows=["0", "nan", SECOND], says=("d:2: ", cause, "skipped"))


FILES = {
    "byte order mark": Mishap("\ufeff" + THREE, same_as=THREE),
    "CRLF": Mishap(THREE.replace("\n", "\r\n"), as_vw=True),
    "empty line": Mishap(TWO + "\n" + TWO, as_vw=True),
    "joined gzip files": Mishap(gzip.compress(TWO.encode()) * 2, same_as=TWO * 2),
    "very long line": Mishap("1 | " + "word " * 2_000_000 + "\n" + TWO, as_vw=True),
    "CR alone": Mishap(THREE.replace("\n", "\r"), same_as=THREE),
    "stray CR": Mishap("1 | up\rleft over\n1 | up\n", rows=["0", "nan", SECOND], says=("d:2: ", "no bar")),
    "no last line end": Mishap("1 | x:2.5\n1 | x:3", same_as="1 | x:2.5\n1 | x:3\n"),
    "line of spaces": Mishap("1 | up\n \t\n" + TWO, "--holdout_after 2", same_as="1 | up\n" + TWO, says=("held out",)),
    "end-of-file byte": Mishap(THREE + "\x1a", same_as=THREE),
    "UTF-16": Mishap(THREE.encode("utf-16"), stops="--encoding utf-16"),
    "UTF-16 without a mark": Mishap(THREE.encode("utf-16-le"), stops="--encoding"),
    "UTF-16, named": Mishap(RUSSIAN.encode("utf-16"), "--encoding utf-16", same_as=RUSSIAN, same_options=""),
    "code page": Mishap(RUSSIAN.encode("cp1251"), as_vw=True, says=("--encoding",)),
    "code page, named": Mishap(RUSSIAN.encode("cp1251"), "--encoding cp1251", same_as=RUSSIAN, same_options=""),
    "wrong encoding named": Mishap(RUSSIAN.encode("cp1251"), "--encoding utf-8", stops="not utf-8"),
    "gzip": Mishap(gzip.compress(THREE.encode()), same_as=THREE),
    "bzip2": Mishap(bz2.compress(THREE.encode()), same_as=THREE),
    "xz": Mishap(lzma.compress(THREE.encode()), same_as=THREE),
    "binary": Mishap(b"PK\x03\x04\0\0" + bytes(range(256)), stops="binary"),
    "gzip cut short": Mishap(gzip.compress(MANY)[:-900], "-c -f m", stops="d, after line 1"),
    "gzip with a wrong checksum": Mishap(gzip.compress(MANY)[:-8] + bytes(8), "-c -f m", stops="damaged"),
    "empty, over a model": Mishap("", "-f m", before=("-d two -f m",), stops="would be empty"),
    "empty, no model": Mishap("", rows=[], says=("no examples",)),
    "CSV": Mishap("y,x\n1,2\n0,4\n", stops="CSV"),
    "LIBSVM": Mishap("1 3:0.5 7:1\n-1 2:1\n", stops="LIBSVM"),
    "comment": bad_line("# a remark", "no bar"),
    "broken line": bad_line("the rest of a sentence", "no bar"),
    "a tenth is bad": Mishap((TWO * 3 + "bad\n") * 200, stops="too many"),
    "strict": Mishap(TWO + "bad\n", "--strict_parse -f m", stops="d:3: "),
}

LABELS = {
    "all touch the bar": Mishap("1| up\n-1| down\n", "-f m", stops="put a space before the bar"),
    "one touches the bar": Mishap(TWO + "1| up\n", as_vw=True, says=("d:3: ", "put a space before the bar")),
    "tags in a test": Mishap("1| up\n2| down\n", "-t -i m", before=("-d two -f m",), as_vw=True),
    "tab": Mishap(THREE.replace(" |", "\t|"), same_as=THREE, says=("d:1: ", "tab")),
    "no-break space": Mishap(THREE.replace(" |", "\xa0|"), same_as=THREE, says=("no-break space",)),
    "record key": Mishap("key7\t1 | up\nkey8\t-1 | down\n", as_vw=True),
    **{f"label {label}": bad_label(label, "not a number") for label in ("yes", "True", "NaN", '"1', "1,5", "1-2")},
    "Unicode minus": Mishap(THREE.replace("-", "\N{MINUS SIGN}"), same_as=THREE),
    "id for importance": bad_label("1 id7", "importance"),
    "tag with a space": bad_label("1 'my id", "importance"),
    "negative importance": bad_label("1 -2", "negative"),
    "too many words": bad_label("1 1 0 7", "too many words"),
    "importance 0": Mishap("1 0 | up\n" + TWO, as_vw=True),
    **{f"label {label}": bad_label(label, "too large") for label in ("inf", "1e38", "1 1e38")},
    **{
        f"0 and 1 with {options}": Mishap(ZERO_ONE, options, same_as=TWO * 2, says=("note: label 0",))
        for options in (LOGISTIC, "--loss_function hinge", "--binary")
    },
    "0 and -1": Mishap(ZERO_ONE + TWO, LOGISTIC, same_as=TWO * 3, says=("both 0 and -1",)),
    "0 with a stated range": Mishap(ZERO_ONE, f"{LOGISTIC} --logistic_min -1", as_vw=True),
    "2 with logistic": bad_label("2", "-1 to 1", LOGISTIC),
    "negative count": bad_label("-1", "0 or more", "--loss_function poisson"),
    "class too high": bad_label("4", "1 to 3", "--oaa 3"),
    "class -1": bad_label("-1", "1 to 2", "--oaa 2"),
    "both 0 and K": Mishap("3 | a\n0 | b\n1 | c\n", "--oaa 3", says=("d:2: ", "1 to 3")),
    "unknown name": Mishap("a | x\nc | y\nb | z\n", "--oaa 2 --named_labels a,b", says=("d:2: ", "--named_labels")),
    "cost class too high": Mishap("1:0 2:1 | a\n1:0 9:1 | b\n1:1 2:0 | c\n", "--csoaa 2", says=("d:2: ", "1 to 2")),
    "cost in words": Mishap("1:0 2:1 | a\n1:low | b\n1:1 2:0 | c\n", "--csoaa 2", says=("d:2: ", "numeric cost")),
    "costs for some candidates": Mishap("1:0 | a\n2 | b\n\n1:0 | a\n2:1 | b\n", "--csoaa_ldf m", says=("d:2: ",)),
    "class 2.0": Mishap("1 | a\n2.0 | b\n2 | b\n", "--oaa 3", same_as="1 | a\n2 | b\n2 | b\n"),
    "class 1.5": bad_label("1.5", "whole number", "--oaa 3"),
    **{
        f"classes from 0, {order}": Mishap(
            "".join(f"{k} | word{k}\n" for k in order) * 3, "-t -i m", ("-d d --oaa 3 -f m",), rows=list(order) * 3
        )
        for order in ("012", "210")
    },
    **{
        f"labels {labels}": Mishap(f"{labels} | a\n" * 3, "--multilabel_oaa 3", same_as="0,2 | a\n" * 3)
        for labels in ("2,0", "0, 2", "0,2,2,")
    },
    "label past the last": bad_label("1,3", "0 to 2", "--multilabel_oaa 3"),
    "save with a name": Mishap("1 | up\nsave_two|\n", "-f m", rows=["0", "0.253466 save_two"], says=("d:2: ",)),
    "tag that starts with save": Mishap("1 'saver9 |\n", rows=["0 saver9"]),
}

FEATURES = {
    "text values": Mishap("1 | see http://x.org colour:red :) a:NA\n" * 2, as_vw=True),
    "valid by accident": Mishap("1 | at 12:30 or 10:00\n1 |t cats|dogs too\n1 | town=New York 120\n", as_vw=True),
    **{
        f"partly a number: {value}": Mishap(
            f"1 | k:{value} up |g z\n| k:{value} up |g z\n", rows=["0", "0.632121"], says=("d:1: ", "read as text")
        )
        for value in ("30pm", "30:45", "5%", "Nancy", "info", "-", "e5")
    },
    "colon before a feature": Mishap("1 | age: size:2\n" * 2, same_as="1 | size:2\n" * 2, says=("no value",)),
    "colon before a bar": Mishap("1 | age: |g z\n" * 2, same_as="1 | |g z\n" * 2, says=("no value",)),
    "text at a bar": Mishap("1 | k:red|g z\n" * 2, same_as="1 | k:red |g z\n" * 2, says=("ended at the bar",)),
    "colon before a word": Mishap("1 | note: good\n" * 2, as_vw=True, says=("no value",)),
    "colon at the end": Mishap("1 | size:2 age:\n" * 2, as_vw=True, says=("no value",)),
    **{f"value {value}": bad_line(f"1 | a:{value} b:2", "comma") for value in ("1,5", "1,234.5", "1\xa0234")},
    "no-break space in a name": Mishap("1 | a\xa0b\n" * 2, as_vw=True),
    "NaN": Mishap("1 | a:NaN b\n" * 2, as_vw=True, says=("d:1: ", "NaN")),
    **{f"value {value}": bad_line(f"1 | a:{value} b", "too large") for value in ("1e38", "2e19", "inf", "1e256")},
    "scale in words": bad_line("1 |note: good", "scale"),
}

OPTIONS = {
    "passes without a cache": Mishap(
        TWO * 10, "--passes 3 --holdout_off", same_as=TWO * 30, same_options="", says=("every pass",)
    ),
    "nothing to hold out": Mishap(THREE, "--passes 6", same_as=THREE * 6, same_options="", says=("--holdout_off",)),
    "one class held out": Mishap(
        ("-1 | down\n" * 9 + "1 | up\n") * 3, "-c --passes 2", as_vw=True, says=("--shuffle",)
    ),
    "learning from test labels": Mishap(THREE, "-i m", ("-d two -f m",), as_vw=True, says=("add -t",)),
    "testing no model": Mishap(THREE, "-t", rows=["0"] * 3, says=("-i",)),
    "loss not repeated": Mishap(
        THREE,
        "-i m -f n",
        (f"-d two {LOGISTIC} --l2 0.01 -f m",),
        same_as=THREE,
        same_options=f"-i m -f n {LOGISTIC} --l2 0.01",
    ),
    "binary with a link": Mishap(
        THREE,
        f"{LOGISTIC} --link logistic --binary",
        same_as=THREE,
        same_options=f"{LOGISTIC} --binary",
        says=("--link",),
    ),
    "another learner": Mishap(THREE, "-t -i m --oaa 2", ("-d two -f m",), stops="--oaa 2 contradicts"),
    "other bits": Mishap(THREE, "-t -i m -b 20", ("-d two -f m",), stops="-b 18"),
    "other hash": Mishap(THREE, "-t -i m --hash all", ("-d two -f m",), stops="--hash"),
    "another update rule": Mishap(THREE, "-i m --sgd", ("-d two -f m",), stops="update rule"),
    "no state for FTRL": Mishap(THREE, "-i m", ("-d two --ftrl -f m --predict_only_model",), stops="with -t"),
    "other interactions": Mishap(
        "1 |a x |b y |c z\n", "-t -i m -q ac", ("-d d -q ab -f m",), as_vw=True, says=("-q ab",)
    ),
    "the same interactions": Mishap("1 |a x |b y\n-1 |a z\n", "-t -i m -q ab", ("-d d -q ab -f m",), as_vw=True),
    "capital letters": Mishap("1 |user x |item z\n" * 2, "-q UI", as_vw=True, says=("-q", "'I' or 'U'")),
    "a whole name": Mishap(
        "1 |user x |url y |item z\n" * 2, "--ignore url", as_vw=True, says=("--ignore", "'l' or 'r'")
    ),
    "all weights zero": Mishap(TWO * 50, "--l1 0.5", as_vw=True, says=("every weight is 0",)),
    "diverging": Mishap(TWO * 50, "--l2 10 -f m", stops="diverged"),
    "negative rate": Mishap(TWO, "-l -1", stops="-l"),
    "sorted": Mishap("-1 | a\n" * 500 + "1 | a\n" * 500, "--binary", as_vw=True, says=("sorted", "--shuffle")),
    "clipped": Mishap("5 | x:1\n10 | x:2\n| x:20\n", as_vw=True),
    "one bound": Mishap("5 | x\n" * 3, "--min_prediction -1", same_as="5 | x\n" * 3, same_options=""),
    "crowded": Mishap("".join(f"{i % 2} | w{i}\n" for i in range(40)), "-b 3", as_vw=True, says=("raise -b",)),
    "no bits": Mishap(TWO, "-b 0", stops="-b"),
    "too many bits": Mishap(TWO, "-b 61", stops="limit is 32"),
    "more classes than slots": Mishap(TWO, "--oaa 1000000", stops="raise -b"),
    "too many classes": Mishap(TWO, "--oaa 100000000", stops="limit"),
    "too many n-grams": Mishap(TWO, "--ngram 20 --skips 20", stops="limit"),
    "two data files": Mishap(TWO, "two", stops="one data file"),
    "two rates": Mishap(TWO, "-l 1 -l 2", stops="one value"),
    "binary on a model of 0 and 1": Mishap(THREE, "-t -i m --binary", ("-d /dev/null -f m",), says=("cuts at 0",)),
    "dictionary of other words": Mishap("1 | left\n", "--dictionary d", says=("no word of the data",)),
    "idle option": Mishap(THREE, "--coin --l2 1", as_vw=True, says=("no use of --l2",)),
}

CACHES_AND_OUTPUTS = {
    "cache of other data": Mishap(
        ZERO_ONE, "--cache_file c", ("-d two --cache_file c",), same_as=ZERO_ONE, same_options="", says=("left alone",)
    ),
    "not a cache": Mishap(THREE, "--cache_file two", same_as=THREE, same_options="", says=("left alone",)),
    **{
        f"cache, then {options}": Mishap(
            "1 | 7 up\n2 | down\n" * 2,
            f"-c {options}",
            ("-d d -c",),
            same_as="1 | 7 up\n2 | down\n" * 2,
            same_options=options,
        )
        for options in ("--hash_seed 5", "--hash all", "--affix +1", "--oaa 2", "-b 24", "-b 4", "--noconstant")
    },
    "cache of a part": Mishap(THREE, "-c", ("-d d -c --examples 1 --passes 2",), same_as=THREE, same_options=""),
    **{
        f"output is an input: {options}": Mishap(TWO, options, ("-d two -f m",), stops="would overwrite")
        for options in ("-f d", "-r ./d", "--cache_file d -k", "-t -i m -r m", "-r p", "-f p")
    },
    "model under a file": Mishap(TWO, "-f d/m", stops="cannot write"),
    "model is a folder": Mishap(TWO, "-f .", stops="folder"),
    "full device": Mishap(TWO, "-r /dev/full", stops="No space"),
    "one of two outputs fails": Mishap(TWO, "-f m --readable_model /dev/full", ("-d two -l 3 -f m",), stops="No space"),
    "two caches for one file": Mishap(THREE, "-c --cache_file a --cache_file b", same_as=THREE, says=("first",)),
    "missing model": Mishap(TWO, "-i absent", stops="absent"),
    "data for a model": Mishap(TWO, "-i two", stops="not a vwlite model"),
}

MISHAPS = {**FILES, **LABELS, **FEATURES, **OPTIONS, **CACHES_AND_OUTPUTS}
