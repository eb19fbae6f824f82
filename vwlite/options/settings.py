"""Every option of a run. The help, docs/options.md and what a model keeps all come from here."""

from collections.abc import Mapping
from typing import Any, NoReturn

from vwlite.errors import OptionError
from vwlite.options import limits, syntax
from vwlite.options.declaration import Kept, Option, choice, path, real, several, switch, text, whole

LOSSES = ("squared", "classic", "hinge", "squared_hinge", "logistic", "quantile", "expectile", "poisson")
LINKS = ("identity", "logistic", "glf1", "poisson")
LDF_MODES = ("m", "mc", "multiline", "multiline-classifier")
LOG_LEVELS = ("info", "warn", "error", "critical", "off")


class InputOptions:
    title = "Input"

    data = path(
        "Examples, plain or compressed: a file, a URL or a quoted pattern. Without it, standard input is read."
    ).short("d")
    no_stdin = switch("Do not read standard input.")
    encoding = text("NAME", "Decode the data from this encoding, such as cp1251 or utf-16.", syntax.encoding)
    strict_parse = switch("Stop at the first bad line instead of skipping it.")
    examples = whole(None, "End each pass after this many lines.")
    cache = switch("Keep the parsed data in DATA.cache, and reuse it while the data is unchanged.").short("c")
    cache_file = several("FILE", "Like -c, with this path. Without data, read these caches in turn.")
    kill_cache = switch("Rebuild the cache even if it is current.").short("k")


class FormatOptions:
    title = "JSON and CSV"

    json = switch("Each line of the data is a JSON object.")
    chain_hash = switch("Hash a JSON string with its key's hash as the seed, not joined to the key.").keep(
        Kept.FEATURES
    )
    csv = switch("The data is CSV, with VW's header. For ordinary tables, see `vwlite train`.")
    csv_separator = text("C", "The character between cells; `\\t` is a tab. Default: a comma.", syntax.separator)
    csv_header = text("A,B,...", "Use these names in place of the file's first line.")
    csv_no_file_header = switch("The first line is data.")
    csv_ns_value = text("NS:X,...", "Multiply the numbers of namespace NS by X.", syntax.namespace_scales)


class ModelOptions:
    title = "Models"

    final_regressor = path("Save the model here.").short("f")
    initial_regressor = path("Start from this model, with the options that it keeps.").short("i")
    vw_model = path("Also save the model here in VW's binary format.")
    testonly = switch("Predict without learning.").short("t")
    save_per_pass = switch("Also save MODEL.1, MODEL.2 and so on after each pass.")
    predict_only_model = switch("Save the weights without the state that resuming needs.")
    preserve_performance_counters = switch("Carry on the loaded model's example counts and loss.")
    id = text("TEXT", "A name to store in the model.").keep()


class OutputOptions:
    title = "Output"

    predictions = path("Write a prediction for each example; `stdout` is standard output.").short("p")
    raw_predictions = path("Write the scores before clipping and link.").short("r")
    progress = text(
        "N",
        "Print a row every N examples or, if N has a point, at each factor of N.",
        syntax.progress_interval,
    ).short("P")
    quiet = switch("Print no banner, table or summary. Warnings still appear.")
    driver_output_off = switch("The same as --quiet.")
    driver_output = choice("stderr", ["stderr", "stdout"], "Where the banner, table and summary go.")
    log_level = choice("info", LOG_LEVELS, "The least serious kind of message to print.")
    dont_output_best_constant = switch("Leave the best constant out of the summary.")


class InspectionOptions:
    title = "Looking inside a model"

    audit = switch("Print each example's features with their slots, values and weights.").short("a")
    readable_model = path("Write the weights as text.")
    invert_hash = path("Write the weights as text, with the names of their features.")
    audit_regressor = path("Write the name and weight of each feature of the data that the model of -i uses.")


class HashingOptions:
    title = "Hashing"

    bit_precision = whole(18, "The table has 2^N weights.", 1, limits.MOST_BITS).short("b").keep(Kept.FIXED)
    hash = choice("strings", ["strings", "all"], "Whether to hash names that are all digits too.").keep(Kept.FIXED)
    hash_seed = whole(0, "The seed of the hash.", high=2**32 - 1).keep(Kept.FIXED)
    sparse_weights = switch("Store only the weights that are in use. Slower, but any -b fits in memory.").keep()


