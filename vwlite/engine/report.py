"""VW's banner, progress table and summary."""

from collections.abc import Iterator

from vwlite.engine.model import Model
from vwlite.engine.review import DataFacts
from vwlite.engine.totals import Totals
from vwlite.losses.loss import Loss, TwoLabels
from vwlite.options import syntax
from vwlite.options.rounding import float32
from vwlite.options.settings import Settings

TABLE_HEADING = (
    "average  since         example        example        current        current  current",
    "loss     last          counter         weight          label        predict features",
)
LOSS_WIDTH = 8
TEXT_WIDTH = 14


def banner(model: Model, input_lines: list[str]) -> list[str]:
    settings = model.settings
    lines = [*_feature_lines(settings), *(["only testing"] if settings.testonly else [])]
    lines += [f"using {name} regularization = {value:g}" for name in ("l1", "l2") if (value := getattr(settings, name))]
    for name in ("final_regressor", "predictions", "raw_predictions"):
        if path := getattr(settings, name):
            lines.append(f"{name.replace('raw_', 'raw ')} = {path}")
    lines += [
        *model.optimizer.banner(),
        *input_lines,
        f"Num weight bits = {settings.bit_precision}",
        f"learning rate = {model.optimizer.rate:g}",
        f"initial_t = {model.parts.clock.seen:g}",
        f"power_t = {settings.power_t:g}",
        *([f"decay_learning_rate = {settings.decay_learning_rate:g}"] if settings.passes > 1 else []),
        f"Enabled learners: {', '.join(learner_names(model))}",
        f"Input label = {model.task.label_type}",
        f"Output pred = {model.task.prediction_type}",
    ]
    return lines


def _feature_lines(settings: Settings) -> Iterator[str]:
    for text, terms in (
        ("creating quadratic features for pairs", settings.quadratic),
        ("creating cubic features for triples", settings.cubic),
        ("creating features for following interactions", settings.interactions),
    ):
        if terms:
            yield f"{text}: {' '.join(terms)}"
    for text, letters in (
        ("ignoring namespaces beginning with", settings.ignore),
        ("ignoring linear terms for namespaces beginning with", settings.ignore_linear),
        ("using namespaces beginning with", settings.keep),
    ):
        if letters:
            yield f"{text}: {' '.join(map(syntax.spell_group, sorted(set(syntax.groups(''.join(letters))))))}"


def learner_names(model: Model) -> Iterator[str]:
    settings = model.settings
    yield model.optimizer.name
    if ":" in "".join((*settings.quadratic, *settings.cubic, *settings.interactions)):
        yield "generate_interactions"
    yield f"scorer-{settings.link}"
    yield from (reduction.name for reduction in model.reductions if reduction.name)
    if settings.classweight:
        yield "classweight-scalar"
    if not (settings.dont_output_best_constant and model.task.label_type == "SIMPLE"):
        yield model.task.name


class Table:
    """Makes each row, and decides when the next is due."""

    def __init__(self, totals: Totals, progress: str | None) -> None:
        self.shows_holdout = False
        self._totals = totals
        self._interval = syntax.progress_interval(progress or "2.0")
        self._held_out_at_row = (0.0, 0.0)

    def row(self, label: str, prediction: str, features: int) -> str:
        totals = self._totals
        if self.shows_holdout:
            loss, weight = totals.held_out_loss, totals.held_out_weight
            (earlier_loss, earlier_weight), self._held_out_at_row = self._held_out_at_row, (loss, weight)
        else:
            loss, weight = totals.loss, totals.labelled_weight
            earlier_loss, earlier_weight = totals.loss_at_row, totals.labelled_weight_at_row
        totals.loss_at_row, totals.labelled_weight_at_row = totals.loss, totals.labelled_weight
        step = float32(self._interval.step)
        weight_so_far = float32(totals.weight)
        totals.next_row = float32(weight_so_far + step if self._interval.is_additive else weight_so_far * step)
        return (
            f"{self._mean(loss, weight)} {self._mean(loss - earlier_loss, weight - earlier_weight)} "
            f"{totals.examples:12} {totals.weight:14.1f} {_fitted(label)} {_fitted(prediction)} {features:8}"
            f"{' h' if self.shows_holdout else ''}"
        )

    def _mean(self, loss: float, weight: float) -> str:
        if weight <= 0:
            return ("unknown" if self.shows_holdout else "n.a.").ljust(LOSS_WIDTH)
        mean = loss / weight
        # VW cuts at the column's width, which would drop digits from before the point of a huge loss.
        return f"{mean:f}"[:LOSS_WIDTH].ljust(LOSS_WIDTH) if abs(mean) < 10**LOSS_WIDTH else f"{mean:.2e}"


def _fitted(text: str) -> str:
    return text.rjust(TEXT_WIDTH) if len(text) <= TEXT_WIDTH else text[: TEXT_WIDTH - 3] + "..."


def summary(model: Model, facts: DataFacts, held_out_loss: float | None) -> list[str]:
    totals = model.totals
    lines = ["", "finished run"]
    if totals.passes > 1:
        lines += [f"number of examples per pass = {totals.examples // totals.passes}", f"passes used = {totals.passes}"]
    else:
        lines.append(f"number of examples = {totals.examples}")
    lines += [f"weighted example sum = {totals.weight:f}", f"weighted label sum = {totals.label_sum:f}"]
    if held_out_loss is not None:
        lines.append(f"average loss = {held_out_loss:f} h")
    elif totals.labelled_weight > 0:
        lines.append(f"average loss = {totals.loss / totals.labelled_weight:f}")
    else:
        lines.append("average loss = n.a.")
    lines += model.task.summary(held_out_loss is not None)
    if model.task.label_type == "SIMPLE" and not model.settings.dont_output_best_constant:
        lines += _best_constant(model.parts.loss, totals, sorted(facts.label_counts))
    return [*lines, f"total feature number = {totals.features}", *model.task.closing_summary()]


def _best_constant(loss: Loss, totals: Totals, labels: list[float]) -> Iterator[str]:
    weight = totals.labelled_weight
    if weight <= 0 or not any(labels):
        return
    two = None
    if len(labels) <= 2:
        low, high = labels if len(labels) == 2 else sorted([0, *labels])
        low_weight = (totals.label_sum - high * weight) / (low - high)
        two = TwoLabels(low, high, low_weight, weight - low_weight)
    constant = loss.best_constant(totals.label_sum / weight, two)
    if constant is not None:
        yield f"best constant = {constant:f}"
    if constant is not None and two is not None:
        shares = [(two.low, two.low_weight), (two.high, two.high_weight)]
        total = sum(share * loss.at(constant, label)[0] for label, share in shares if share > 0)
        yield f"best constant's loss = {total / weight:f}"
