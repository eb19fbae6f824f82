"""What is timed. Every command also gets `--loss_function logistic` unless it names a loss, and `-f` unless `-t`."""

from typing import NamedTuple


class Case(NamedTuple):
    workload: str
    rows: int
    arguments: str = ""
    target: float = 2
    set_up: str | None = None  # a command that each program runs once beforehand
    delivery: str = "file"  # or "pipe" or "gzip"
    note: str = ""


TEXT = ("text", 300_000)
NUMERIC = ("numeric", 200_000)
CLICKS = ("clicks", 1_000_000)
MULTICLASS = ("multiclass", 100_000)
MULTILABEL = ("multilabel", 30_000)
FIELDS = ("fields", 300_000)
SMALL_TEXT = ("text", 50_000)

SUITES = {
    "headline": [
        Case(*TEXT, "", 4),
        Case(*TEXT, "", 3, delivery="pipe"),
        Case(*TEXT, "--ngram 2 -b 24", 4),
        Case(*TEXT, "--passes 5 --holdout_off -c -k", 3),
        Case(*TEXT, "-c", 2, set_up="-c", note="cache exists"),
        Case(*TEXT, "-t -i trained -p predictions", 4, set_up="-f trained"),
        Case(*NUMERIC, "", 3),
        Case(*CLICKS, "-b 24", 6),
        Case(*CLICKS, "-b 24 --ftrl", 6),
        Case("fields", 2_000_000, "-b 24 -q AB", 10),
        Case(*FIELDS, "-b 24 -q ::", 6),
        Case(*MULTICLASS, "--oaa 20 -b 22", 8),
        Case(*MULTILABEL, "--multilabel_oaa 98 -b 24", 8),
        Case("text", 7_500, "-P 10000 --passes 100 -c -k", 2),
    ],
    "inputs": [
        Case(*TEXT, delivery="gzip"),
        Case("cyrillic", 200_000),
        Case("short", 3_000_000),
        Case("long", 1_500),
        Case(*NUMERIC, "-c", set_up="-c", note="cache exists"),
        Case(*TEXT, "--shuffle"),
    ],
    "updates": [
        Case(*TEXT, "--l1 1e-7"),
        Case(*TEXT, "--l2 1e-7"),
        Case(*TEXT, "--loss_function hinge"),
        Case(*TEXT, "--loss_function squared"),
        Case(*TEXT, "--sgd -l 0.1"),
        Case(*TEXT, "--adaptive -l 0.1"),
        Case(*TEXT, "--power_t 0.3"),
        Case(*MULTICLASS, "--oaa 20 -b 22 --l1 1e-8 --l2 1e-8"),
        Case(*MULTILABEL, "--multilabel_oaa 98 -b 24 --l1 1e-8 --l2 1e-8"),
    ],
    "features": [
        Case(*TEXT, "--ngram 2 --skips 1 -b 24"),
        Case(*TEXT, "--affix +3,-3"),
        Case(*TEXT, "--spelling _"),
        Case(*TEXT, "--sort_features"),
        Case(*TEXT, "--feature_limit 50"),
        Case(*CLICKS, "--ignore i -b 24"),
        Case(*CLICKS, "--noconstant --redefine x:=ic -b 24"),
        Case("text", 10_000, "-q :: -b 24"),
        Case("fields", 100_000, "--cubic ::: -b 24"),
        Case("clicks", 300_000, "-b 28 --sparse_weights"),
    ],
    "outputs": [
        Case(*CLICKS, "-b 24 -p predictions -r raw"),
        Case("text", 10_000, "-a"),
        Case("clicks", 200_000, "-b 24 --readable_model readable"),
        Case("clicks", 200_000, "-b 24 --invert_hash names"),
        Case(*MULTICLASS, "--oaa 20 -b 22 --probabilities -p predictions"),
        Case("clicks", 200_000, "-b 28"),
        Case("clicks", 200_000, "-t -i trained", set_up="-b 28 -f trained", note="of `-b 28`"),
    ],
    "learners": [
        Case(*CLICKS, "-b 24 --pistol"),
        Case(*CLICKS, "-b 24 --coin"),
        Case(*MULTICLASS, "--oaa 20 -b 22 --ftrl"),
        Case(*MULTICLASS, "--oaa 20 -b 22 --oaa_subsample 5"),
        Case(*MULTICLASS, "--ect 20 -b 22"),
        Case(*MULTICLASS, "--oaa 20 -b 28"),
        Case(*MULTICLASS, "--ect 20 -b 28"),
        Case("costs", 50_000, "--csoaa 20 -b 22 --loss_function squared"),
        Case("candidates", 30_000, "--csoaa_ldf mc -q sc -b 22"),
        Case("candidates", 30_000, "--wap_ldf m -q sc -b 22"),
        Case(*MULTILABEL, "--plt 98 -b 24"),
        Case("fields", 1_000_000, "--lrq AB4 -b 24"),
        Case(*SMALL_TEXT, "--nn 8 -b 22"),
        Case(*SMALL_TEXT, "--bootstrap 8 -b 22"),
        Case(*SMALL_TEXT, "--boosting 8 -b 22"),
        Case(*NUMERIC, "--bfgs --passes 20 --l2 1 --holdout_off -c -k --predict_only_model"),
    ],
}