class FeatureOptions:
    title = "Features"

    noconstant = switch("Leave out the constant feature.").keep(Kept.FEATURES)
    quadratic = (
        several("AB", "Cross two namespaces, each named by its first letter; `:` is any.", syntax.pair)
        .short("q")
        .keep(Kept.FEATURES, "interactions")
    )
    cubic = several("ABC", "Cross three namespaces.", syntax.triple).keep(Kept.FEATURES, "interactions")
    interactions = several("AB...", "Cross two or more namespaces.", syntax.term).keep(Kept.FEATURES, "interactions")
    permutations = switch("Within one namespace, make both x*y and y*x.").keep(Kept.FEATURES)
    leave_duplicate_interactions = switch("Keep both of -q ab and -q ba.").keep(Kept.FEATURES)
    ngram = several("[A]N", "Add runs of up to N neighbours, in namespace A or in all.", syntax.group_number).keep(
        Kept.FEATURES
    )
    skips = several("[A]N", "Let an n-gram skip up to N features.", syntax.group_number).keep(Kept.FEATURES)
    affix = text("+2A,-3B", "Add prefixes (+) and suffixes (-) of names.", syntax.affixes).keep(Kept.FEATURES)
    spelling = several("A", "Add the pattern of each name, such as Aaa00; `_` is the default namespace.").keep(
        Kept.FEATURES
    )
    dictionary = several("[A:]FILE", "Add the features that FILE lists for each word.").keep(Kept.FEATURES)
    dictionary_path = several("FOLDER", "Look for dictionaries here first.")
    ignore = several("LETTERS", "Drop these namespaces.").keep(Kept.FEATURES)
    keep = several("LETTERS", "Drop all namespaces but these.").keep(Kept.FEATURES)
    ignore_linear = several("LETTERS", "Use these namespaces in interactions only.").keep(Kept.FEATURES)
    redefine = several("N:=LETTERS", "Treat these namespaces as namespace N.", syntax.redefinition).keep(Kept.FEATURES)
    feature_limit = several("[A]N", "Keep the N lowest slots of a namespace.", syntax.group_number).keep(Kept.FEATURES)
    sort_features = switch("Sort each namespace by slot and drop repeats.").keep(Kept.FEATURES)
    feature_mask = path("Learn only the weights that are not zero in this model.").keep()


class LossOptions:
    title = "Loss and prediction"

    loss_function = choice("squared", LOSSES, "The loss to minimise.").keep()
    quantile_tau = real(0.5, "The quantile that quantile loss estimates.", 0, 1).keep()
    expectile_q = real(None, "The expectile that expectile loss estimates.", 0, 0.5).keep()
    logistic_min = real(-1.0, "The label of the negative class under logistic loss.").keep()
    logistic_max = real(1.0, "The label of the positive class under logistic loss.").keep()
    link = choice("identity", LINKS, "The function applied to a score for output.").keep()
    binary = switch("Predict -1 or 1, and report the share of errors as the loss.").keep()
    classweight = several("C:W,...", "Multiply the importance of class C by W.", syntax.class_weights).keep()
    min_prediction = real(None, "Clip scores from below. Default: the least label so far.").keep()
    max_prediction = real(None, "Clip scores from above. Default: the greatest label so far.").keep()


class UpdateOptions:
    title = "Online updates"

    learning_rate = real(None, "Default: 0.5 if adaptive and normalized, otherwise 10.", 0).short("l").keep()
    power_t = real(0.5, "The power at which the rate decays.", 0).keep()
    initial_t = real(None, "The starting clock. Default: 0 if adaptive or normalized, otherwise 1.", 0).keep()
    decay_learning_rate = real(1.0, "Multiply the rate by this after each pass.", 0).keep()
    sgd = switch("Plain updates: turns off those of the next three that are not given.").keep(family="update")
    adaptive = switch("Give each weight its own decaying rate.").keep(family="update")
    normalized = switch("Allow for the scale of each feature.").keep(family="update")
    invariant = switch("Never overshoot the label, however great the importance.").keep(family="update")
    adax = switch("Adapt rates to the features alone, not to the gradient.").keep()
    l1 = real(0.0, "The L1 penalty.", 0).keep()
    l2 = real(0.0, "The L2 penalty.", 0).keep()
    sparse_l2 = real(0.0, "An L2 penalty on the weights of the current example alone.", 0).keep()


