"""The options of VW's that apply to tables. This module is light, since the command line imports it."""

TEXT_OPTIONS = ("ngram", "chars", "weighting")
DECISION_OPTIONS = ("threshold", "min_labels", "top_k")
LEARNER_OPTIONS = (
    *("bit_precision", "passes", "learning_rate", "l1", "l2", "loss_function", "quantile_tau", "expectile_q"),
    *("sgd", "adaptive", "normalized", "invariant", "power_t", "ftrl", "coin", "pistol", "ftrl_alpha", "ftrl_beta"),
    *("bfgs", "mem", "termination", "random_seed"),
)