class StartOptions:
    title = "Initial weights"

    constant = real(0.0, "The initial weight of the constant feature.").short("C")
    initial_weight = real(0.0, "Start every weight at this value.")
    random_weights = switch("Start the weights uniformly between -0.5 and 0.5.")
    normal_weights = switch("Start the weights from a normal distribution.")
    truncated_normal_weights = switch("The same, within two standard deviations.")
    random_seed = whole(0, "The seed of everything random.", high=2**64 - 1).keep()


class PassOptions:
    title = "Passes"

    passes = whole(1, "Read the data this many times.", 1)
    shuffle = switch("Learn in a random order, new in each pass.")
    holdout_off = switch("Learn from every example, and never stop early.")
    holdout_period = whole(10, "With several passes, hold out every Nth example.", 1)
    holdout_after = whole(0, "Hold out the examples after the first N instead.")
    early_terminate = whole(3, "Stop after N passes with no better held-out loss; 0 never stops.")
    threads = whole(
        None,
        "Default: the cores that the process may use. Results never depend on it.",
        1,
        limits.MOST_THREADS,
    )


def _classes(description: str) -> Option[int | None]:
    return whole(None, description, 1, limits.MOST_CLASSES).keep(Kept.FIXED)


def _members(description: str) -> Option[int | None]:
    return whole(None, description, 1, limits.MOST_MEMBERS).keep(Kept.FIXED)


class ClassOptions:
    title = "Classes, labels and costs"

    oaa = _classes("Predict one of the classes 1 to N, each against all others.")
    ect = _classes("Predict one of the classes 1 to N, by a tournament.")
    multilabel_oaa = _classes("Predict any of the labels 0 to N-1, each on its own.")
    plt = _classes("Predict any of the labels 0 to N-1, by a tree: quick for many labels.")
    csoaa = _classes("Predict the cheapest of the classes 1 to N.")
    csoaa_ldf = choice(None, LDF_MODES, "Predict the cheapest line of each multi-line example.").keep(Kept.FIXED)
    wap_ldf = choice(None, LDF_MODES, "The same, learning from pairs of lines.").keep(Kept.FIXED)
    named_labels = text("A,B,...", "The names of the classes, in order.", syntax.class_names).keep(Kept.FIXED)
    indexing = whole(None, "The first class of --oaa or --csoaa. Default: 0 if that label occurs, else 1.", 0, 1).keep()
    probabilities = switch("Output probabilities. They need logistic loss.")
    scores = switch("Output the score of each class of --oaa.")
    threshold = real(None, "Predict the labels whose probability is above this. Default: 0.5.", 0, 1)
    top_k = whole(None, "Predict the best N labels, best first.", 1, limits.MOST_CLASSES)
    min_labels = whole(0, "Predict the best N labels even if they are below the threshold.", 0, limits.MOST_CLASSES)
    oaa_subsample = whole(None, "Learn from only N of the wrong classes of each example.", 1).keep()
    kary_tree = whole(2, "The number of children of each node of --plt.", 2, limits.MOST_CLASSES).keep(Kept.FIXED)
    csoaa_rank = switch("Output all lines of a multi-line example, cheapest first.").keep()
    cs_absolute_loss = switch("Report the cost of --csoaa's choice, not its excess over the least cost.").keep()


class OptimizerOptions:
    title = "Other optimizers"

    ftrl = switch("Follow the regularized leader, with a penalty for each weight.").keep(Kept.FIXED)
    coin = switch("Coin betting, which needs no learning rate.").keep(Kept.FIXED)
    pistol = switch("PiSTOL, which needs no learning rate.").keep(Kept.FIXED)
    ftrl_alpha = real(None, "Default: 0.5 for --ftrl, 4 for --coin, 1 for --pistol.", 1e-30).keep()
    ftrl_beta = real(None, "Default: 1 for --ftrl and --coin, 0.5 for --pistol.", 0).keep()
    bfgs = switch("Minimise the summed loss by L-BFGS, with one pass for each evaluation.").keep()
    mem = whole(15, "The number of past steps that --bfgs remembers.", 1, 1000).keep()
    termination = real(0.001, "End --bfgs when three steps lower the objective by less than this share.", 0).keep()
    no_bias_regularization = switch("Exempt the constant from the --l2 of --bfgs.").keep()


class CompositeOptions:
    title = "Beyond one linear model"

    lrq = several("ABN", "Cross namespaces A and B through N latent factors.", syntax.low_rank).keep(Kept.FIXED)
    lrqdropout = switch("Drop half of the factors at random while learning.").keep(Kept.FIXED)
    nn = _members("Add a hidden layer of N units.")
    inpass = switch("Feed the features to the output of --nn too.").keep(Kept.FIXED)
    bootstrap = _members("Train N models on resampled data.")
    bs_type = choice("mean", ["mean", "vote"], "How --bootstrap combines its models.").keep()
    boosting = _members("Boost N weak models, for the labels -1 and 1.")
    alg = choice("BBM", ["BBM", "logistic", "adaptive"], "The kind of --boosting.").keep(Kept.FIXED)
    gamma = real(0.1, "The edge over chance that BBM boosting assumes.", 0, 0.5).keep()


class DaemonOptions:
    title = "Serving"

    daemon = switch("Answer examples that come over TCP, and learn from them unless -t is given.")
    host = text("ADDRESS", "Listen on this address. Default: 127.0.0.1, which only this machine can reach.")
    port = whole(26542, "Listen on this port; 0 picks a free one. It implies --daemon.", 0, 65535)
    port_file = path("Write the port here, once it is listening.")
    pid_file = path("Write the server's process id here. It implies --daemon.")
    foreground = switch("Do not detach from the terminal.")
    num_children = whole(None, "Accepted for VW's sake: one process serves all clients.", 1)


class ClusterOptions:
    title = "Several machines"

    cluster = text("ADDRESS", "Share the data out among the workers of this Dask scheduler, or of `local`.")
    shards = whole(
        None, "Cut a single data file into N parts. Default: one for every 256 MiB, at most 256.", 1, 100_000
    )


class TableOptions:
    title = "Text in tables"

    chars = text("A-B", "Add runs of A to B characters; 0 adds none. Default: 2-5.", syntax.run_lengths)
    weighting = choice(
        "labels", ["labels", "idf", "none"], "Weigh each feature by what it tells of the labels, or by its rarity."
    )


class NeedlessOptions:
    title = "Accepted for VW's sake"

    compressed = switch("Compressed data is known by its content.")
    save_resume = switch("Models can be resumed by default.")
    per_model_save_load = switch("Models always keep the state of every class.")
    onethread = switch("See --threads.")
    ring_size = whole(None, "Has no effect.")
    example_queue_limit = whole(None, "Has no effect.")
    log_output = choice("stderr", ["stderr"], "Messages always go to standard error.")


class Settings(
    InputOptions,
    FormatOptions,
    ModelOptions,
    OutputOptions,
    PassOptions,
    LossOptions,
    UpdateOptions,
    ClassOptions,
    OptimizerOptions,
    CompositeOptions,
    HashingOptions,
    FeatureOptions,
    StartOptions,
    InspectionOptions,
    DaemonOptions,
    ClusterOptions,
    TableOptions,
    NeedlessOptions,
):
    """A frozen set of options, which knows those that were given from those left at their defaults."""

    def __init__(self, **values: object) -> None:
        for name, value in values.items():
            if name not in OPTIONS:
                raise OptionError(f"unknown option --{name}")
            if value is not None and value is not False and not (isinstance(value, tuple) and not value):
                vars(self)[name] = OPTIONS[name].checked(value)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("settings are frozen; use replace()")

    @property
    def given(self) -> Mapping[str, Any]:
        return vars(self)

    @property
    def serves(self) -> bool:
        """As in VW, --port or --pid_file alone implies --daemon."""
        return not self.given.keys().isdisjoint(("daemon", "port", "pid_file"))

    def replace(self, **changes: object) -> "Settings":
        """Copy with some values changed; None returns an option to its default."""
        return Settings(**{**self.given, **changes})

    def kept(self) -> dict[str, Any]:
        """The given options that belong in a model."""
        return {name: self.given[name] for name in sorted(self.given) if OPTIONS[name].kept is not Kept.NO}


SECTIONS: dict[str, list[Option[Any]]] = {
    vars(section)["title"]: [each for each in vars(section).values() if isinstance(each, Option)]
    for section in Settings.__bases__
}
VW_SECTIONS = {title: options for title, options in SECTIONS.items() if title != TableOptions.title}
OPTIONS = {option.name: option for section in SECTIONS.values() for option in section}


def names_in(*sections: Any) -> set[str]:
    return {option.name for section in sections for option in SECTIONS[section.title]}
